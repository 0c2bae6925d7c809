// Python keeps the trace of the search. This fetches the frame to show, and moves through them.

import { only } from "../../app/link.js";
import { prepared } from "../../engine/prepared.js";
import { jumpTo } from "../../ui/playback.js";
import { patienceOf, searchOf, strategyOf } from "./strategy.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Timeline } from "../../app/tabs.js" */
/** @import { Reason, Square, Tour } from "../../types.js" */
/** @import { Strategy } from "./strategy.js" */

/**
 * One step of the stack search.
 * @typedef {object} Frame
 * @property {number} step
 * @property {boolean} last
 * @property {number} pushes
 * @property {number} pops
 * @property {Square[]} route
 * @property {string} moves
 * @property {Square | null} popped
 * @property {string} last_tried The direction, from the top of the stack. "0" for none yet.
 * @property {Candidate[]} candidates
 * @property {"push" | "dead_end" | "retreat" | "found" | "exhausted"} action
 * @property {Reason} why
 * @property {Tour | null} tour
 * @property {[Square, number][] | null} visits
 * @property {string} printed By the user's rule.
 * @property {Chart} chart
 */

/**
 * @typedef {object} Chart The depth at step `first`, and every `interval` steps from there.
 * @property {number} first
 * @property {number} furthest
 * @property {boolean} goes_on
 * @property {number} interval
 * @property {number[]} depths
 */

/**
 * @typedef {object} Candidate
 * @property {Square} square
 * @property {string} direction
 * @property {number | null} weight Only if the method looks at weights.
 * @property {boolean} tried
 */

/** @typedef {{search: Strategy, request: Request<Frame, Frame>, frame?: Frame}} Moment */

export class Frames {
  #app;
  #search = "";
  /** It stays on show until the next one of the same search arrives. @type {Frame | undefined} */
  #shown;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @returns {Moment} */
  current() {
    const app = this.#app;
    const { state } = app;
    const search = { ...searchOf(app, strategyOf(app)), ...only(state.link, ["start", "moves"]) };
    const jump = state.reading ? null : state.jump;
    const step = Number(state.link.step);
    const name = JSON.stringify(search);
    // The heat map hides the knight, so it is kept to the search and the part it was asked for.
    if (name !== this.#search || state.link.part === "rule") state.on.heat = false;
    const args = { ...search, heat: Boolean(state.on.heat), step, jump };
    /** @type {Request<Frame, Frame>} */
    const request = app.want("step", args, {
      quiet: Boolean(jump?.limit),
      lastPartOnly: true,
      patience: patienceOf(search),
    });
    const frame = this.#newest(name, request);

    // A jump, Stop or the end of the search leaves it on another step than the link's.
    const isOver = request.status === "done" || request.status === "stopped";
    if (frame && isOver && (jump || frame.step !== Math.max(step, frame.chart.first))) {
      const isDone = request.status === "done";
      if (isDone) app.requests.keep("step", { ...args, step: frame.step, jump: null }, frame);
      if (!isDone || frame.action === "found" || frame.last) state.playing = false;
      state.jump = null;
      app.amend({ step: String(frame.step) });
    }
    if (request.error) state.playing = false;
    return { search, request, frame };
  }

  /** @param {string} search @param {Request<Frame, Frame>} request */
  #newest(search, { value, parts, error }) {
    const before = search === this.#search && !this.#app.held ? this.#shown : undefined;
    let frame = error ? undefined : (value ?? parts[0] ?? before);
    // An answer that was kept from earlier knows less of the search than has been seen since.
    if (frame && before && before.chart.furthest > frame.chart.furthest)
      frame = { ...frame, chart: before.chart };
    [this.#search, this.#shown] = [search, frame];
    return frame;
  }
}

/** @param {App} app @param {Frame} frame @returns {Timeline} */
export function timelineOf(app, { step, last, action, chart }) {
  const { state } = app;
  const goesOn = !last || chart.furthest > step;
  return {
    position: step,
    target: state.jump ? step : Math.max(chart.first, Number(state.link.step)),
    length: chart.furthest,
    limit: goesOn ? prepared.limits.step : step,
    unfinished: chart.goes_on,
    atEnd: last,
    seek: (to) => app.amend({ step: to > chart.first ? String(to) : "" }),
    advance(steps) {
      state.jump ??= steps === Infinity ? { to: "tour" } : { to: "tour", limit: step + steps };
      app.redraw();
    },
    toLast: () => action === "found" || jumpTo(app, "tour"),
  };
}
