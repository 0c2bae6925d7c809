// The names of the rows, on the left, and of the columns, below.

/** @import { Pen } from "./pen.js" */
/** @import { Names, Range } from "./scene.js" */

/** @param {Pen} pen @param {Names} names */
export function drawAxes(pen, names) {
  const { context, view } = pen;
  const { left, top, right, bottom } = view.shown;
  const size = view.labelSize;
  const { rows, cols } = view.window(0);
  const width = pen.measure(names.col(view.cols)) * size;
  for (const col of ticks(cols, (width + size * 0.5) / view.across, names.col)) {
    const [x] = view.centre([1, col]);
    // The last name may move in a little, rather than be cut.
    const inside = Math.min(x, view.width - width / 2);
    const fits = x > left && x < right && x - inside < size * 1.2;
    if (fits) pen.label(names.col(col), inside, bottom + size * 0.9, size, "axes");
  }
  context.textAlign = "right";
  for (const row of ticks(rows, (size * 1.2) / view.down, names.row)) {
    const [, y] = view.centre([row, 1]);
    const fits = y > Math.max(top, size / 2) && y < bottom;
    if (fits) pen.label(names.row(row), left - size * 0.45, y, size, "axes");
  }
  context.textAlign = "center";
}

/**
 * The lines whose names are round numbers, at least `gap` apart.
 * @param {Range} range @param {number} gap @param {(line: number) => string} name
 */
function* ticks([start, stop], gap, name) {
  // Once some are left out, the rest look better with room between them.
  const room = gap > 1 ? gap * 1.6 : gap;
  const power = 10 ** Math.max(0, Math.floor(Math.log10(room)));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= room) ?? 10);
  // Names may count from 0 or from 1, and up or down.
  const [first, second] = step > 1 ? [Number(name(1)), Number(name(2))] : [1, 2];
  const zero = 1 - first * (second - first) || 0;
  for (let tick = Math.ceil((start - zero) / step) * step + zero; tick < stop; tick += step) {
    yield tick;
  }
}
