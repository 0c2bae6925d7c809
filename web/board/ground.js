// The bottom layer: the squares, the holes, and a large tour's colours from afar.

import { countOf } from "./lookup.js";
import { orderRgb } from "./scales.js";

/** @import { Sheet } from "./lookup.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Patch, Square } from "./scene.js" */

// In pixels a square.
const SMALLEST_CHEQUERED = 5;
const SMALLEST_HOLE = 4;
const SMALLEST_LONE_CUT = 24;
// In squares along a side. Beyond this a picture's chequers fade, lest they flicker under the line.
const MOST_BOLDLY_CHEQUERED = 32;

/** @param {Pen} pen @param {Sheet} sheet */
export function drawGround(pen, sheet) {
  const { view } = pen;
  const { picture, finished } = sheet;
  const tone = picture?.colours ? "proof-" : finished ? "quiet-" : "";
  pen.tile(`${tone}light`, [1, 1], [sheet.rows, sheet.cols]);
  if (view.scale >= SMALLEST_CHEQUERED) {
    const faint = !picture && (finished ? view.side > MOST_BOLDLY_CHEQUERED : !view.showsSquares);
    chequer(pen, `${tone}dark`, faint ? 0.5 : 1);
  }
  if (view.showsSquares && !finished && !picture?.colours) {
    for (const square of view.squares()) {
      const shade = (square[0] + square[1]) % 2 ? "dark" : "light";
      if (sheet.isVisited(square)) pen.tile(`visited-${shade}`, square);
    }
  }
  if (picture?.band) pen.tile("band", ...picture.band);
  if (!sheet.near || !view.showsLines) for (const patch of sheet.patches) tint(pen, sheet, patch);
  if (cutsOut(pen, sheet)) cutOut(pen, sheet);
}

/**
 * A picture's holes are cut out, so that a shaped board shows its shape. A few small ones are
 * not, since they would be lost under the line.
 * @param {Pen} pen @param {Sheet} sheet
 */
function cutsOut({ view }, { finished, holes, rows, cols }) {
  const few = holes.length > 0 && holes.length < (rows * cols) / 20;
  return finished && view.scale >= (few ? SMALLEST_LONE_CUT : SMALLEST_CHEQUERED);
}

/** Holes that are not cut out. @param {Pen} pen @param {Sheet} sheet */
export function drawHoles(pen, sheet) {
  if (cutsOut(pen, sheet)) return;
  const holes = sheet.holes.filter((hole) => pen.view.sees(hole));
  if (sheet.finished || !pen.view.showsSquares) {
    const rimmed = Math.max(pen.view.scale, SMALLEST_HOLE) + 3;
    for (const hole of holes) pen.tile("hole-rim", hole, hole, rimmed);
  }
  for (const hole of holes) pen.tile("hole", hole, hole, SMALLEST_HOLE);
}

/**
 * Under the even-odd rule, alternate rows and columns cancel where they cross.
 * @param {Pen} pen @param {string} colour @param {number} alpha
 */
function chequer(pen, colour, alpha) {
  const { context, view } = pen;
  const { rows, cols } = view.window(0);
  context.beginPath();
  for (let row = rows[0] + (rows[0] % 2); row < rows[1]; row += 2) {
    context.rect(...pen.area([row, 1], [row, view.cols]));
  }
  for (let col = cols[0] + (cols[0] % 2); col < cols[1]; col += 2) {
    context.rect(...pen.area([1, col], [view.rows, col]));
  }
  context.fillStyle = pen.colour(colour);
  context.globalAlpha = alpha;
  context.fill("evenodd");
  context.globalAlpha = 1;
}

/**
 * Clear the holes, and outline each side that has a square on one hand only.
 * @param {Pen} pen @param {Sheet} sheet
 */
function cutOut(pen, { rows, cols, holes, isHole }) {
  const { context, view } = pen;
  for (const hole of holes) if (view.sees(hole)) context.clearRect(...pen.area(hole));
  /** @param {number} row @param {number} col */
  const outside = (row, col) =>
    row < 1 || col < 1 || row > rows || col > cols || (holes.length && isHole([row, col]));
  const line = pen.snap(view.labelSize / 12);
  context.fillStyle = pen.colour(holes.length ? "axes" : "outline"); // a lone hole must show
  for (const [row, col] of view.squares()) {
    const sides = [outside(row - 1, col), outside(row + 1, col)];
    sides.push(outside(row, col - 1), outside(row, col + 1));
    if (!sides.some(Boolean) || outside(row, col)) continue;
    const [x, y, width, height] = pen.area([row, col]);
    if (sides[0]) context.fillRect(x, y, width, line);
    if (sides[1]) context.fillRect(x, y + height - line, width, line);
    if (sides[2]) context.fillRect(x, y, line, height);
    if (sides[3]) context.fillRect(x + width - line, y, line, height);
  }
}

/**
 * Colour a patch by move order, and the way ahead faintly.
 * @param {Pen} pen @param {Sheet} sheet @param {Patch} patch
 */
function tint(pen, sheet, { rows, cols, numbers }) {
  const { context, view } = pen;
  const seen = view.window(0);
  // Only the samples in view: zoomed in, a coarse patch is millions of pixels wide.
  const [[top, bottom], [left, right]] = [
    [rows, seen.rows],
    [cols, seen.cols],
  ].map(([range, [from, to]]) => [
    Math.max(0, Math.floor((from - range[0]) / range[2])),
    Math.min(countOf(range), Math.ceil((to - range[0]) / range[2])),
  ]);
  if (top >= bottom || left >= right) return;
  const palette = Array.from({ length: 256 }, (_, i) => orderRgb(i / 255));
  const size = sheet.rows * sheet.cols - sheet.holes.length;
  const image = new ImageData(right - left, bottom - top);
  for (let y = top, at = 0; y < bottom; y++) {
    for (let x = left; x < right; x++, at += 4) {
      const number = numbers[y * countOf(cols) + x];
      if (!(number > 0)) continue;
      image.data.set(palette[Math.min(255, Math.floor((number / size) * 256))], at);
      image.data[at + 3] = sheet.finished || number <= sheet.position ? 255 : 60;
    }
  }
  const canvas = Object.assign(sheet.scratch, { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);

  /** @type {Square[]} */
  const [first, last] = [
    [rows[0] + top * rows[2], cols[0] + left * cols[2]],
    [rows[0] + bottom * rows[2] - 1, cols[0] + right * cols[2] - 1],
  ];
  const [x, y] = view.centre([first[0] - 0.5, first[1] - 0.5]);
  const [width, height] = [image.width * cols[2] * view.across, image.height * rows[2] * view.down];
  context.save();
  context.beginPath();
  context.rect(...pen.area(first, [Math.min(last[0], view.rows), Math.min(last[1], view.cols)]));
  context.clip();
  pen.paint({ fill: sheet.finished ? "quiet-light" : "light" });
  context.imageSmoothingEnabled = false;
  context.drawImage(canvas, x, y, width, height);
  context.restore();
}
