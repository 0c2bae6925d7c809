// While the state says "playing", this moves the open tab's timeline on, once a frame.

/** @import { App } from "../app/app.js" */

// A hidden tab gets no frames, and coming back to it must not skip ahead.
const LONGEST_FRAME_MS = 250;

export class Clock {
  #app;
  #frame = 0;
  #then = 0;
  /** The part of a step that is due. */
  #owed = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** Call after each drawing of the page. */
  follow() {
    if (this.#frame || !this.#timeline) return;
    // The first step comes at once, so that Play is seen to work.
    [this.#then, this.#owed] = [performance.now(), 1];
    this.#frame = requestAnimationFrame(() => this.#tick());
  }

  get #timeline() {
    const { state, view } = this.#app;
    return state.playing ? view?.timeline : null;
  }

  #tick() {
    const timeline = this.#timeline;
    this.#frame = timeline ? requestAnimationFrame(() => this.#tick()) : 0;
    const now = performance.now();
    const elapsed = Math.min(Math.max(now - this.#then, 1), LONGEST_FRAME_MS);
    this.#then = now;
    this.#owed += ((timeline?.pace ?? Number(this.#app.state.speed)) * elapsed) / 1000;
    const steps = Math.floor(this.#owed);
    this.#owed = this.#owed % 1 || 0;
    if (!steps || !timeline || this.#app.isUnread) return;
    timeline.advance(steps);
    if (!performance.getEntriesByName("knight-moved").length) performance.mark("knight-moved");
  }
}
