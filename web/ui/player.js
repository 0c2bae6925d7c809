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
  #inView(origin, position, length) {
    const key = JSON.stringify(origin.source);
    if (this.#large.key !== key) this.#large = newLarge(key);
    // Only once this route has been drawn does the board know what is in view.
    if (this.#app.view?.scene?.patches === this.#large.patches) this.#fetchPatch(origin);
    else this.#app.redraw();
    if (length) this.#fetchKnight(origin, position, length);
    return { patches: this.#large.patches, length, knight: this.#large.knight };
  }

  /**
   * One request at a time, or a drag would cancel each before it was answered.
   * @param {Origin} origin
   */
  #fetchPatch({ source, options }) {
    const [app, large] = [this.#app, this.#large];
    large.window ??= { ...app.board.wanted, zoomed: app.board.zoomed };
    const { rows, cols, zoomed } = large.window;
    const manner = { ...options, quiet: true, bulky: true };
    /** @type {Patch | undefined} */
    const patch = app.want("showing.view", { source, rows, cols }, manner).value;
    if (!patch) return;
    large.window = null;
    if (patch === large.patches.at(-1)) return;
    large.patches = zoomed ? [...large.patches.slice(0, 1), patch] : [patch];
    app.redraw();
  }

  /**
   * Likewise, or quick playback would.
   * @param {Origin} origin @param {number} position @param {number} length
   */
  #fetchKnight({ source, options }, position, length) {
    const [app, large] = [this.#app, this.#large];
    large.batch ||= position - ((position - 1) % SQUARES_A_BATCH);
    const first = large.batch;
    const last = Math.min(length, first + SQUARES_A_BATCH - 1);
    /** @type {{squares: Square[]} | undefined} */
    const batch = app.want(
      "showing.squares",
      { source, first, last },
      { ...options, quiet: true },
    ).value;
    if (!batch) return;
    large.batch = 0;
    const nearest = Math.min(last, Math.max(first, position));
    large.knight = batch.squares[nearest - first];
    if (nearest !== position) app.redraw();
  }
}

/**
 * A timeline whose end is the link with no `step`.
 * @param {App} app @param {number} length @returns {Timeline}
 */
export function walk(app, length) {
  const { state } = app;
  const position = Math.min(length, Number(app.link.step) || (state.playing ? 1 : length));
  /** @param {number} to */
  const seek = (to) => (to < length ? app.stepTo(String(to)) : app.stepTo("", { playing: false }));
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
    /** The first move of the batch that has been asked for, or 0. */
    batch: 0,
    /** The patch that has been asked for. */
    window: /** @type {(Omit<Patch, "numbers"> & {zoomed: boolean}) | null} */ (null),
  };
}
