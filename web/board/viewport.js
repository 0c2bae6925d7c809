// Geometry: which part of the board is in view, and where a square falls on the canvas.

/** @import { Range, Square } from "./scene.js" */
/** @typedef {[x: number, y: number]} Point */

const LARGEST_ZOOM = 120;
const THINNEST_BOARD = 16;
// Below this many pixels a square, a large tour's line would be a blur, and colours take over.
const SMALLEST_LINED = 8;
const PIXELS_A_SAMPLE = 5;

export class Viewport {
  rows = 0;
  cols = 0;
  /** The canvas, in CSS pixels. */
  width = 1;
  height = 1;
  /** The part of the canvas that the board may use; the rest holds the coordinates. */
  frame = { left: 0, top: 0, width: 1, height: 1 };
  /** Pixels a square. */
  scale = 1;
  /** A square's width and height: the scale, unless a thin board is stretched to be seen. */
  across = 1;
  down = 1;
  /** Where the board's top left corner is. */
  x = 0;
  y = 0;

  /** @param {number} rows @param {number} cols @param {number} width @param {number} height */
  resize(rows, cols, width, height) {
    const refit = rows !== this.rows || cols !== this.cols || !this.zoomed;
    const before = this.middle;
    Object.assign(this, { rows, cols, width, height });
    const font = this.labelSize;
    const left = font * (0.6 * String(rows).length + 0.9);
    this.frame = {
      left,
      top: 2,
      width: Math.max(1, width - left - 2),
      height: Math.max(1, height - font * 1.6 - 2),
    };
    this.x += this.middle[0] - before[0];
    this.y += this.middle[1] - before[1];
    this.zoom(refit ? 0 : 1);
  }

  get labelSize() {
    return Math.max(12, this.width / 44);
  }

  get fitScale() {
    return Math.min(this.frame.width / this.cols, this.frame.height / this.rows);
  }

  /** Small boards stay put, so that the wheel and a finger scroll the page. */
  get zoomable() {
    return Math.max(this.rows, this.cols) > 12 && this.fitScale < 36;
  }

  get zoomed() {
    return this.zoomable && this.scale > this.fitScale * 1.001;
  }

  /** A large board gives its squares up sooner, since there are more of them to draw. */
  get showsSquares() {
    return this.scale >= (this.rows * this.cols > 2500 ? 14 : 7);
  }

  get showsLines() {
    return this.scale >= SMALLEST_LINED;
  }

  /** How many squares would fit along the longer side of what is in view. */
  get side() {
    const { left, top, right, bottom } = this.shown;
    return Math.round(Math.max(right - left, bottom - top) / this.scale);
  }

  /** The part of the board's rectangle that lies within the frame. */
  get shown() {
    const { left, top, width, height } = this.frame;
    return {
      left: Math.max(left, this.x),
      top: Math.max(top, this.y),
      right: Math.min(left + width, this.x + this.cols * this.across),
      bottom: Math.min(top + height, this.y + this.rows * this.down),
    };
  }

  /** The patch of a large tour that would fill this view. */
  get wanted() {
    const step = Math.ceil(PIXELS_A_SAMPLE / this.scale);
    return this.window(4 * step, step);
  }

  /**
   * Zoom about a point, by default the middle. A factor of 0 fits the board.
   * @param {number} factor
   */
  zoom(factor, [px, py] = this.middle) {
    const most = this.zoomable ? LARGEST_ZOOM : 0;
    const scale = Math.max(this.fitScale, Math.min(most, this.scale * factor));
    const [across, down] = [this.cols, this.rows].map((n) => Math.max(scale, THINNEST_BOARD / n));
    const dx = (this.x - px) * (across / this.across - 1);
    const dy = (this.y - py) * (down / this.down - 1);
    Object.assign(this, { scale, across, down });
    this.pan(dx, dy);
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    const { left, top, width, height } = this.frame;
    this.x = confine(this.x + dx, this.cols * this.across, left, width);
    this.y = confine(this.y + dy, this.rows * this.down, top, height);
  }

