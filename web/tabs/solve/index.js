// The Solve tab: one tour on the board, or the reason why there is none.

import { html, nothing } from "lit-html";
import { only, PUZZLE_KEYS } from "../../app/link.js";
import { preparedResult } from "../../app/prepared.js";
import { answerCard, unanswered } from "../../ui/answer.js";
import { disclosure } from "../../ui/controls.js";
import { quickTests } from "../../ui/cost.js";
import { illustration, ruledOut } from "../../ui/marks.js";
import { Player } from "../../ui/player.js";
import { exportRows } from "../../ui/tour.js";
import { answerOf, improvingAnswer } from "./answers.js";
import { countCard, countsOnBoard } from "./count.js";
import { examplesCard } from "./examples.js";
import { questionCard } from "./form.js";
import { galleryCard } from "./gallery.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Shown, Tab } from "../../app/tabs.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @import { Origin } from "../../ui/player.js" */
/** @import { Result, Tour } from "../../types.js" */

/** @typedef {Omit<Shown, "cards"> & {answer: Answer, result?: Result, origin?: Origin}} Outcome */

export const parts = ["blank", "counts"];
export const needsStart = true;
export const playsAtOnce = true;

/** @type {Tab["arriving"]} */
export function arriving({ left, asked }) {
  return asked ? { ...(left && only(left, ["method", "ties", "rate"])), ...asked } : { ...left };
}

/** @param {App} app */
export function mount(app) {
  const player = new Player(app);
  const show = () => {
    const { part } = app.state.link;
    /** @type {Outcome} */
    const outcome =
      part === "counts" ? countsOnBoard(app) : part === "blank" ? blank(app) : solved(app, player);
    const { answer, result, origin, scene } = outcome;
    const howMany = disclosure(app, "count", app.words.t("count"));
    return {
      ...outcome,
      /** @param {import("../../types.js").Square} square */
      pick(square) {
        app.ask({ start: String(square), part: "", step: "" });
        app.state.playing = true;
      },
      cards: html`
        ${answerCard(app, answer)} ${questionCard(app, Boolean(scene.ruledOut?.length))}
        ${result?.status === "slow" ? quickTests(app) : nothing} ${galleryCard(app, result)}
        ${app.state.on.gallery || result?.status === "slow" ? nothing : examplesCard(app)}
        ${exportRows(app, app.setup, result?.tour ?? null, origin, howMany)} ${countCard(app)}`,
    };
  };
  return { show, leave() {} };
}

/** After Restart. Play asks the question again. @param {App} app @returns {Outcome} */
function blank(app) {
  const again = () => app.ask({ part: "" });
  return {
    answer: { headline: app.words.t("idle"), lines: [app.words.t("idle.detail")] },
    scene: { knight: null, start: null, ruledOut: ruledOut(app) },
    timeline: { position: 0, length: 0, atEnd: true, seek: again, advance() {} },
  };
}

/** @param {App} app @param {Player} player @returns {Outcome} */
function solved(app, player) {
  const { state, words, setup } = app;
  const question = only(state.link, [
    ...PUZZLE_KEYS,
    "method",
    "order",
    "ties",
    "style",
    "seed",
    "n",
    "moves",
  ]);
  const raised = app.work("budget", { question: "", steps: 0 });
  const source = {
    ...question,
    max_steps: raised.question === JSON.stringify(question) ? raised.steps : null,
  };
  const ready = app.held ? undefined : preparedResult(state.link);
  /** @type {Request<Result, Tour>} */
  const request = app.want("solve", source, { quiet: Boolean(ready), lastPartOnly: true });
  const result = request.value ?? ready;
  const scene = { ruledOut: ruledOut(app) };
  if (request.value && !performance.getEntriesByName("python-answered").length) {
    performance.mark("python-answered");
  }

  const [best] = request.parts;
  if (!result && best) {
    // Stop keeps the best so far, and as moves, so that the link keeps it too.
    if (request.status === "stopped") app.show({ ...state.link, moves: best.moves ?? "" }, false);
    state.playing = false;
    const { squares: route, length: position, closed } = best;
    return {
      answer: improvingAnswer(app, best),
      scene: { route, position, closed, finished: true },
    };
  }
  if (!result) {
    return {
      answer: unanswered(app, request, words.t("solve.working", { square: setup.start ?? "" })),
      scene,
    };
  }

  const tryLonger = () => {
    state.work.budget = { question: JSON.stringify(question), steps: result.budget * 10 };
    app.redraw();
  };
  const answer = answerOf(app, result, tryLonger);
  if (!result.tour) {
    state.playing = false;
    return {
      answer,
      result,
      scene: { ...scene, ...(result.reason && illustration(words, result.reason)) },
    };
  }
  const origin = { source };
  const walked = player.show(result.tour, origin);
  // A finished tour is a picture, with nothing else on it.
  return {
    answer,
    result,
    origin,
    ...walked,
    scene: { ...(walked.scene.finished ? {} : scene), ...walked.scene },
  };
}
