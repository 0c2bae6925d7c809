// The picture is a stack of layers, one idea each, drawn from the bottom up.

import { drawAxes } from "./axes.js";
import { drawGround, drawHoles } from "./ground.js";
import { drawMarks } from "./marks.js";
import { drawEnds, drawLine, drawNumbers, lettering } from "./route.js";
import { same } from "./scene.js";

/** @import { Sheet } from "./lookup.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Square } from "./scene.js" */

// Drawn in a box of 100 by 100.
const KNIGHT =
  "M24 90H82C85 62 82 41 68 27C63 22 57 19 51 18L48 6L40 17L33 10L33 23C28 28 25 35 22 42L13 56" +
  "C11 61 15 66 20 67C24 68 28 65 31 62C36 59 44 58 49 51C51 64 27 71 24 90Z" +
  "M35 35a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0Z";

/**
 * @param {Pen} pen @param {Sheet} sheet
 * @param {Square | null} flying Where the knight is, if between two squares.
 * @param {Square | null} cursor
 */
export function drawLayers(pen, sheet, flying = null, cursor = null) {
  const { context, view } = pen;
  const letters = lettering(pen, sheet);
  drawAxes(pen, sheet.names);
  context.save();
  const { left, top, width, height } = view.frame;
  const [x, y] = [pen.snap(left), pen.snap(top)];
  context.beginPath();
  context.rect(x, y, pen.snap(left + width) - x, pen.snap(top + height) - y);
  context.clip();
  drawGround(pen, sheet);
  // Close up, the line must show where it jumps over a hole; from afar it would hide the hole.
  if (view.showsSquares) drawHoles(pen, sheet);
  drawLine(pen, sheet, letters);
  if (!view.showsSquares) drawHoles(pen, sheet);
  if (view.showsSquares && !sheet.finished) drawRuledOut(pen, sheet);
  if (letters) drawNumbers(pen, sheet, letters);
  else if (sheet.hasNumbers || !same(sheet.start, sheet.knight)) drawEnds(pen, sheet);
  if (!sheet.finished) {
    drawGoal(pen, sheet);
    drawKnight(pen, sheet, view.showsSquares ? flying : null, Boolean(letters));
  }
  drawMarks(pen, sheet);
  if (cursor) {
    const size = pen.atLeast(0.9, 14);
    const frame = { width: size, radius: size / 12 };
    pen.box(cursor, { ...frame, stroke: "paper", weight: size * 0.14 });
    pen.box(cursor, { ...frame, stroke: "cursor", weight: size * 0.08 });
  }
  context.restore();
}

/**
 * A cross where no tour can start.
 * @param {Pen} pen @param {Sheet} sheet
 */
function drawRuledOut(pen, sheet) {
  const stroke = sheet.picture?.colours ? "on-proof" : "axes";
  for (const [row, col] of sheet.ruledOut) {
    if (!pen.view.sees([row, col])) continue;
    // With a route on the board it moves to the corner, to leave room for a number.
    if (sheet.hasNumbers) pen.cross([row - 0.35, col + 0.35], 0.07, stroke, 0.03);
    else pen.cross([row, col], 0.12, stroke, 0.045);
  }
}

/** The end that was asked for. @param {Pen} pen @param {Sheet} sheet */
function drawGoal(pen, { end }) {
  const width = pen.atLeast(0.84, 14);
  const weight = pen.atLeast(0.06, 2);
  if (end) pen.box(pen.view.inset(end, width), { width, stroke: "cursor", weight });
}

/** @param {Pen} pen @param {Sheet} sheet @param {Square | null} flying @param {boolean} numbered */
function drawKnight(pen, { knight, marks, picture, textAt }, flying, numbered) {
  // The last good square must not look like the fault, so it is never red.
  if (!knight || marks.some((mark) => mark.kind === "lastGood" && same(mark.square, knight)))
    return;
  const { context, view } = pen;
  // However far out the view is, the knight stays large enough to find. In a proof it stands
  // on a disc, since the colour of its square is the point.
  const width = pen.atLeast(picture ? 0.66 : 1, view.showsSquares ? 0 : 18);
  const place = view.inset(knight, width);
  if (width === 1) pen.tile("knight", place);
  else pen.box(place, { width, fill: "knight" });
  if (flying) pen.box(flying, { width: width * 0.9, fill: "knight" });

  const number = numbered && !picture && pen.canRead(0.23) ? textAt(knight) : "";
  const cornered = number && pen.measure(number) * 0.23 < 0.86;
  const size = view.scale * width * (cornered || width !== 1 ? 0.72 : 0.82);
  const [x, y] = view.centre(flying ?? place);
  const shift = cornered && !flying ? view.scale * 0.11 : 0;
  context.save();
  context.translate(x - size * 0.48 + shift / 2, y - size * 0.49 + shift);
  context.scale(size / 100, size / 100);
  context.fillStyle = pen.colour("on-knight");
  context.fill(new Path2D(KNIGHT), "evenodd");
  context.restore();
  if (!cornered) return;
  const left = knight[1] - 0.41 + (pen.measure(number) * 0.23) / 2;
  pen.text([knight[0] - 0.3, left], number, 0.23, "on-knight");
}
