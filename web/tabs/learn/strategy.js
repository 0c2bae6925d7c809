// Which search is on show: a built-in method, or the user's own rule.

import { only } from "../../app/link.js";
import { EngineError, InputError } from "../../engine/client.js";
import { prepared } from "../../engine/prepared.js";
import { unanswered } from "../../ui/answer.js";
import { ruleOf } from "./state.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @typedef {{method: string, ties: string, rule: string | null}} Strategy */

/** A rule that takes longer than this over a few steps is taken to be looping. */
const RULE_PATIENCE_MS = 2500;

/** @param {App} app @returns {Strategy} */
export function strategyOf(app) {
  const { link } = app;
  if (link.method === "own") return ownStrategy(app);
  const method = link.method === "auto" ? "warnsdorff" : link.method;
  return {
    method,
    ties: prepared.choices.weighed_methods.includes(method) ? link.ties : "first",
    rule: null,
  };
}

/** @param {App} app @returns {Strategy} */
export function ownStrategy(app) {
  return { method: "own", ties: "first", rule: ruleOf(app).running };
}

/** The search, less its start. @param {App} app @param {Strategy} strategy */
export function searchOf(app, strategy) {
  return { ...only(app.link, ["board", "holes", "end", "closed", "order"]), ...strategy };
}

/** @param {Strategy} strategy */
export function patienceOf({ rule }) {
  return rule === null ? undefined : RULE_PATIENCE_MS;
}

/** @param {Words} words @param {Strategy} strategy */
export function nameOf(words, { method, ties }) {
  const name = words.t(`method.${method}`);
  if (!prepared.choices.weighed_methods.includes(method)) return name;
  return words.t("method.withTies", { method: name, ties: words.t(`ties.${ties}`) });
}

/** What the user's rule did wrong, if it is to blame. @param {unknown} error */
export function ruleFault(error) {
  return error instanceof InputError && error.reason.code.startsWith("rule.") ? error.reason : null;
}

/**
 * Why a search has no answer. Only the rule's own faults are blamed on it.
 * @param {App} app @param {Strategy} strategy @param {Request<unknown>} request
 * @returns {Answer}
 */
export function searchFailure(app, { rule }, request) {
  const { words } = app;
  const { error } = request;
  const isEndless = rule !== null && error instanceof EngineError && error.fault === "stuck";
  const why = isEndless ? words.t("rule.endless") : words.say(ruleFault(error));
  if (!why) return unanswered(app, request);
  return { headline: words.t("rule.failed"), lines: [why], tone: "bad" };
}
