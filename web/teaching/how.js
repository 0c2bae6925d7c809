// "How it works": a short illustrated read. A test holds figures.json to the solvers.

import { html } from "lit-html";
import { moveBoard, routeBoard, routeOf, weightsBoard } from "./boards.js";
import { costChart, flowchart, GRID_FACTOR } from "./charts.js";
import { en } from "./en.js";
import figures from "./figures.json" with { type: "json" };
import { LESSONS } from "./lessons.js";
import { zh } from "./zh.js";

/**
 * @typedef {object} Words What this read needs of the page's words.
 * @property {"en" | "zh"} language
 * @property {(template: string, values: Record<string, any>) => string} fill
 * @property {(board: {rows: number, cols: number}) => Words} on
 * @property {(row: number) => string} row
 * @property {(col: number) => string} col
 */
/** @typedef {keyof typeof en} Key */
/** @typedef {(key: Key, values?: Record<string, number | number[]>) => string} Say */
/**
 * @typedef {object} Writer
 * @property {Words} words For the small board of the figures.
 * @property {Say} say With squares of the small board.
 * @property {Say} sayOfChessboard
 * @property {(key: Key, link: Record<string, string>) => unknown} example
 */

const PARTS = { move, stack, flow, recursion, weights, cost, page };
const TOPICS = /** @type {const} */ ([
  "solve",
  "search",
  "play",
  "check",
  "board",
  "keys",
  "large",
]);
const SMALL = { board: `${figures.side}x${figures.side}`, start: String(figures.start) };
const PLAIN = { mode: "search", ...SMALL, method: "backtrack" };
const ENTRIES_SHOWN = 5;

/**
 * @param {Words} words For a chessboard.
 * @param {(link: Record<string, string>, label: string) => unknown} linkTo
 */
export function howItWorks(words, linkTo) {
  const sentences = { en, zh }[words.language];
  const small = words.on({ rows: figures.side, cols: figures.side });
  /** @type {Writer} */
  const writer = {
    words: small,
    say: (key, values = {}) => small.fill(sentences[key], values),
    sayOfChessboard: (key, values = {}) => words.fill(sentences[key], values),
    example: (key, link) => linkTo(link, sentences[key]),
  };
  const names = /** @type {(keyof typeof PARTS)[]} */ (Object.keys(PARTS));
  // Buttons, because what follows a "#" in this site's address is a question.
  const contents = names.map(
    (name) => html`<button type="button" @click=${() => goTo(name)}>${sentences[name]}</button>`,
  );
  const sections = names.map(
    (name) => html`<section id="how-${name}">
      <h3 tabindex="-1">${sentences[name]}</h3>
      ${PARTS[name](writer)}
    </section>`,
  );
  return html`<div class="how">
    <nav aria-label=${sentences.contents}>${contents}</nav>
    ${sections}
  </div>`;
}

/** @param {string} name */
function goTo(name) {
  const heading = /** @type {HTMLElement} */ (document.querySelector(`#how-${name} h3`));
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}

/** @param {Writer} writer */
function move({ say, example }) {
  const [down, right] = figures.directions[0];
  return html`<div class="how-beside">
    <div>
      <p>${say("move.text")}</p>
      <p>${say("move.directions", { down, right })}</p>
      <p class="how-links">${example("move.example", { mode: "play", ...SMALL })}</p>
    </div>
    ${moveBoard(say("move.figure"))}
  </div>`;
}

/** @param {Writer} writer */
function stack(writer) {
  const { say, example } = writer;
  const { stuck, freed, values } = figures.stack;
  return html`<p>${say("stack.text")}</p>
    <div class="how-pair">
      ${snapshot(writer, stuck.moves, say("stack.stuck", values))}
      ${snapshot(writer, freed.moves, say("stack.freed", values))}
    </div>
    <p class="how-links">${example("stack.example", { ...PLAIN, step: String(stuck.step) })}</p>`;
}

/**
 * A route beside the top of its stack.
 * @param {Writer} writer @param {string} moves @param {string} caption
 */
