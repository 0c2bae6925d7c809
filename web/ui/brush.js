// Marking holes or the end on the board. A stroke is asked as one question when it ends.

import { keyOf } from "../board/scene.js";

/** @import { App } from "../app/app.js" */
/** @import { Square } from "../types.js" */

export class Brush {
  #app;
  /** The first square of a stroke decides whether it digs or fills. */
  #digging = false;
  /** @type {Map<number, Square> | null} */
  #holes = null;
  /** @type {Square | null} */
  #last = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** What the stroke so far changes in the picture. */
  get scene() {
    const painting = Boolean(this.#app.state.brush);
    return this.#holes ? { painting, holes: [...this.#holes.values()] } : { painting };
  }

  /** @param {Square} square */
  stroke(square) {
    const app = this.#app;
    this.#last = square;
    if (app.state.brush !== "holes") return;
    if (!this.#holes) {
      this.#holes = new Map(app.setup.holes.map((hole) => [keyOf(hole), hole]));
      this.#digging = !this.#holes.has(keyOf(square));
    }
    if (this.#digging) this.#holes.set(keyOf(square), square);
    else this.#holes.delete(keyOf(square));
    app.redraw();
  }

  lift() {
    const app = this.#app;
    const square = String(this.#last);
    if (this.#holes) app.ask({ holes: [...this.#holes.values()].join(";") });
    else if (this.#last) {
      app.state.brush = "";
      app.ask({ end: square === app.state.link.end ? "" : square });
    }
    this.#holes = this.#last = null;
  }
}
