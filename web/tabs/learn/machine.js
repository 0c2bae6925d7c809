// One frame of the search: its stack, its candidates, its line of pseudocode, and the chart.

import { html, nothing } from "lit-html";
import { sizeOf } from "../../app/link.js";
import { seek } from "../../ui/playback.js";
import { timelineOf } from "./frames.js";

/** @import { App } from "../../app/app.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Frame } from "./frames.js" */

// Rows take time to lay out, so a search that is playing gets only those in sight.
const ROWS = { playing: 24, paused: 150 };
/** Each line of pseudocode, with the actions that it stands for. */
const CODE = {
  start: [],
  while: ["exhausted"],
  found: ["found"],
  if: [],
  direction: ["push"],
  push: ["push"],
  pop: ["dead_end", "retreat"],
};

/** @param {App} app @param {Frame} frame @param {number} lostAt The move to point out, or 0. */
export function machineCard(app, frame, lostAt) {
  const { words } = app;
  const code = Object.entries(CODE).map(([line, actions]) => {
    const now = actions.some((action) => action === frame.action);
    return html`<li aria-current=${now ? "step" : nothing}>${words.t(`code.${line}`)}</li>`;
  });
  return html`<section class="card" id="machine">
    ${candidates(app, frame)}
    <ol id="code" aria-label=${words.t("code")}>${code}</ol>
    ${chart(app, frame)} ${stack(app, frame, lostAt)}
  </section>`;
}

/** What the search does next. @param {Words} words @param {Frame} frame */
export function headlineOf(words, { action, route, candidates }) {
  const next = candidates.find(({ tried }) => !tried);
  const square = action === "push" ? next?.square : route.at(-1);
  return words.t(`action.${action}`, { square: square ?? "" });
}

/** @param {Words} words @param {Frame} frame */
export function countersOf(words, { route, pushes, pops }) {
  return Object.entries({ depth: route.length, pushes, pops }).map(([name, count]) => ({
    name,
    label: words.t(`search.${name}`),
    count: words.value(count),
  }));
}

/** From the top down. @param {Words} words @param {Frame} frame @param {number} most */
export function stackRows(words, { route, moves, last_tried }, most) {
  return Array.from({ length: Math.min(most, route.length) }, (_, fromTop) => {
    const place = route.length - 1 - fromTop;
    return [String(place + 1), words.square(route[place]), moves[place] ?? last_tried];
  });
}

/** Those tried come first, then the one to be pushed. @param {Frame} frame @param {number} place */
export function kindOf({ candidates }, place) {
  if (candidates[place].tried) return "tried";
  return place === 0 || candidates[place - 1].tried ? "next" : "option";
}

/** @param {App} app @param {Frame} frame */
function candidates({ words, setup }, frame) {
  // Where rows or columns have two digits, there is no room for brackets.
  const isWide = Math.max(setup.rows, setup.cols) > 9;
  const tried = html`<span class="unseen">${words.t("candidates.tried")}</span>`;
  const items = frame.candidates.map(({ square, direction, weight }, place) => {
    const kind = kindOf(frame, place);
    return html`<li class=${kind}>
      <small>${direction}</small> ${isWide ? words.typed(square) : words.square(square)}
      <strong>${weight}</strong> ${kind === "tried" ? tried : nothing}
    </li>`;
  });
  const none = html`<li class="none">${words.t("candidates.none")}</li>`;
  const isWeighed = frame.candidates.some(({ weight }) => weight !== null);
  return html`<div id="choice">
    <h2 class="hint">${words.t(isWeighed ? "candidates.weighed" : "candidates")}</h2>
    <ol id="candidates">${items.length ? items : none}</ol>
  </div>`;
}

/** @param {App} app @param {Frame} frame @param {number} lostAt */
function stack({ words, state }, frame, lostAt) {
  const depth = frame.route.length;
  let most = lostAt ? Math.max(ROWS.paused, depth - lostAt + 2) : ROWS.paused;
  if (state.playing || state.jump) most = ROWS.playing;
  if ("printing" in document.documentElement.dataset) most = depth;

  const rows = stackRows(words, frame, most).map(
    ([number, square, direction]) => html`<tr class=${number === String(lostAt) ? "lost" : ""}>
      <td>${number}</td><td>${square}</td><td>${direction}</td>
    </tr>`,
  );
  const rest = html`<p class="hint">${words.t("stack.more", { count: depth - most })}</p>`;
  return html`<section id="stack" tabindex="0" aria-label=${words.t("stack")}>
    <table>
      <thead><tr>
        <th>${words.t("stack")}</th><th>${words.t("stack.square")}</th>
        <th title=${words.t("stack.directionHint")}>${words.t("stack.direction")}</th>
      </tr></thead>
      <tbody>${rows}</tbody>
    </table>
    ${depth > most ? rest : nothing}
  </section>`;
}

/** The depth of the stack over time. A click goes there. @param {App} app @param {Frame} frame */
function chart(app, frame) {
  const { depths, first, furthest, interval } = frame.chart;
  const size = sizeOf(app.setup);
  /** @param {number} step */
  const x = (step) => ((1000 * step) / furthest).toFixed(1);
  /** @param {number} depth */
  const y = (depth) => (98 - (96 * depth) / size).toFixed(1);
  const points = depths.map((depth, i) => `${x(first + i * interval)} ${y(depth)}`);
  /** @param {MouseEvent} event */
  const go = ({ currentTarget, clientX }) => {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    seek(app, timelineOf(app, frame), Math.round(((clientX - left) / width) * furthest));
  };
  const label = app.words.t(interval > 1 ? "chart.sampled" : "chart", { interval });
  return html`<figure id="chart">
    <svg viewBox="0 0 1000 100" preserveAspectRatio="none" role="img" aria-label=${label}
      @click=${go}>
      <path class="depth" d="M${points.join(" ")}"></path>
      <path class="now" d="M${x(frame.step)} 0v100"></path>
    </svg>
    <figcaption class="hint" aria-hidden="true">${label}</figcaption>
  </figure>`;
}
