// The flowchart and the chart of the cost. Both are 320 units wide, to be read on a phone.

import { html, svg } from "lit-html";
import figures from "./figures.json" with { type: "json" };

/** @import { Key, Say } from "./how.js" */

export const GRID_FACTOR = 10_000;

const MAIN = 125; // the flowchart's two columns
const SIDE = 280;
const ARROWS = [
  "M125 34V62", // down the main column
  "M125 112V136",
  "M125 186V210",
  "M125 260V284",
  "M125 316V336",
  "M125 386V410",
  "M210 87H242", // out to the side
  "M210 161H242",
  "M210 235H242",
  "M40 361H10", // and back to the top
  "M125 442V462",
  "M280 251V462H10V47H125",
];

/** @param {Say} say */
export function flowchart(say) {
  /** @param {Key} key @param {number} x @param {number} y @param {number} radius */
  const box = (key, x, y, radius) => {
    const half = x === MAIN ? 88 : 38;
    return svg`<rect x=${x - half} y=${y - 16} width=${2 * half} height="32" rx=${radius}/>
      <text x=${x} y=${y}>${say(key)}</text>`;
  };
  /** @param {Key} key @param {number} y @param {"yes" | "no"} onward @param {number} exitX */
  const question = (key, y, onward, exitX) => svg`
    <polygon points="40,${y} ${MAIN},${y - 25} 210,${y} ${MAIN},${y + 25}"/>
    <text x=${MAIN} y=${y}>${say(key)}</text>
    <g class="how-axis">
      <text x=${MAIN + 20} y=${y + 34}>${say(`flow.${onward}`)}</text>
      <text x=${exitX} y=${y - 13}>${say(onward === "yes" ? "flow.no" : "flow.yes")}</text>
    </g>`;
  return html`<svg class="how-flow" viewBox="0 0 320 468"
    role="img" aria-label=${say("flow.figure")}>
    <marker id="how-head" viewBox="0 0 8 8" refX="8" refY="4"
      markerWidth="6" markerHeight="6" orient="auto">
      <path d="M0 0 8 4 0 8z"/>
    </marker>
    ${ARROWS.map((path) => svg`<path class="how-arrow" d=${path} marker-end="url(#how-head)"/>`)}
    ${box("flow.start", MAIN, 18, 16)}
    ${question("flow.empty", 87, "no", 222)} ${box("flow.none", SIDE, 87, 16)}
    ${question("flow.full", 161, "no", 222)} ${box("flow.tour", SIDE, 161, 16)}
    ${question("flow.left", 235, "yes", 222)} <g class="how-pop">${box("pop", SIDE, 235, 0)}</g>
    ${box("flow.next", MAIN, 300, 0)}
    ${question("flow.free", 361, "yes", 30)}
    <g class="how-push">${box("push", MAIN, 426, 0)}</g>
  </svg>`;
}

/** For each board, its pushes against n² and n⁴, on a logarithmic scale. @param {Say} say */
export function costChart(say) {
  const [left, top, pitch, perDigit] = [52, 30, 42, 10.8];
  const bottom = top + pitch * figures.cost.length;
  /** @param {number} count */
  const length = (count) => perDigit * Math.log10(count);
  const grid = Array.from(
    { length: 7 },
    (_, at) => `M${left + length(GRID_FACTOR ** at)} ${top}V${bottom}`,
  );
  const rows = figures.cost.map(({ side, pushes, exact }) => ({
    side,
    pushes,
    board: `${side}×${side}`,
    count: exact ? pushes.toLocaleString("en") : roughly(pushes),
  }));
  const bars = rows.map(
    (
      { side, pushes, board, count },
      at,
    ) => svg`<g transform="translate(${left} ${top + pitch * at})">
      <text class="how-name" x="-6" y="20">${board}</text>
      <rect class="how-squared" y="4" width=${length(side ** 2)} height="5"/>
      <rect class="how-fourth" y="11" width=${length(side ** 4)} height="5"/>
      <rect class="how-pushes" y="18" width=${length(pushes)} height="18"/>
      <text class=${pushes > 1e12 ? "how-within" : "how-after"}
        x=${length(pushes)} dx=${pushes > 1e12 ? -5 : 5} y="27">${count}</text>
    </g>`,
  );
  const keys = [
    ["how-squared", "n²"],
    ["how-fourth", "n⁴"],
    ["how-pushes", say("cost.pushes")],
  ].map(
    ([kind, name], at) => svg`<rect class=${kind} x=${left + 60 * at} y="6" width="16" height="10"/>
      <text class="how-after" x=${left + 60 * at + 21} y="11">${name}</text>`,
  );
  const counts = rows.map(({ board, count }) => `${board}: ${count}`);
  const label = `${say("cost.pushes")}: ${counts.join("; ")}`;
  return html`<svg viewBox="0 0 320 ${bottom}" role="img" aria-label=${label}>
    <path class="how-grid" d=${grid.join("")}/>${keys}${bars}
  </svg>`;
}

/** As in ≈ 4 × 10²⁰. @param {number} count */
function roughly(count) {
  const [digit, power] = count.toExponential(0).split("e+");
  const raised = power.replace(/\d/g, (each) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(each)]);
  return `≈ ${digit} × 10${raised}`;
}
