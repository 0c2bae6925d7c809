// Help in a game: which moves can still finish, a warning, and the way back or on from a lost one.

import { gameOf } from "./game.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @import { Rescue, Square } from "../../types.js" */

/**
 * @typedef {"hint" | "rewind" | "finish" | "rewound" | "finished" | "won"} Topic
 * @typedef {{square: Square, status: "found" | "impossible" | "gave_up"}} Verdict
 * @typedef {Partial<Answer> & {verdicts?: Verdict[], request?: Request<unknown>}} Advice
 */

/**
 * What was asked for, or has just happened. It holds until the position changes.
 * @param {App} app @param {Topic} topic @param {object} values
 */
export function bringUp(app, topic, values = {}) {
  app.state.work.advice = { game: JSON.stringify(gameOf(app)), topic, values };
  app.requests.retry();
}

/** @param {App} app @returns {{topic: Topic | null, values: any}} */
export function topicOf(app) {
  const advice = app.work("advice", { game: "", topic: null, values: {} });
  if (advice.game !== JSON.stringify(gameOf(app))) advice.topic = null;
  return advice;
}

/** @param {App} app @returns {Advice} */
export function advise(app) {
  const { topic, values } = topicOf(app);
  if (topic === "hint") return hint(app);
  if (topic === "rewind" || topic === "finish") return recover(app, topic === "finish");
  if (topic === "rewound") return { lines: [wentBack(app.words, values)] };
  if (!app.state.on.warn) return {};
  const { value } = rescue(app, true);
  return value && value.length <= app.state.link.moves.length ? lost(app.words, value) : {};
}

/** @param {Words} words @param {{length: number, dropped: number, certain: boolean}} values */
export function wentBack(words, { length, dropped, certain }) {
  return words.t(certain ? "play.wentBack" : "play.wentBackUnsure", { length, dropped });
}

/** @param {App} app @returns {Advice} */
function hint(app) {
  /** @type {Request<{moves: Verdict[]}>} */
  const request = app.want("judge", gameOf(app));
  const verdicts = request.value?.moves;
  if (!verdicts) return { request };
  const [good, undecided] = ["found", "gave_up"].map(
    (status) => verdicts.filter((move) => move.status === status).length,
  );
  if (good || undecided) {
    const sentence = undecided ? "hint.undecided" : "hint.decided";
    return {
      verdicts,
      lines: [app.words.t(sentence, { good, undecided, count: verdicts.length })],
    };
  }
  const why = rescue(app, false);
  return why.value
    ? { verdicts, ...lost(app.words, { ...why.value, certain: true }) }
    : { verdicts, request: why };
}

/**
 * Go back to the last good move, and perhaps on from there to the end.
 * @param {App} app @param {boolean} finishing @returns {Advice}
 */
function recover(app, finishing) {
  const request = rescue(app, false);
  if (!request.value) return { request };
  const { length, certain, tour } = request.value;
  const { moves } = app.state.link;
  const dropped = moves.length + 1 - length;
  if (!tour) return lost(app.words, request.value);
  if (!finishing && !dropped) return { lines: [app.words.t("play.stillGood")] };

  app.amend(
    finishing
      ? { moves: tour.moves ?? "", step: String(length) }
      : { moves: moves.slice(0, length - 1) },
  );
  app.state.playing = finishing;
  bringUp(app, finishing ? "finished" : "rewound", { length, dropped, certain });
  return {};
}

/** @param {App} app @param {boolean} quiet @returns {Request<Rescue>} */
function rescue(app, quiet) {
  return app.want("rescue", gameOf(app), { quiet });
}

/** @param {Words} words @param {Rescue} rescued @returns {Advice} */
function lost(words, { certain, why }) {
  if (!certain) return { lines: [words.t("play.undecided")] };
  const lines = why ? [words.t("play.lostStart"), words.say(why)] : [words.t("play.lostDetail")];
  return { headline: words.t("play.lost"), lines, tone: "bad" };
}
