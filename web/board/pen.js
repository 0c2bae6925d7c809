// A few shapes, measured in squares, for the layers to draw with.

/** @import { Square } from "./scene.js" */
/** @import { Viewport } from "./viewport.js" */
/** @typedef {{fill?: string, stroke?: string, weight?: number, dashed?: boolean}} Paint */

const SMALLEST_TEXT = 8;
// A canvas strokes many short paths far faster than one long one that crosses itself.
const LINES_A_PATH = 16;

export class Pen {
  #font = "";
  /** @type {Map<string, string>} */
  #colours = new Map();
  /** @type {Map<string, number>} */
  #widths = new Map();

  /**
   * Clears the canvas, and sizes it for the view.
   * @param {HTMLCanvasElement} canvas @param {Viewport} view
   * @param {Element} themed Whose colours and font to use.
   * @param {number} ratio Pixels of the canvas to one of the view.
   */
  constructor(canvas, view, themed, ratio = 1) {
    const [width, height] = [view.width, view.height].map((size) => Math.round(size * ratio));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.view = view;
    this.ratio = ratio;
    this.style = getComputedStyle(themed);
    this.family = this.style.fontFamily;
    this.context.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.context.clearRect(0, 0, view.width + 1, view.height + 1);
    Object.assign(this.context, { textAlign: "center", lineCap: "round", lineJoin: "round" });
  }

  /** A colour of colours.css by its name, or any CSS colour. @param {string} name */
  colour(name) {
    const colour = this.#colours.get(name) ?? (this.style.getPropertyValue(`--${name}`) || name);
    this.#colours.set(name, colour);
    return colour;
  }

  /**
   * A size that stays `pixels` large however far out the view is.
   * @param {number} size @param {number} pixels
   */
  atLeast(size, pixels) {
    return Math.max(size, (pixels * this.view.labelSize) / 12 / this.view.scale);
  }

  /** The nearest edge between two pixels. @param {number} position */
  snap(position) {
    return Math.round(position * this.ratio) / this.ratio;
  }

  /**
   * The squares between two corners, on whole pixels so that no seams show. Cut to the canvas,
   * which loses precision on rectangles millions of pixels wide.
   * @param {Square} first @param {Square} last @returns {[number, number, number, number]}
   */
  area(first, last = first, leastPixels = 0) {
    const { view } = this;
    const [[x0, y0], [x1, y1]] = [view.centre(first), view.centre(last)];
    const [w, h] = [view.across, view.down].map((size) => Math.max(size, leastPixels) / 2);
    const [left, top] = [x0 - w, y0 - h].map((edge) => this.snap(Math.max(0, edge)));
    const right = this.snap(Math.min(view.width, x1 + w));
    const bottom = this.snap(Math.min(view.height, y1 + h));
    return [left, top, Math.max(0, right - left), Math.max(0, bottom - top)];
  }

  /** @param {string} colour @param {Square} first @param {Square} last */
  tile(colour, first, last = first, leastPixels = 0) {
    this.context.fillStyle = this.colour(colour);
    this.context.fillRect(...this.area(first, last, leastPixels));
  }

  /**
   * A rounded box in the middle of a square: a disc, unless given a radius.
   * @param {Square} square @param {{width: number, height?: number, radius?: number} & Paint} box
   */
  box(square, { width, height = width, radius = height / 2, ...paint }) {
    const { context, view } = this;
    const [x, y] = view.centre(square);
    const [w, h] = [width * view.scale, height * view.scale];
    context.beginPath();
    context.roundRect(x - w / 2, y - h / 2, w, h, radius * view.scale);
    this.paint(paint);
  }

  /**
   * A line through corners given as [right, down] from a square's middle, in units of `size`.
   * @param {Square} square @param {number[][]} corners @param {number} size @param {Paint} paint
   */
  shape(square, corners, size, paint) {
    const { context, view } = this;
    const [x, y] = view.centre(square);
    const unit = size * view.scale;
    context.beginPath();
    for (const [right, down] of corners) context.lineTo(x + right * unit, y + down * unit);
    if (paint.fill) context.closePath();
    this.paint(paint);
  }

