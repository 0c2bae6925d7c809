// Which search is on show: a built-in method, or the user's own rule.

import { only } from "../../app/link.js";
import { recall } from "../../app/storage.js";
import { Fault } from "../../engine/client.js";
import { prepared } from "../../engine/prepared.js";
import { unanswered } from "../../ui/answer.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @typedef {{method: string, ties: string, rule: string | null}} Strategy */

/** A rule that takes longer than this over a few steps is taken to be looping. */
const RULE_PATIENCE_MS = 2500;

/**
 * `code` is what the editor holds. It takes the place of `running` when the editor is left, so
 * that half a line is never run.
 * @param {App} app
 */
export function ruleOf(app) {
  const code = recall("rule") ?? app.words.t("rule.template");
  return app.work("rule", { code, running: code });
}

/** @param {App} app @returns {Strategy} */
export function strategyOf(app) {
  const { link, ownRule } = app.state;
  if (ownRule) return ownStrategy(app);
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
  return { ...only(app.state.link, ["board", "holes", "end", "closed", "order"]), ...strategy };
}

/** @param {Strategy} strategy */
export function patienceOf({ rule }) {
  return rule === null ? undefined : RULE_PATIENCE_MS;
}

/** @param {App} app @param {string} method @param {string} ties */
export function choose(app, method, ties = app.state.link.ties) {
  app.pause();
  app.state.ownRule = method === "own";
  app.ask(method === "own" ? { step: "" } : { method, ties, step: "" });
}

/** @param {Words} words @param {Strategy} strategy */
export function nameOf(words, { method, ties }) {
  const name = words.t(`method.${method}`);
  return ties === "first"
    ? name
    : words.t("method.withTies", { method: name, ties: words.t(`ties.${ties}`) });
}

/** Why a search has no answer. Only the rule's own faults are blamed on it. @param {App} app @param {Request<unknown>} request */
export function searchFailure(app, request) {
  const { words, state } = app;
  const answer = unanswered(app, request);
  const error = /** @type {any} */ (request.error);
  if (state.ownRule && error instanceof Fault && error.fault === "stuck") {
    return { ...answer, headline: words.t("rule.failed"), lines: [words.t("rule.endless")] };
  }
  return error?.reason?.code.startsWith("rule.")
    ? { ...answer, headline: words.t("rule.failed") }
    : answer;
}
