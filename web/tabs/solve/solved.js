// Asking for the tour, and showing whatever has come of it so far.

import { only, PUZZLE_KEYS } from "../../app/link.js";
import { preparedResult } from "../../app/prepared.js";
import { unanswered } from "../../ui/answer.js";
import { illustration, ruledOut } from "../../ui/marks.js";
import { costOf, improvingAnswer, noTourAnswer, slowAnswer, tourAnswer } from "./answers.js";

/** @import { App } from "../../app/app.js" */
/** @import { QuestionKey } from "../../app/link.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Player } from "../../ui/player.js" */
/** @import { Result, Tour } from "../../types.js" */
/** @import { Outcome } from "./index.js" */

/** @type {QuestionKey[]} */
const ASKED = [...PUZZLE_KEYS, "method", "order", "ties", "style", "seed", "n", "moves"];

/** @param {App} app @param {Player} player @returns {Outcome} */
export function solved(app, player) {
  const { state, words, setup } = app;
  const question = only(state.link, ASKED);
  const key = JSON.stringify(question);
  // "Keep trying" raises the budget of one question only.
  const raised = app.work("budget", { key: "", steps: 0 });
  const source = { ...question, max_steps: raised.key === key ? raised.steps : null };

  const prepared = app.held ? undefined : preparedResult(state.link);
  /** @type {Request<Result, Tour>} */
  const request = app.want("solve", source, { quiet: Boolean(prepared), lastPartOnly: true });
  if (request.value) markFirstAnswer();
  const result = request.value ?? prepared;
  const crosses = { ruledOut: ruledOut(app) };

  if (!result) {
    const [best] = request.parts;
    if (best && request.status !== "failed") return improving(app, best, request);
    const working = words.t("solve.working", { square: setup.start ?? "" });
    const waiting = request.status === "waiting" && !state.flaw;
    return { answer: unanswered(app, request, working), waiting, scene: crosses };
  }

  const { tour, reason } = result;
  if (!tour) {
    state.playing = false;
    const tryLonger = () => {
      state.work.budget = { key, steps: result.budget * 10 };
      app.redraw();
    };
    const scene = { ...crosses, ...(reason && illustration(words, reason)) };
    return { answer: noTourAnswer(app, result, tryLonger), result, scene };
  }

  const origin = { source };
  const { scene, timeline } = player.show(tour, origin);
  const cost = result.status === "slow" ? costOf(app) : null;
  return {
    answer: cost ? slowAnswer(app, tour, cost) : tourAnswer(app, result, tour),
    waiting: cost?.status === "waiting",
    result,
    origin,
    timeline,
    // A finished tour is a picture, with nothing else on it.
    scene: scene.finished ? scene : { ...crosses, ...scene },
  };
}

/** @param {App} app @param {Tour} best @param {Request<Result>} request @returns {Outcome} */
function improving(app, best, { status }) {
  const { state } = app;
  // Stop keeps the best so far, and as moves, so that the link keeps it too.
  if (status === "stopped") app.show({ ...state.link, moves: best.moves ?? "" }, false);
  state.playing = false;
  const scene = { route: best.squares, position: best.length, closed: best.closed, finished: true };
  return { answer: improvingAnswer(app, best), waiting: true, scene };
}

/** The start-up benchmark reads this mark. */
function markFirstAnswer() {
  if (!performance.getEntriesByName("python-answered").length) performance.mark("python-answered");
}
