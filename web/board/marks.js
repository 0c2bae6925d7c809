// The top layer: candidates, hints, dead ends and values. Each kind has a shape of its own,
// so that none depends on colour alone.

import { shadeRgb } from "./scales.js";
import { same } from "./scene.js";

/** @import { Sheet } from "./lookup.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Mark, Square } from "./scene.js" */

const TILE = { width: 0.86, radius: 0.12, weight: 0.04 };
const SMALLEST_VALUE = 4; // pixels
const DARKEST_UNDER_BLACK = 0.735; // the shade at which black and white text are equally clear

// biome-ignore-start format: the corners of a shape read best on one line
const TICK = [
  [-1, 0],
  [-0.3, 0.75],
  [1, -0.8],
];
const HOURGLASS = [
  [-0.7, -1],
  [0.7, -1],
  [-0.7, 1],
  [0.7, 1],
];
const OCTAGON = [
  [-0.5, -1],
  [0.5, -1],
  [1, -0.5],
  [1, 0.5],
  [0.5, 1],
  [-0.5, 1],
  [-1, 0.5],
  [-1, -0.5],
];
// biome-ignore-end format: shapes

/** @type {Record<Mark["kind"], (pen: Pen, mark: Mark, sheet: Sheet) => void>} */
const KINDS = {
  option(pen, mark) {
    const fill = mark.text ? "paper" : undefined;
    pen.box(mark.square, { ...TILE, fill, stroke: "choice", dashed: true });
    candidate(pen, mark);
  },
  next(pen, mark) {
    pen.box(mark.square, { ...TILE, fill: "choice-tint", stroke: "choice" });
    candidate(pen, mark);
  },
  tried(pen, { square }) {
    pen.box(square, { ...TILE, stroke: "axes", weight: 0.02 });
    pen.cross(square, 0.17, "axes", 0.06);
  },
  good(pen, mark) {
    pen.box(mark.square, { ...TILE, fill: "good" });
    pen.shape(besideWeight(pen, mark, "paper"), TICK, 0.2, { stroke: "paper", weight: 0.08 });
  },
  bad(pen, mark) {
    pen.box(mark.square, { ...TILE, fill: "bad-tint", stroke: "bad" });
    pen.cross(besideWeight(pen, mark, "bad"), 0.17, "bad", 0.08);
  },
  ring(pen, { square }, { knight, finished }) {
    if (same(square, knight) && !finished) return; // it stands out already
    const width = pen.atLeast(0.86, 16);
    const place = pen.view.inset(square, width);
    pen.box(place, { width, stroke: "paper", weight: width * 0.13 });
    pen.box(place, { width, stroke: "bad", weight: width * 0.08 });
  },
  anchor: (pen, { square }) => frame(pen, square, "cursor"),
  dead: (pen, { square }) => frame(pen, square, "ink"),
  popped(pen, mark, sheet) {
    if (sheet.knight) arrow(pen, mark.square, sheet.knight);
    KINDS.bad(pen, mark, sheet);
  },
  fault(pen, { square }) {
    const width = pen.atLeast(0.92, 18);
    const paint = { fill: "fault-tint", stroke: "fault", weight: width * 0.08 };
    pen.shape(pen.view.inset(square, width), OCTAGON, width / 2, paint);
  },
  lastGood(pen, { square }) {
    frame(pen, square, "good");
    pen.shape(badge(pen, square, "good"), TICK, 0.08, { stroke: "paper", weight: 0.04 });
  },
  spent(pen, { square, text }, sheet) {
    if (same(square, sheet.knight) || sheet.textAt(square)) {
      frame(pen, square, "axes");
      pen.shape(badge(pen, square, "axes"), HOURGLASS, 0.1, { fill: "paper" });
      return;
    }
    pen.tile("neutral", square, square, SMALLEST_VALUE);
    if (text) pen.fitted(square, text, 0.3, 0.9, "ink", false);
    else pen.shape(square, HOURGLASS, 0.19, { fill: "neutral", stroke: "axes", weight: 0.04 });
  },
  pending(pen, { square: [row, col] }) {
    for (const aside of [-0.17, 0, 0.17])
      pen.box([row, col + aside], { width: 0.07, fill: "axes" });
  },
  value(pen, { square, text, shade = 0 }) {
    pen.tile(shadeColour(shade), square, square, SMALLEST_VALUE);
    if (text) pen.fitted(square, text, 0.31, 0.88, inkOn(shade));
  },
};

/** The colour of a value, from 0 for the least to 1 for the most. @param {number} shade */
export function shadeColour(shade) {
  return `rgb(${shadeRgb(shade)})`;
}

