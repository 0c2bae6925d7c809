// Help in a game: which moves can still finish, a warning, and the way back or on from a lost one.

import { waysBack } from "./controls.js";
import { adviceOf, gameOf, PLAY } from "./state.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @import { Rescue, Square } from "../../types.js" */

/**
 * @typedef {{square: Square, status: "found" | "impossible" | "gave_up"}} Verdict
 * @typedef {Partial<Answer> & {verdicts?: Verdict[], request?: Request<unknown>}} Advice
 */

/** A hopeless start is explained without being asked about. @param {App} app @returns {Advice} */
export function advise(app) {
  const { topic, rewound } = adviceOf(app) ?? {};
  const { moves } = app.link;
  if (topic === "hint") return hint(app);
  if (topic === "rewind" || topic === "finish") return whyNotRecovered(app);
  if (rewound) return { lines: [wentBack(app.words, rewound)] };
  if (moves && !app.part(PLAY).warns) return {};
  const { value } = rescue(app, true);
  return value && value.length <= moves.length ? lost(app, value) : {};
}

/** @param {Words} words @param {{length: number, dropped: number, certain: boolean}} values */
export function wentBack(words, { length, dropped, certain }) {
  return words.t(certain ? "play.wentBack" : "play.wentBackUnsure", { length, dropped });
}

/** @param {App} app @returns {Advice} */
function hint(app) {
  /** @type {Request<{moves: Verdict[]}>} */
  const request = app.want("playing.judge", gameOf(app));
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
    ? { verdicts, ...lost(app, { ...why.value, certain: true }) }
    : { verdicts, request: why };
}

/** @param {App} app @returns {Advice} */
function whyNotRecovered(app) {
  const request = rescue(app, false);
  if (!request.value) return { request };
  return request.value.tour ? { lines: [app.words.t("play.stillGood")] } : lost(app, request.value);
}

/** @param {App} app @param {boolean} quiet @returns {Request<Rescue>} */
export function rescue(app, quiet) {
  return app.want("playing.rescue", gameOf(app), { quiet });
}

/** @param {App} app @param {Rescue} rescued @returns {Advice} */
function lost(app, { certain, why }) {
  const { words } = app;
  if (!certain) return { lines: [words.t("play.undecided")] };
  if (!why)
    return {
      headline: words.t("play.lost"),
      lines: [words.t("play.lostDetail")],
      tone: "bad",
      more: waysBack(app),
    };
  const lines = [words.say(why), words.t(app.link.moves ? "play.lostStart" : "play.otherStart")];
  return { headline: words.t("play.hopeless"), lines, tone: "bad" };
}
