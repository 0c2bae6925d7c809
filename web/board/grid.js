// What stands in for the canvas for keyboards and screen readers: an unseen grid or, on a board
// too large for one, a single element that speaks the square under its cursor.

import { keyOf, same } from "./scene.js";

/** @import { Sheet } from "./lookup.js" */
/** @import { Square } from "./scene.js" */
/** @import { Viewport } from "./viewport.js" */

const LARGEST_GRID = 32;
const MOST_REWORDED = 256; // cells, for each scene of a race; more would hold up the page

export class Grid {
  /** @type {{square: Square, element: HTMLElement, text: string, label: string}[]} */
  #cells = [];

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.parent = parent;
    this.grid = add(parent, { role: "grid", hidden: "" });
    this.map = add(parent, { role: "application", tabindex: "0", hidden: "" });
    this.voice = add(this.map, { "aria-live": "polite" });
  }

  /** @param {number} rows @param {number} cols */
  build(rows, cols) {
    const large = Math.max(rows, cols) > LARGEST_GRID;
    [this.grid.hidden, this.map.hidden] = [large, !large];
    this.#cells = [];
    this.grid.replaceChildren();
    this.voice.replaceChildren();
    for (let row = 1; row <= rows && !large; row++) {
      const line = add(this.grid, { role: "row" });
      for (let col = 1; col <= cols; col++) {
        const element = add(line, { role: "gridcell", tabindex: "-1" });
        this.#cells.push({ square: [row, col], element, text: "", label: "" });
      }
    }
  }

  /** @param {Sheet} sheet @param {Square} cursor */
  describe(sheet, cursor) {
    const name = this.parent.ariaLabel;
    for (const part of [this.grid, this.map]) if (part.ariaLabel !== name) part.ariaLabel = name;
    if (sheet.fleeting && this.#cells.length > MOST_REWORDED) return;
    const describe = describer(sheet);
    for (const cell of this.#cells) {
      const [text, label] = [sheet.textAt(cell.square), describe(cell.square)];
      if (text !== cell.text) cell.element.textContent = text;
      if (label !== cell.label) cell.element.setAttribute("aria-label", label);
      Object.assign(cell, { text, label });
    }
    if (document.activeElement !== this.map) return;
    const words = describe(cursor);
    if (words !== this.voice.textContent) this.voice.textContent = words;
  }

  /** Lay the cells over their squares. @param {Viewport} view */
  place({ x, y, rows, cols, across, down }) {
    if (!this.#cells.length) return;
    const [left, top, width, height] = [x, y, cols * across, rows * down].map((n) => `${n}px`);
    Object.assign(this.grid.style, { left, top, width, height });
  }

  /** Make a square's cell the grid's one tab stop. @param {Square} square @param {boolean} focus */
  point(square, focus) {
    const cell = this.#cells.find((cell) => same(cell.square, square))?.element;
    if (focus) (cell ?? this.map).focus({ preventScroll: true });
    if (!cell || cell.tabIndex === 0) return;
    this.grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    cell.tabIndex = 0;
  }

  /** @param {EventTarget | null} element */
  squareOf(element) {
    return this.#cells.find((cell) => cell.element === element)?.square ?? null;
  }
}

/** @param {HTMLElement} parent @param {Record<string, string>} attributes */
function add(parent, attributes) {
  const element = parent.appendChild(document.createElement("div"));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {Sheet} sheet @returns {(square: Square) => string} All that a square shows, in words. */
function describer(sheet) {
  const { names } = sheet;
  /** @type {Map<number, (string | undefined)[]>} */
  const labels = new Map();
  for (const { square, label } of sheet.marks) {
    labels.set(keyOf(square), [...(labels.get(keyOf(square)) ?? []), label]);
  }
  return (square) =>
    [
      names.square(square),
      sheet.textAt(square),
      sheet.isHole(square) && names.hole,
      same(square, sheet.knight) && names.knight,
      same(square, sheet.end) && names.end,
      sheet.isRuledOut(square) && names.ruledOut,
      ...(labels.get(keyOf(square)) ?? []),
    ]
      .filter(Boolean)
      .join(", ");
}
