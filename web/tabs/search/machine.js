// One frame of the search: its stack, its candidates, its line of pseudocode, and the chart.

import { html, nothing } from "lit-html";
import { sizeOf } from "../../app/link.js";
import { seek } from "../../ui/playback.js";

/** @import { App } from "../../app/app.js" */
/** @import { Timeline } from "../../app/tabs.js" */
/** @import { Mark } from "../../board/scene.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { DeadBranch } from "./dead-branch.js" */
/** @import { Frame } from "./steps.js" */

// Rows take time to lay out, so a search that is playing gets only those in sight.
const ROWS = { playing: 16, paused: 150 };
/** Each line of pseudocode, with the actions that it stands for. */
const CODE = {
  start: [],
  while: ["exhausted"],
  found: ["found"],
  if: [],
  push: ["push"],
  pop: ["dead_end", "retreat"],
};

/** @param {App} app @param {Frame} frame @param {Timeline} timeline @param {DeadBranch} branch */
export function machineCard(app, frame, timeline, branch) {
  const { words } = app;
  const candidates = frame.candidates.map(({ square, direction, weight }, place) => {
    const kind = kindOf(frame, place);
    const note =
      kind === "tried"
        ? words.t("candidates.tried")
        : weight === null
          ? ""
          : words.t("candidates.weight", { weight });
    return html`<li class=${kind}><strong>${direction}</strong> ${words.square(square)} <small>${note}</small></li>`;
  });
  const code = Object.entries(CODE).map(([line, actions]) => {
    const now = actions.some((action) => action === frame.action);
    return html`<li aria-current=${now ? "step" : nothing}>${words.t(`code.${line}`)}</li>`;
  });
  return html`<section class="card" id="machine">
    ${stack(app, frame, branch.number)}
    <div id="choice">
      <h2 class="unseen">${words.t("candidates")}</h2>
      <ol id="candidates">${candidates.length ? candidates : html`<li class="none">${words.t("candidates.none")}</li>`}</ol>
      <ol id="code" aria-label=${words.t("code")}>${code}</ol>
    </div>
    ${chart(app, frame, timeline)}
  </section>
  ${branch.note}`;
}

/** The same frame, as marks on the board. @param {Words} words @param {Frame} frame @returns {Mark[]} */
export function candidateMarks(words, frame) {
  /** @type {Mark[]} */
  const marks = frame.candidates.map(({ square, weight }, place) => {
    const kind = kindOf(frame, place);
    if (weight === null) return { square, kind, label: words.t(`cell.${kind}`) };
    const label = `${words.t(`cell.${kind}`)}${words.t("comma")}${words.t("candidates.weight", { weight })}`;
    return { square, kind, text: String(weight), unit: words.t("cell.exits"), label };
  });
  if (frame.popped)
    marks.push({ square: frame.popped, kind: "popped", label: words.t("cell.popped") });
  if (frame.action === "dead_end") {
    marks.push({
      square: frame.route[frame.route.length - 1],
      kind: "dead",
      label: words.t("cell.dead"),
    });
  }
  return marks;
}

/** The stack's rows, from the top down. @param {Words} words @param {Frame} frame */
export function stackRows(words, { route, moves }) {
  return route
    .map((square, place) => [String(place + 1), words.square(square), moves[place] ?? "–"])
    .reverse();
}

/** @param {App} app @param {Frame} frame @param {number} lostAt The move that lost the tour, if it is shown. */
function stack({ words, state }, frame, lostAt) {
  const printing = "printing" in document.documentElement.dataset;
  const depth = frame.route.length;
  const most = printing
    ? depth
    : Math.max(
        state.playing || state.jump ? ROWS.playing : ROWS.paused,
        lostAt && depth - lostAt + 2,
      );
  const rows = stackRows(words, frame).slice(0, most);
  return html`<section id="stack" tabindex="0" aria-label=${words.t("stack")}>
    <table>
      <thead><tr>${["stack", "stack.square", "stack.direction"].map((key) => html`<th>${words.t(key)}</th>`)}</tr></thead>
      <tbody>${rows.map((row) => html`<tr class=${row[0] === String(lostAt) ? "lost" : nothing}>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
    </table>
    ${depth > most ? html`<p class="hint">${words.t("stack.more", { count: depth - most })}</p>` : nothing}
  </section>`;
}

/** The depth of the stack over time. A click goes there. @param {App} app @param {Frame} frame @param {Timeline} timeline */
function chart(app, { step, chart: { depths, first, furthest, interval } }, timeline) {
  const size = sizeOf(app.setup);
  /** @param {number} at */
  const x = (at) => ((1000 * at) / furthest).toFixed(1);
  const points = depths.map(
    (depth, i) => `${x(first + i * interval)} ${(98 - (96 * depth) / size).toFixed(1)}`,
  );
  /** @param {MouseEvent} event */
  const go = ({ currentTarget, clientX }) => {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    seek(app, timeline, Math.round(((clientX - left) / width) * furthest));
  };
  const label = app.words.t(interval > 1 ? "chart.sampled" : "chart", { interval });
  return html`<figure id="chart">
    <svg viewBox="0 0 1000 100" preserveAspectRatio="none" role="img" aria-label=${label} @click=${go}>
      <path class="depth" d="M${points.join(" ")}"></path><path class="now" d="M${x(step)} 0v100"></path>
    </svg>
    <figcaption class="hint" aria-hidden="true">${label}</figcaption>
  </figure>`;
}

/** Those tried come first, then the one to be pushed. @param {Frame} frame @param {number} place */
function kindOf({ candidates }, place) {
  if (candidates[place].tried) return "tried";
  return place === 0 || candidates[place - 1].tried ? "next" : "option";
}
