// The search's loop as a flowchart, with the box that runs next marked.

import { html, svg } from "lit-html";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Frame } from "./frames.js" */

const [MAIN, SIDE, ROW] = [110, 275, 56]; // the two columns, and the distance between rows
/** @type {Record<Frame["action"], string>} */
const BOXES = { push: "push", dead_end: "pop", retreat: "pop", found: "tour", exhausted: "none" };
/** Each question, with the box that "yes" leads to. */
const QUESTIONS = { empty: "none", full: "tour", spent: "pop" };

/** @param {Words} words @param {Frame["action"]} action */
export function flowchart(words, action) {
  /** @param {string} name @param {number} x @param {number} row */
  const box = (name, x, row) => {
    const half = x === MAIN ? 92 : 48;
    return svg`<g class=${BOXES[action] === name ? "stacked" : ""}>
      <rect x=${x - half} y=${row * ROW + 4} width=${2 * half} height="28" rx="6"></rect>
      <text x=${x} y=${row * ROW + 18}>${words.t(`flow.${name}`)}</text></g>`;
  };
  /** @param {string} path */
  const arrow = (path) => svg`<path d=${path} marker-end="url(#head)"></path>`;
  const questions = Object.entries(QUESTIONS).map(([name, yes], place) => {
    const y = (place + 1) * ROW + 18;
    return svg`<polygon points="12,${y} ${MAIN},${y - 21} 208,${y} ${MAIN},${y + 21}"></polygon>
      <text x=${MAIN} y=${y}>${words.t(`flow.${name}`)}</text>
      <text x="208" y=${y - 14}>${words.t("flow.yes")}</text>
      ${arrow(`M208 ${y}H${SIDE - 48}`)} ${arrow(`M${MAIN} ${y + 21}v${place < 2 ? 14 : 21}`)}
      ${box(yes, SIDE, place + 1)}`;
  });
  return html`<svg id="flowchart" viewBox="0 0 330 280" role="img" aria-label=${words.t("flow.figure")}>
    <marker id="head" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
      <path d="M0 0 8 4 0 8"></path>
    </marker>
    ${box("start", MAIN, 0)} ${arrow(`M${MAIN} 32V53`)} ${questions} ${box("push", MAIN, 4)}
    ${arrow(`M${MAIN} 256V274`)} ${arrow(`M${SIDE} 200V274H3V42H${MAIN}`)}
  </svg>`;
}
