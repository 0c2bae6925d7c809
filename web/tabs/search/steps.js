// Step by step. Python keeps the trace of the search; this shows one frame of it.

import { html, nothing } from "lit-html";
import { only } from "../../app/link.js";
import { prepared } from "../../engine/prepared.js";
import { answerCard } from "../../ui/answer.js";
import { button } from "../../ui/controls.js";
import { countMark } from "../../ui/marks.js";
import { jumpTo } from "../../ui/playback.js";
import { deadBranch } from "./dead-branch.js";
import { exportsOf } from "./exports.js";
import { candidateMarks, machineCard } from "./machine.js";
import { patienceOf, searchFailure, searchOf, strategyOf } from "./strategy.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Shown, Timeline } from "../../app/tabs.js" */
/** @import { Scene } from "../../board/scene.js" */
/** @import { Reason, Square, Tour } from "../../types.js" */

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
 * @property {{square: Square, direction: string, weight: number | null, tried: boolean}[]} candidates
 * @property {"push" | "dead_end" | "retreat" | "found" | "exhausted"} action
 * @property {Reason} why
 * @property {Tour | null} tour
 * @property {[Square, number][] | null} visits
 * @property {string} printed By the user's rule.
 * @property {Chart} chart
 *
 * @typedef {{first: number, furthest: number, goes_on: boolean, interval: number, depths: number[]}} Chart
 */

export class Steps {
  #app;
  /** It stays on show until the next one of the same search arrives. @type {{search: string, frame: Frame} | null} */
  #shown = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  get printed() {
    return this.#shown?.frame.printed ?? "";
  }

  /** @param {boolean} withMachine Whether there is room for the stack and the pseudocode. @returns {Shown} */
  show(withMachine) {
    const app = this.#app;
    const { state, words } = app;
    const search = { ...searchOf(app, strategyOf(app)), ...only(state.link, ["start", "moves"]) };
    const { request, frame } = this.#fetch(search);
    if (!frame) return { scene: {}, cards: answerCard(app, searchFailure(app, request)) };

    const { action, route, candidates } = frame;
    const square =
      (action === "push" ? candidates.find(({ tried }) => !tried)?.square : route.at(-1)) ?? "";
    const headline = words.t(`action.${action}`, { square });
    const branch = deadBranch(
      app,
      frame,
      request.status === "done" && !state.playing && !state.jump,
    );
    const scene = sceneOf(app, frame);
    scene.marks?.push(...branch.marks);
    const timeline = this.#timeline(frame);
    const answer = answerCard(app, {
      headline,
      lines: [words.say(frame.why)],
      tone: action === "found" ? "won" : action === "push" ? "" : "bad",
      more: counters(app, frame),
    });
    return {
      scene,
      timeline,
      cards: html`${answer}
        ${withMachine ? html`${machineCard(app, frame, timeline, branch)} ${exportsOf(app, search, frame, headline)}` : nothing}`,
    };
  }

  /** @param {ReturnType<typeof searchOf>} search */
  #fetch(search) {
    const app = this.#app;
    const { state } = app;
    const jump = state.reading ? null : state.jump;
    const step = Number(state.link.step);
    const args = { ...search, heat: Boolean(state.on.heat), step, jump };
    const options = {
      quiet: Boolean(jump?.limit),
      lastPartOnly: true,
      patience: patienceOf(search),
    };
    /** @type {Request<Frame, Frame>} */
    const request = app.want("step", args, options);

    const key = JSON.stringify(search);
    const before =
      this.#shown?.search === key && !app.held && !request.error ? this.#shown.frame : undefined;
    const latest = request.value ?? request.parts[0] ?? before;
    // An answer that was kept from earlier knows less of the search than has been seen since.
    const frame =
      latest && before && before.chart.furthest > latest.chart.furthest
        ? { ...latest, chart: before.chart }
        : latest;
    this.#shown = frame ? { search: key, frame } : null;

    const arrived = request.value && (jump || request.value.step < step);
    if (frame && (arrived || request.status === "stopped")) {
      if (request.value)
        app.requests.keep("step", { ...args, step: frame.step, jump: null }, frame);
      if (!request.value || frame.action === "found" || frame.last) state.playing = false;
      state.jump = null;
      app.amend({ step: String(frame.step) });
    }
    if (request.error) state.playing = false;
    return { request, frame };
  }

  /** @param {Frame} frame @returns {Timeline} */
  #timeline({ step, last, action, chart }) {
    const app = this.#app;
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
}

/** @param {App} app @param {Frame} frame */
function counters(app, { route, pushes, pops, last }) {
  const { words } = app;
  const figures = Object.entries({ depth: route.length, pushes, pops }).map(
    ([name, count]) =>
      html`<div><dt>${words.t(`search.${name}`)}</dt><dd id=${name}>${words.value(count)}</dd></div>`,
  );
  const jumps = ["dead_end", "tour"].map((to) =>
    button(`jump-${to}`, words.t(`jump.${to}`), () => jumpTo(app, to), { disabled: last }),
  );
  return html`<div class="row"><dl id="counters">${figures}</dl><span class="row last">${jumps}</span></div>`;
}

/** @param {App} app @param {Frame} frame @returns {Partial<Scene>} */
function sceneOf({ words, state }, frame) {
  const { route, visits, action } = frame;
  if (visits) {
    const most = Math.max(...visits.map(([, count]) => count));
    return {
      knight: null,
      marks: visits.map(([square, count]) => countMark(words, square, count, most, "cell.visits")),
    };
  }
  const closed = action === "found" && Boolean(state.link.closed);
  return {
    route,
    position: route.length,
    knight: route.at(-1) ?? null,
    closed,
    view: "both",
    marks: candidateMarks(words, frame),
  };
}
