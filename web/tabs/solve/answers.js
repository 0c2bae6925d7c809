// What Solve says of a result.

import { html, nothing } from "lit-html";
import { only, PUZZLE_KEYS } from "../../app/link.js";
import { button, linkTo } from "../../ui/controls.js";
import { features } from "../../ui/tour.js";

/** @import { App } from "../../app/app.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @import { Cost, Result, Tour } from "../../types.js" */

/** @param {App} app @param {Result} result @param {() => void} tryLonger @returns {Answer} */
export function answerOf(app, result, tryLonger) {
  const { words, setup, state } = app;
  const { status, tour, reason } = result;
  const square = setup.start ?? "";
  if (status === "slow") return slowAnswer(app, tour);
  if (tour) {
    const kind = state.link.n ? "nth" : tour.closed ? "closed" : "open";
    return {
      headline: words.t(`solve.${kind}`, { square, n: Number(state.link.n) }),
      lines: [describe(app, result, tour), state.link.n && words.say(cost(app)?.sentence)],
      more: features(app, tour),
    };
  }
  const lines = [words.say(reason)];
  if (status === "impossible") {
    const key =
      state.link.style === "symmetric" ? "noSymmetric" : state.link.closed ? "noClosed" : "none";
    return { headline: words.t(`solve.${key}`, { square }), lines, tone: "bad" };
  }
  const more = html`<div class="row">${button("longer", words.t("solve.keepTrying"), tryLonger)}</div>`;
  return { headline: words.t("solve.gaveUp"), lines, more };
}

/** @param {App} app @param {Tour} best @returns {Answer} */
export function improvingAnswer(app, best) {
  const { words } = app;
  return {
    headline: words.t("solve.improving"),
    lines: [words.t("solve.improvingDetail")],
    more: features(app, best),
  };
}

/** Plain backtracking would run out of budget, so it was not run. @param {App} app @param {Tour | null} tour @returns {Answer} */
function slowAnswer(app, tour) {
  const { words, state } = app;
  const question = only(state.link, [...PUZZLE_KEYS, "method", "order", "rate"]);
  return {
    headline: words.t("slow.headline"),
    lines: [words.say(cost(app)?.sentence), words.t("slow.shown")],
    more: html`<p class="row">
        ${linkTo(app, { ...question, mode: "search", part: "starts" }, words.t("slow.everyStart"))}
        ${linkTo(app, { ...question, mode: "search", step: "1000" }, words.t("slow.why"))}
      </p>
      ${tour ? features(app, tour) : nothing}`,
  };
}

/** @param {App} app @returns {Cost | undefined} */
function cost(app) {
  const question = only(app.state.link, [...PUZZLE_KEYS, "order", "moves", "n", "rate"]);
  return app.want("estimate", question, { quiet: true }).value;
}

/** @param {App} app @param {Result} result @param {Tour} tour */
function describe({ words, state }, { method, pushes, pops }, { length, end, closed }) {
  if (length === 1) return words.t("solve.single");
  const keptAtStop = method === "given" && state.link.style.startsWith("few_");
  const how = words.t(keptAtStop ? "found.stopped" : `found.${method}`, { pushes, pops });
  return words.t(closed ? "solve.endsClosed" : "solve.ends", { size: length, end, how });
}