function snapshot({ words, say }, moves, caption) {
  const route = routeOf(moves);
  const label = say("stack.figure", {
    depth: route.length,
    start: route[0],
    top: route[moves.length],
  });
  const columns = /** @type {const} */ (["number", "row", "col", "direction"]);
  const entries = route.map(
    ([row, col], at) => html`<tr>
      <th scope="row">${at + 1}</th>
      <td>${words.row(row)}</td><td>${words.col(col)}</td><td>${moves[at] ?? 0}</td>
    </tr>`,
  );
  return html`<figure class="how-snapshot">
    ${routeBoard(words, route, label)}
    <table aria-label=${say("stack.table")}>
      <thead><tr>
        ${columns.map((name) => html`<th scope="col">${say(`stack.${name}`)}</th>`)}
      </tr></thead>
      <tbody>${entries.slice(-ENTRIES_SHOWN).reverse()}</tbody>
      <tfoot aria-hidden="true"><tr><td colspan="4">⋮</td></tr></tfoot>
    </table>
    <figcaption>${caption}</figcaption>
  </figure>`;
}

/** @param {Writer} writer */
function flow({ say, example }) {
  return html`<div class="how-beside">
    <div>
      <p>${say("flow.text")}</p>
      <p>${say("flow.pitfalls")}</p>
      <p class="how-links">${example("flow.example", { ...PLAIN, step: "1" })}</p>
    </div>
    ${flowchart(say)}
  </div>`;
}

/** @param {Writer} writer */
function recursion({ words, say, example }) {
  const lastStep = figures.search.pushes + figures.search.pops;
  const comments = { push: say("push"), pop: say("pop") };
  /** @param {keyof typeof figures.programs} name */
  const listing = (name) => {
    const lines = figures.programs[name].map((line) => {
      const text = `${words.fill(line, comments)}\n`;
      return line.includes("#") ? html`<strong>${text}</strong>` : text;
    });
    return html`<pre><code>${lines}</code></pre>`;
  };
  return html`<p>${say("recursion.text")}</p>
    <div class="how-pair">
      <figure><figcaption>${say("recursion.recursion")}</figcaption>${listing("recursion")}</figure>
      <figure><figcaption>${say("recursion.stack")}</figcaption>${listing("stack")}</figure>
    </div>
    <details><summary>${say("recursion.shared")}</summary>${listing("shared")}</details>
    <p>${say("recursion.same", figures.search)}</p>
    <p class="how-links">
      ${example("recursion.example", { ...PLAIN, step: String(lastStep) })}
      <a href="source/stack.py.txt">${say("recursion.source")}</a>
    </p>`;
}

/** @param {Writer} writer */
function weights({ words, say, sayOfChessboard, example }) {
  const { step, moves, candidates, exit, values } = figures.weights;
  const [{ square: best, weight }] = candidates;
  const label = say("weights.figure", { top: routeOf(moves)[moves.length] });
  const link = { ...PLAIN, method: "warnsdorff", step: String(step) };
  return html`<div class="how-beside">
    <div>
      <p>${say("weights.text")}</p>
      <p>${sayOfChessboard("weights.limits", values)}</p>
      <p class="how-links">${example("weights.example", link)}</p>
    </div>
    <figure class="how-weights">
      ${weightsBoard(words, label)}
      <figcaption>${say("weights.caption", { best, weight, exit })}</figcaption>
    </figure>
  </div>`;
}

/** @param {Writer} writer */
function cost({ say, example }) {
  const [{ link }] = LESSONS.filter((lesson) => lesson.link.part === "starts");
  return html`<div class="how-beside">
    <div>
      <p>${say("cost.space")}</p>
      <p>${say("cost.time")}</p>
      <p>${say("cost.claims")}</p>
      <p class="how-links">
        ${example("cost.example", link)} ${example("cost.compare", { ...link, part: "compare" })}
      </p>
    </div>
    <figure class="how-cost">
      ${costChart(say)}
      <figcaption>${say("cost.caption", { factor: GRID_FACTOR })}</figcaption>
    </figure>
  </div>`;
}

/** @param {Writer} writer */
function page({ say }) {
  const topics = TOPICS.map(
    (name) => html`<dt>${say(`page.${name}`)}</dt><dd>${say(`page.${name}.text`)}</dd>`,
  );
  return html`<dl>${topics}</dl>
    <p class="how-links"><a href="licenses.txt">${say("page.licences")}</a></p>`;
}
