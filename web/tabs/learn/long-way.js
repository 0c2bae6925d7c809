// While plain backtracking heads for a tour that is out of reach, the page says so.

import { html } from "lit-html";
import { only, PUZZLE_KEYS } from "../../app/link.js";
import { linkTo } from "../../ui/controls.js";
import { rateOf } from "../../ui/cost.js";

/** @import { App } from "../../app/app.js" */
/** @import { Cost } from "../../types.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @import { Frame } from "./frames.js" */
/** @import { Strategy } from "./strategy.js" */

/** More pushes than anyone will sit and watch. */
const TOO_MANY = 10_000_000;

/**
 * What to say in place of the step's own sentence, if anything.
 * @param {App} app @param {Strategy} search @param {Frame} frame
 * @returns {Partial<Answer>}
 */
export function longWay(app, { method }, frame) {
  const { words, state } = app;
  if (method !== "backtrack" || state.jump?.to !== "tour" || state.jump.limit) return {};
  const question = only(app.link, [...PUZZLE_KEYS, "order", "moves", "rate"]);
  /** @type {Cost | undefined} */
  const cost = app.want("estimating.estimate", question, { quiet: true }).value;
  if (!cost || Number(cost.pushes) - frame.pushes < TOO_MANY) return {};

  const time = words.t("far.time", { time: cost.time, rate: rateOf(app) });
  if (cost.status !== "found") return { headline: words.t("far.none"), lines: [time], tone: "bad" };
  const tour = linkTo(app, { ...question, method }, words.t("far.show"));
  return { headline: words.t("far"), lines: [html`${time} ${tour}`], tone: "bad" };
}
