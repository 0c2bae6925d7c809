// A route as a small picture.

import { html, svg } from "lit-html";

/** @import { Square } from "../types.js" */

/**
 * @param {{rows: number, cols: number}} board
 * @param {Record<string, [Square, Square][]>} jumps By the class that they are drawn in.
 */
export function thumbnail({ rows, cols }, jumps) {
  const paths = Object.entries(jumps).map(([kind, lines]) => {
    const path = lines.map(([from, to]) => `M${from[1]} ${from[0]}L${to[1]} ${to[0]}`).join("");
    return svg`<path class=${kind} d=${path}></path>`;
  });
  return html`<svg class="thumbnail" viewBox="0.5 0.5 ${cols} ${rows}" aria-hidden="true">${paths}</svg>`;
}

/** @param {Square[]} squares @returns {[Square, Square][]} */
export function jumpsOf(squares) {
  return squares.slice(1).map((to, place) => [squares[place], to]);
}
