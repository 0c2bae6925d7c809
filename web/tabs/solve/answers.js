// What Solve says of a result.

import { html } from "lit-html";
import { only, PUZZLE_KEYS } from "../../app/link.js";
import { button, linkTo } from "../../ui/controls.js";
import { rateRow, whySoLong } from "../../ui/cost.js";
import { features } from "../../ui/tour.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @import { Cost, Result, Tour } from "../../types.js" */

/** @param {App} app @param {Result} result @param {Tour} tour @returns {Answer} */
export function tourAnswer(app, result, tour) {
  const { n } = app.link;
  const shape = tour.closed ? "solve.closed" : "solve.open";
  return {
    headline: app.words.t(n ? "solve.nth" : shape, { square: tour.start, n: Number(n) }),
    lines: [
      describe(app, result, tour),
      ...(tour.features?.remarks ?? []).map((each) => app.words.say(each)),
    ],
  };
}

/** @param {App} app @param {Result} result @param {() => void} tryLonger @returns {Answer} */
export function noTourAnswer({ words, setup, link }, { status, reason }, tryLonger) {
  const lines = [words.say(reason)];
  if (status === "gave_up") {
    const longer = button("longer", words.t("solve.keepTrying"), tryLonger);
    return { headline: words.t("solve.gaveUp"), lines, more: html`<p class="row">${longer}</p>` };
  }
  const { style, closed } = link;
  const shape = closed ? "solve.noClosed" : "solve.none";
  const key = style === "symmetric" ? "solve.noSymmetric" : shape;
  return { headline: words.t(key, { square: setup.start ?? "" }), lines, tone: "bad" };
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

/**
 * Plain backtracking would run out of budget, so it was not run.
 * @param {App} app @param {Request<Cost>} cost @returns {Answer}
 */
export function slowAnswer(app, cost) {
  const { words } = app;
  const question = only(app.link, [...PUZZLE_KEYS, "method", "order", "rate"]);
  const search = { ...question, mode: "search" };
  return {
    headline: words.t("slow.headline"),
    lines: [words.say(cost.value?.sentence), words.t("slow.shown")],
    more: html`${rateRow(app)}
      <ul class="links">
        <li>${linkTo(app, { ...search, part: "starts" }, words.t("slow.everyStart"))}</li>
        <li>${whySoLong(app)}</li>
      </ul>`,
  };
}

/** Plain backtracking's work up to the tour on show. @param {App} app @returns {Request<Cost>} */
export function costOf(app) {
  const question = only(app.link, [...PUZZLE_KEYS, "order", "moves", "n", "rate"]);
  return app.want("estimating.estimate", question, { quiet: true });
}

/** @param {App} app @param {Result} result @param {Tour} tour */
function describe({ words }, { method, pushes, pops }, { length, end, closed }) {
  if (length === 1) return words.t("solve.single");
  const how = method === "given" ? "" : words.t(`found.${method}`, { pushes, pops });
  return words.t(closed ? "solve.endsClosed" : "solve.ends", { size: length, end, how });
}
