// A route on the board, with the timeline that walks it. The link's `step` is the position.
// A small route is held whole; of a large one, Python is asked for what is in view.

/** @import { App } from "../app/app.js" */
/** @import { Options } from "../app/requests.js" */
/** @import { Timeline } from "../app/tabs.js" */
/** @import { Patch, Scene } from "../board/scene.js" */
/** @import { Square } from "../types.js" */

/**
 * @typedef {object} Route
 * @property {number} length
 * @property {boolean} closed
 * @property {Square[] | null} squares
 *
 * @typedef {{source: object, options?: Options}} Origin What Python knows a route by.
 */

const FRAMES_AT_FULL_SPEED = 120;
const SQUARES_A_BATCH = 256;

export class Player {
  #app;
  /** What was last fetched of a large route. It is drawn until the next arrives. */
  #large = newLarge("");

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @param {Route} route @param {Origin} origin @param {boolean} isTour
   * @returns {{scene: Partial<Scene>, timeline: Timeline}}
   */
  show(route, origin, isTour = true) {
    const { length, closed, squares } = route;
    const timeline = walk(this.#app, length);
    const printing = "printing" in document.documentElement.dataset;
    const position = printing ? length : timeline.position;
    const finished = isTour && position === length;
    const seen = squares
      ? { route: squares, knight: squares[position - 1] ?? null }
      : this.#inView(origin, position, length);
    return { scene: { ...seen, position, closed, finished }, timeline };
  }

  /** @param {Origin} origin @param {number} position @param {number} length */
  #inView({ source, options }, position, length) {
    const app = this.#app;
    const key = JSON.stringify(source);
    if (this.#large.key !== key) this.#large = newLarge(key);
    const large = this.#large;
    const quiet = { ...options, quiet: true };

    // One request at a time, or a drag would cancel each before it was answered.
    const { board } = app;
    const drawn = app.view?.scene.length === length;
    if (drawn) large.asked ??= { ...board.wanted, zoomed: board.zoomed };
    if (large.asked) {
      const { rows, cols, zoomed } = large.asked;
      /** @type {Patch | undefined} */
      const patch = app.want("view", { source, rows, cols }, quiet).value;
      if (patch && patch !== large.patches.at(-1)) {
        large.patches = zoomed ? [...large.patches.slice(0, 1), patch] : [patch];
        app.redraw();
      }
      if (patch) large.asked = null;
    } else app.redraw();

    const first = position - ((position - 1) % SQUARES_A_BATCH);
    const last = Math.min(length, first + SQUARES_A_BATCH - 1);
    const batch = length ? app.want("squares", { source, first, last }, quiet).value : null;
    large.knight = batch?.squares[position - first] ?? large.knight;
    return { patches: large.patches, length, knight: large.knight };
  }
}

/**
 * A timeline whose end is the link with no `step`.
 * @param {App} app @param {number} length @returns {Timeline}
 */
export function walk(app, length) {
  const { state } = app;
  const position = Math.min(length, Number(state.link.step) || (state.playing ? 1 : length));
  /** @param {number} to */
  const seek = (to) => {
    if (to >= length) state.playing = false;
    app.amend({ step: to >= length ? "" : String(to) });
  };
  const fullSpeed = Math.ceil(length / FRAMES_AT_FULL_SPEED);
  return {
    position,
    length,
    atEnd: position === length,
    seek,
    advance: (steps) => seek(position + (steps === Infinity ? fullSpeed : steps)),
  };
}

/** @param {string} key */
function newLarge(key) {
  return {
    key,
    patches: /** @type {Patch[]} */ ([]),
    knight: /** @type {Square | null} */ (null),
    asked: /** @type {(Omit<Patch, "numbers"> & {zoomed: boolean}) | null} */ (null),
  };
}
