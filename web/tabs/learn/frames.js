// Python keeps the trace of the search. This fetches the frame to show, and moves through them.

import { only } from "../../app/link.js";
import { prepared } from "../../engine/prepared.js";
import { jumpTo } from "../../ui/playback.js";
import { LEARN } from "./state.js";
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

/** @typedef {{search: Strategy, name: string, args: object, request: Request<Frame, Frame>, frame?: Frame}} Moment */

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
    const search = { ...searchOf(app, strategyOf(app)), ...only(app.link, ["start", "moves"]) };
    const name = JSON.stringify(search);
    const heat = app.part(LEARN).heatOf === name && app.link.part !== "rule";
    const jump = app.isUnread ? null : state.jump;
    const args = { ...search, heat, step: Number(app.link.step), jump };
    /** @type {Request<Frame, Frame>} */
    const request = app.want("searching.step", args, {
      quiet: Boolean(jump?.limit),
      lastPartOnly: true,
      patience: patienceOf(search),
    });
    return { search, name, args, request, frame: this.#newest(name, request) };
  }

  /** A jump, Stop or the end of the search leaves it on another step than the link's. */
  follow() {
    const app = this.#app;
    const { args, request, frame } = this.current();
    const isDone = request.status === "done";
    if (request.error) app.stopPlaying();
    if (!frame || !(isDone || request.status === "stopped")) return;
    const hasJumped = app.state.jump && !app.isUnread;
    if (!hasJumped && frame.step === Math.max(Number(app.link.step), frame.chart.first)) return;
    if (isDone)
      app.requests.keep("searching.step", { ...args, step: frame.step, jump: null }, frame);
    const isOver = !isDone || frame.action === "found" || frame.last;
    app.stepTo(String(frame.step), { jump: null, ...(isOver && { playing: false }) });
  }

  /** @param {string} search @param {Request<Frame, Frame>} request */
  #newest(search, { value, parts, error }) {
    const before = search === this.#search && !this.#app.isHeld ? this.#shown : undefined;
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
    target: state.jump ? step : Math.max(chart.first, Number(app.link.step)),
    length: chart.furthest,
    limit: goesOn ? prepared.limits.step : step,
    unfinished: chart.goes_on,
    atEnd: last,
    seek: (to) => app.adjust({ step: to > chart.first ? String(to) : "" }),
    advance(steps) {
      if (!app.state.jump)
        app.headFor({ to: "tour", ...(steps < Infinity && { limit: step + steps }) });
    },
    toLast: () => action === "found" || jumpTo(app, "tour"),
  };
}