  /** Bring a square to the middle, close enough to read its number. @param {Square} square */
  visit(square) {
    const readable = 26 + 6 * Math.min(7, String(this.rows * this.cols).length);
    this.zoom(Math.max(1, readable / this.scale));
    const [x, y] = this.centre(square);
    this.pan(this.middle[0] - x, this.middle[1] - y);
  }

  /** Pan as little as keeps a square well inside the frame. @param {Square} square */
  reveal(square) {
    const { width, height } = this.frame;
    const [x, y] = this.centre(square);
    /** @param {number} offset @param {number} room */
    const excess = (offset, room) => offset - Math.max(-room, Math.min(room, offset));
    this.pan(excess(this.middle[0] - x, width * 0.35), excess(this.middle[1] - y, height * 0.35));
  }

  /** @returns {Point} */
  get middle() {
    const { left, top, width, height } = this.frame;
    return [left + width / 2, top + height / 2];
  }

  /** @param {Square} square @returns {Point} */
  centre([row, col]) {
    return [this.x + (col - 0.5) * this.across, this.y + (row - 0.5) * this.down];
  }

  /**
   * Where a marker wider than its square must stand, to stay whole at the board's edge.
   * @param {Square} square @param {number} width @returns {Square}
   */
  inset([row, col], width) {
    /** @param {number} line @param {number} count @param {number} pixels */
    const inside = (line, count, pixels) => {
      const half = (width * this.scale) / pixels / 2;
      if (count < 2 * half) return (count + 1) / 2;
      return Math.max(0.5 + half, Math.min(count + 0.5 - half, line));
    };
    return [inside(row, this.rows, this.down), inside(col, this.cols, this.across)];
  }

  /** @param {Point} point @returns {Square | null} */
  squareAt([x, y]) {
    const { left, top, right, bottom } = this.shown;
    if (x < left || x >= right || y < top || y >= bottom) return null;
    return [Math.floor((y - this.y) / this.down) + 1, Math.floor((x - this.x) / this.across) + 1];
  }

  /** Whether a square is in view, or within `margin` squares of it. @param {Square} square */
  sees([row, col], margin = 0) {
    const { left, top, width, height } = this.frame;
    const [x, y] = [this.x + col * this.across - left, this.y + row * this.down - top];
    const [before, after] = [-margin * this.scale, (margin + 1) * this.scale];
    return x > before && y > before && x < width + after && y < height + after;
  }

  /**
   * The rows and columns in view and `margin` squares beyond, every `step`-th of them.
   * @param {number} margin @returns {{rows: Range, cols: Range}}
   */
  window(margin, step = 1) {
    /** @param {number} offset @param {number} size @param {number} count @returns {Range} */
    const span = (offset, size, count) => {
      const from = Math.max(0, Math.floor(offset / this.scale) - margin);
      const to = Math.min(count, Math.ceil((offset + size) / this.scale) + margin);
      // Aligned to the step, so that panning samples the same squares and nothing shimmers.
      return [from - (from % step) + 1, to + 1, step];
    };
    const { left, top, width, height } = this.frame;
    return {
      rows: span(top - this.y, height, this.rows),
      cols: span(left - this.x, width, this.cols),
    };
  }

  /** @returns {Generator<Square>} */
  *squares() {
    const { rows, cols } = this.window(0);
    for (let row = rows[0]; row < rows[1]; row++) {
      for (let col = cols[0]; col < cols[1]; col++) yield [row, col];
    }
  }
}

/**
 * Centre what is smaller than its room; let what is larger leave no gap.
 * @param {number} position @param {number} size @param {number} start @param {number} room
 */
function confine(position, size, start, room) {
  if (size <= room) return start + (room - size) / 2;
  return Math.min(start, Math.max(start + room - size, position));
}