/** The colour of text on a value. @param {number} shade */
export function inkOn(shade) {
  return shade > DARKEST_UNDER_BLACK ? "white" : "black";
}

/** @param {Pen} pen @param {Sheet} sheet */
export function drawMarks(pen, sheet) {
  const marks = sheet.marks.filter(({ square }) => pen.view.sees(square, 1));
  const values = marks.filter(({ kind }) => kind === "value");
  for (const mark of values) KINDS.value(pen, mark, sheet);
  // A value covers its square, so the start is framed instead.
  const covered = values.find(({ square }) => same(square, sheet.start));
  if (covered) frame(pen, covered.square, "start");
  for (const mark of marks) if (mark.kind !== "value") KINDS[mark.kind](pen, mark, sheet);
  drawCaptions(pen, marks);
}

/**
 * A weight says what it counts, lest it pass for a move's number.
 * @param {Pen} pen @param {Mark} mark
 */
function candidate(pen, { square: [row, col], text, unit }) {
  if (!text || !pen.canRead(0.42)) return pen.box([row, col], { width: 0.22, fill: "choice" });
  const named = unit && pen.canRead(0.2);
  pen.fitted([named ? row - 0.1 : row, col], text, 0.42, 0.74, "choice");
  if (named) pen.fitted([row + 0.24, col], unit, 0.2, 0.76, "choice", false);
}

/**
 * Write a hint's weight, if it has one.
 * @param {Pen} pen @param {Mark} mark @param {string} ink @returns {Square} Where its sign goes.
 */
function besideWeight(pen, { square: [row, col], text, unit }, ink) {
  if (!text || !unit || !pen.canRead(0.3)) return [row, col];
  pen.fitted([row + 0.22, col + 0.24], text, 0.3, 0.3, ink);
  return [row - 0.1, col - 0.1];
}

/** @param {Pen} pen @param {Square} square @param {string} stroke */
function frame(pen, square, stroke) {
  const width = pen.atLeast(0.93, 16);
  const [place, shape] = [pen.view.inset(square, width), { width, radius: width / 16 }];
  pen.box(place, { ...shape, stroke: "paper", weight: width * 0.11 });
  pen.box(place, { ...shape, stroke, weight: width * 0.075 });
}

/**
 * A disc in a square's corner, to hold a sign.
 * @param {Pen} pen @param {Square} square @param {string} fill
 */
function badge(pen, [row, col], fill) {
  /** @type {Square} */
  const corner = [row - 0.33, col + 0.33];
  pen.box(corner, { width: 0.32, fill });
  return corner;
}

/** The way back. @param {Pen} pen @param {Square} from @param {Square} to */
function arrow(pen, from, to) {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  /** @param {number} along @param {number} aside */
  const point = (along, aside) => [right * along - down * aside, down * along + right * aside];
  const [tip, paint] = [point(0.72, 0), { stroke: "bad", weight: 0.05 }];
  pen.shape(from, [point(0, 0), tip], 1, { ...paint, dashed: true });
  pen.shape(from, [point(0.62, 0.06), tip, point(0.62, -0.06)], 1, paint);
}

/**
 * Labels on tags at their squares' edges, none over another.
 * @param {Pen} pen @param {Mark[]} marks
 */
function drawCaptions(pen, marks) {
  const { context, view } = pen;
  const { left, top, width: room, height: depth } = view.frame;
  const size = Math.max(view.labelSize, Math.min(view.labelSize * 1.3, view.scale * 0.22));
  const height = size * 1.55;
  const reach = (pen.atLeast(1, 20) * view.scale) / 2 + Math.max(0, height / 2 - view.scale * 0.1);
  /** @type {{x: number, y: number, width: number}[]} */
  const tags = [];
  for (const { square, kind, label } of marks) {
    if (!label || !["anchor", "dead", "popped", "fault"].includes(kind)) continue;
    const width = Math.min(room, (pen.measure(label) + 1.1) * size);
    const [middle, level] = view.centre(square);
    const x = Math.max(left + width / 2, Math.min(left + room - width / 2, middle));
    const y = level + (level + reach + height / 2 > top + depth ? -reach : reach);
    const overlaps = tags.some(
      (tag) => Math.abs(tag.y - y) < height && Math.abs(tag.x - x) < (tag.width + width) / 2,
    );
    if (overlaps) continue;
    tags.push({ x, y, width });
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
    pen.paint({ fill: kind === "fault" ? "fault" : "ink" });
    pen.label(label, x, y, size, "paper", true, width - size);
  }
}
