// Marking holes or the end on the board. A stroke writes them into their field, as typing would.

import { keyOf, same } from "../board/scene.js";

/** @import { App } from "../app/app.js" */
/** @import { Square } from "../types.js" */

export class Brush {
  #app;
  /** The first square of a stroke decides whether it digs or fills. */
  #digging = false;
  /** The holes as painted, until Python has read them. @type {Map<number, Square> | null} */
  #holes = null;
  /** Where the stroke is, while there is one. @type {Square | null} */
  #last = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** What the painting so far changes in the picture. */
  get scene() {
    const { brush, reading } = this.#app.state;
    const unread = reading && "holes" in reading.typed;
    if (!this.#last && !unread) this.#holes = null;
    const painting = Boolean(brush);
    return this.#holes ? { painting, holes: [...this.#holes.values()] } : { painting };
  }

  /** @param {Square} square */
  stroke(square) {
    const app = this.#app;
    const begins = !this.#last;
    this.#last = square;
    if (app.state.brush !== "holes") return;
    this.#holes ??= new Map(app.setup.holes.map((hole) => [keyOf(hole), hole]));
    if (begins) this.#digging = !this.#holes.has(keyOf(square));
    if (this.#digging) this.#holes.set(keyOf(square), square);
    else this.#holes.delete(keyOf(square));
    app.redraw();
  }

  lift() {
    const app = this.#app;
    const { state, words, setup } = app;
    if (state.brush === "holes" && this.#holes) {
      state.drafts.holes = [...this.#holes.values()].map((hole) => words.typed(hole)).join(" ");
    } else if (state.brush === "end" && this.#last) {
      state.drafts.end = same(this.#last, setup.end) ? "" : words.typed(this.#last);
      state.brush = "";
    }
    this.#last = null;
    app.ask();
  }
}