  /** @param {Square} square @param {number} reach @param {string} stroke @param {number} weight */
  cross(square, reach, stroke, weight) {
    for (const side of [1, -1]) {
      const ends = [-1, 1].map((end) => [end * side, end]);
      this.shape(square, ends, reach, { stroke, weight });
    }
  }

  /**
   * @param {{from: Square, to: Square}[]} lines @param {Paint} paint
   * @param {number} gap How far short of its ends each line stops.
   */
  lines(lines, paint, gap = 0) {
    const { context, view } = this;
    for (let first = 0; first < lines.length; first += LINES_A_PATH) {
      context.beginPath();
      for (const { from, to } of lines.slice(first, first + LINES_A_PATH)) {
        const [[x0, y0], [x1, y1]] = [view.centre(from), view.centre(to)];
        const part = gap && (gap * view.scale) / Math.hypot(x1 - x0, y1 - y0);
        const [dx, dy] = [(x1 - x0) * part, (y1 - y0) * part];
        context.moveTo(x0 + dx, y0 + dy);
        context.lineTo(x1 - dx, y1 - dy);
      }
      this.paint(paint);
    }
  }

  /** Fill and stroke the current path. @param {Paint} paint */
  paint({ fill, stroke, weight = 0.02, dashed }) {
    const { context, view } = this;
    if (fill) {
      context.fillStyle = this.colour(fill);
      context.fill();
    }
    if (stroke) {
      const width = Math.max(weight * view.scale, 1 / this.ratio);
      context.strokeStyle = this.colour(stroke);
      context.lineWidth = width;
      context.setLineDash(dashed ? [width * 2, width * 2.6] : []);
      context.stroke();
    }
  }

  /** @param {number} size */
  canRead(size) {
    return size * this.view.scale >= SMALLEST_TEXT;
  }

  /** How wide bold text is, in units of its size. @param {string} text */
  measure(text) {
    if (!this.#widths.has(text)) {
      this.#setFont(100, true);
      this.#widths.set(text, this.context.measureText(text).width / 100);
    }
    return this.#widths.get(text) ?? 0;
  }

  /**
   * Text too small to read is left out.
   * @param {Square} square @param {string} text @param {number} size @param {string} colour
   */
  text(square, text, size, colour, bold = true) {
    if (!this.canRead(size)) return;
    this.label(text, ...this.view.centre(square), size * this.view.scale, colour, bold);
  }

  /**
   * Text made to fit a width: first smaller, then a little narrower, then left out.
   * @param {Square} square @param {string} text @param {number} size
   * @param {number} width @param {string} colour
   */
  fitted(square, text, size, width, colour, bold = true) {
    const { scale } = this.view;
    const fits = (width * scale) / this.measure(text);
    if (Math.min(fits, width * scale) < SMALLEST_TEXT * 0.8) return;
    const pixels = Math.max(SMALLEST_TEXT + 1, Math.min(size * scale, fits));
    this.label(text, ...this.view.centre(square), pixels, colour, bold, width * scale);
  }

  /**
   * Text measured in pixels.
   * @param {string} text @param {number} x @param {number} y
   * @param {number} size @param {string} colour
   * @param {number} [widest]
   */
  label(text, x, y, size, colour, bold = false, widest) {
    this.#setFont(size, bold);
    this.context.fillStyle = this.colour(colour);
    this.context.fillText(text, x, this.snap(y + size * 0.36), widest);
  }

  /** @param {number} size @param {boolean} bold */
  #setFont(size, bold) {
    const font = `${bold ? 600 : 400} ${size.toFixed(1)}px ${this.family}`;
    if (font !== this.#font) this.context.font = font;
    this.#font = font;
  }
}
