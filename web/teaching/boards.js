// The small boards of "How it works". The centre of a square is at (CELL × column, CELL × row).

import { html, svg } from "lit-html";
import figures from "./figures.json" with { type: "json" };

/** @import { Words } from "./how.js" */

const CELL = 40;
const LINES = Array.from({ length: figures.side }, (_, at) => at + 1);
const KNIGHT = "♞\ufe0e"; // as a letter, not an emoji

/**
 * The squares that these directions lead through, from the figures' start.
 * @param {string} moves
 */
export function routeOf(moves) {
  const route = [figures.start];
  for (const move of moves) {
    route.push(jump(route[route.length - 1], figures.directions[Number(move) - 1]));
  }
  return route;
}

/** @param {string} label */
export function moveBoard(label) {
  const centre = [(figures.side + 1) / 2, (figures.side + 1) / 2];
  const landings = figures.directions.map((direction) => jump(centre, direction));
  return board(label, [
    landings.map((landing) => line(centre, landing, "how-jump")),
    landings.map((landing, at) => disc(landing, at + 1, "how-chosen")),
    disc(centre, KNIGHT, "how-knight how-piece"),
  ]);
}

/** @param {Words} words @param {number[][]} route @param {string} label */
export function routeBoard(words, route, label) {
  const [start, ...middle] = route.slice(0, -1);
  return board(label, [
    axes(words),
    tile(start, 1, "how-start"),
    middle.map((square, at) => tile(square, at + 2, "how-visited")),
    disc(route[route.length - 1], route.length, "how-knight"),
  ]);
}

/** Only the weights are numbers here. @param {Words} words @param {string} label */
export function weightsBoard(words, label) {
  const { moves, candidates, exit } = figures.weights;
  const top = routeOf(moves)[moves.length];
  return board(label, [
    axes(words),
    candidates.map(({ square }) => line(top, square, "how-jump")),
    line(candidates[0].square, exit, "how-exit"),
    svg`<circle class="how-dot" cx=${CELL * exit[1]} cy=${CELL * exit[0]} r="5"/>`,
    tile(figures.start, "", "how-start"),
    candidates.map(({ square, weight }, at) =>
      disc(square, weight, at ? "how-other" : "how-chosen"),
    ),
    disc(top, KNIGHT, "how-knight how-piece"),
  ]);
}

/** @param {number[]} square @param {number[]} direction */
function jump([row, col], [down, right]) {
  return [row + down, col + right];
}

/** @param {string} label @param {unknown[]} marks */
function board(label, marks) {
  const squares = LINES.flatMap((row) =>
    LINES.map(
      (col) => svg`<rect class=${(row + col) % 2 ? "how-dark" : "how-light"}
        x=${CELL * (col - 0.5)} y=${CELL * (row - 0.5)} width=${CELL} height=${CELL}/>`,
    ),
  );
  const size = CELL * (figures.side + 0.5);
  return html`<svg class="how-board" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    ${squares}${marks}
  </svg>`;
}

/** @param {Words} words */
function axes(words) {
  return LINES.map(
    (at) => svg`<g class="how-axis">
      <text x=${CELL / 5} y=${CELL * at}>${words.row(at)}</text>
      <text x=${CELL * at} y=${CELL / 5}>${words.col(at)}</text>
    </g>`,
  );
}

/** @param {number[]} from @param {number[]} to @param {string} kind */
function line(from, to, kind) {
  return svg`<path class=${kind}
    d="M${CELL * from[1]} ${CELL * from[0]}L${CELL * to[1]} ${CELL * to[0]}"/>`;
}

/** @param {number[]} square @param {number | string} text @param {string} kind */
function disc([row, col], text, kind) {
  return svg`<g class=${kind} transform="translate(${CELL * col} ${CELL * row})">
    <circle r="17"/><text>${text}</text>
  </g>`;
}

/** @param {number[]} square @param {number | string} text @param {string} kind */
function tile([row, col], text, kind) {
  return svg`<g class=${kind} transform="translate(${CELL * col} ${CELL * row})">
    <rect x="-17" y="-17" width="34" height="34" rx="4"/><text>${text}</text>
  </g>`;
}
