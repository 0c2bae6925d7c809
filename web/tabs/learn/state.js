// Learn's part of the state, and its actions.

import { recall, remember } from "../../app/storage.js";

/** @import { App } from "../../app/app.js" */
/** @import { Link } from "../../app/link.js" */
/** @import { Part } from "../../app/state.js" */

/**
 * @typedef {object} LearnState
 * @property {string | null} code The user's rule, once it has been edited in this tab.
 * @property {string | null} running What runs while the editor holds something newer.
 * @property {string} heatOf The search whose heat map is on show. It hides the knight.
 * @property {boolean} comparesAll
 * @property {boolean} comparesOwn
 * @property {{board: string, steps: number} | null} budget For each start, if it was raised.
 */

/** @type {Part<LearnState>} */
export const LEARN = {
  name: "learn",
  empty: {
    code: null,
    running: null,
    heatOf: "",
    comparesAll: false,
    comparesOwn: false,
    budget: null,
  },
  stored: ["code", "running", "comparesAll", "comparesOwn"],
};

/** So that half a line is never run, the editor's code runs only when the user says so. @param {App} app */
export function ruleOf(app) {
  const part = app.part(LEARN);
  const code = part.code ?? recall("rule") ?? app.words.t("rule.template");
  return { code, running: app.link.part === "rule" ? (part.running ?? code) : code };
}

/** @param {App} app @param {string} code */
export function editRule(app, code) {
  app.update(LEARN, { code, running: ruleOf(app).running });
  if (!remember("rule", code)) app.tell(app.words.t("rule.notKept"));
}

/** @param {App} app @param {string} method @param {Partial<Link>} more */
export function chooseMethod(app, method, more = {}) {
  app.pause();
  if (method === "own") app.update(LEARN, { running: null, comparesOwn: true });
  app.ask({ method, step: "", ...more });
}

/** @param {App} app @param {string} part */
export function openPart(app, part) {
  app.pause();
  if (part !== app.link.part) app.update(LEARN, { running: null });
  app.ask({ part });
}

/** @param {App} app @param {string} heatOf */
export function showHeat(app, heatOf) {
  app.update(LEARN, { heatOf });
}

/** @param {App} app @param {boolean} comparesAll */
export function compareAll(app, comparesAll) {
  app.update(LEARN, { comparesAll });
}

/** @param {App} app @param {number} steps */
export function raiseBudget(app, steps) {
  app.update(LEARN, { budget: { board: app.link.board, steps } });
}
