// The route: its line, its numbers and its two ends.

import { orderRgb } from "./scales.js";
import { same } from "./scene.js";

/** @import { Jump, Sheet } from "./lookup.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Square } from "./scene.js" */
/** @typedef {NonNullable<ReturnType<typeof lettering>>} Lettering */

const MOST_DOTTED = 20; // squares along a side
/** In pixels a square. Below it, only colour can show the way that a line takes. */
export const SMALLEST_INKED = 3;
const COLOUR_BANDS = 32;
const MOST_IN_A_LINE = 7; // digits; a longer number has its last six on a second line

/**
 * How the longest number fits a square, or null where numbers are not shown.
 * @param {Pen} pen @param {Sheet} sheet
 */
export function lettering(pen, sheet) {
  if (!sheet.hasNumbers || (sheet.view === "line" && sheet.length)) return null;
  const digits = String(sheet.rows * sheet.cols).length;
  const split = digits > MOST_IN_A_LINE;
  const width = pen.measure("0") * (split ? Math.max(6, digits - 6) : Math.max(2, digits));
  const height = split ? 1.8 : 0.72;
  // A line passes 1/√5 from the middle of a square beside it, so it misses a box whose width
  // and half its height come to less than 1.
  const room = sheet.view === "both" ? 0.86 / (width + height / 2) : 0.84 / width;
  const size = Math.min(room, pen.atLeast(sheet.view === "both" ? 0.34 : 0.4, 12));
  if (!pen.canRead(size)) return null;
  return { size, split, width: width * size, height: height * size };
}

/** @param {Pen} pen @param {Sheet} sheet @param {Lettering | null} letters */
export function drawLine(pen, sheet, letters) {
  const { view } = pen;
  if (letters ? sheet.view === "numbers" : !sheet.route && !view.showsLines) return;
  const { finished, position, start, last } = sheet;
  const jumps = sheet.jumps().filter(({ from }) => view.sees(from, 2));
  const made = finished ? jumps : jumps.filter(({ number }) => number <= position);
  const closing = sheet.closed && start && last ? [{ from: last, to: start }] : [];
  if (letters) {
    const paint = { stroke: finished ? "ink-soft" : "trail-soft", weight: 0.03 };
    const gap = Math.max(0.33, Math.hypot(letters.width, letters.height) / 2 + 0.05);
    pen.lines(made, paint, gap);
    pen.lines(closing, { ...paint, dashed: true }, gap);
    return;
  }
  const weight = Math.min(0.14, 0.04 + view.side / 700);
  const stroke = finished ? "ink" : "trail";
  const ahead = finished ? [] : jumps.filter(({ number }) => number > position);
  pen.lines(ahead, { stroke: "ahead", weight: weight / 2 });
  if (view.scale < SMALLEST_INKED) return drawInOrder(pen, made, sheet.length);
  pen.lines([...made, ...closing], { stroke, weight });
  if (view.side > MOST_DOTTED) return;
  for (const { to } of made) pen.box(to, { width: weight + 0.08, fill: stroke });
}

/** @param {Pen} pen @param {Jump[]} jumps @param {number} length */
function drawInOrder(pen, jumps, length) {
  /** @type {Jump[][]} */
  const bands = Array.from({ length: COLOUR_BANDS + 1 }, () => []);
  for (const jump of jumps) bands[Math.round((jump.number / length) * COLOUR_BANDS)].push(jump);
  for (const [i, band] of bands.entries()) {
    pen.lines(band, { stroke: `rgb(${orderRgb(i / COLOUR_BANDS)})` });
  }
}

/** @param {Pen} pen @param {Sheet} sheet @param {Lettering} letters */
export function drawNumbers(pen, sheet, { size, split, ...letters }) {
  const { start, last, finished } = sheet;
  const width = Math.min(0.98, Math.max(0.62, letters.width + 0.14));
  const height = Math.min(width, 0.76);
  if (finished && last) {
    pen.box(last, { width, height, radius: 0.1, fill: "paper", stroke: "ink", weight: 0.03 });
  }
  if (start) {
    const snug = Math.max(height, Math.min(width, pen.measure(sheet.textAt(start)) * size + 0.14));
    pen.box(start, { width: snug, height, fill: "start" });
  }
  for (const square of pen.view.squares()) {
    const text = sheet.textAt(square);
    if (!text) continue;
    const reached = finished || sheet.isVisited(square);
    const usual = sheet.picture?.colours ? "on-proof" : reached ? "ink" : "axes";
    const ink = same(square, start) ? "on-start" : usual;
    const parts = split && text.length > 6 ? [text.slice(0, -6), text.slice(-6)] : [text];
    for (const [line, part] of parts.entries()) {
      /** @type {Square} */
      const place = [square[0] + (line - (parts.length - 1) / 2) * size * 1.08, square[1]];
      // A student's program may have written anything, however long.
      pen.fitted(place, part, size, letters.width * 1.02, ink, reached);
    }
  }
}

/**
 * Where no numbers tell them: the start is a disc, and an open end a square.
 * @param {Pen} pen @param {Sheet} sheet
 */
export function drawEnds(pen, { start, last, finished, closed, hasNumbers }) {
  const width = hasNumbers ? pen.atLeast(0.24, 13) : pen.atLeast(0.5, 13);
  if (finished && last && !closed) {
    const end = { width: width * 0.75, radius: width / 8, weight: width / 7 };
    pen.box(pen.view.inset(last, width), { ...end, fill: "paper", stroke: "ink" });
  }
  if (!start) return;
  const disc = { width: width * 1.1, fill: "start", stroke: "paper", weight: width / 10 };
  pen.box(pen.view.inset(start, width * 1.2), disc);
}
