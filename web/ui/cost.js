// "Is my program wrong, or only slow?": the rate that turns pushes into time, and quicker tests.

import { html, nothing } from "lit-html";
import { only, PUZZLE_KEYS } from "../app/link.js";
import { prepared } from "../engine/prepared.js";
import { linkTo, menu } from "./controls.js";
import { field, form } from "./fields.js";

/** @import { App } from "../app/app.js" */
/** @import { Link } from "../app/link.js" */
/** @import { Square } from "../types.js" */
/** @typedef {{square: Square, pushes: number, exact: boolean}} Quick */

/** By this step, a slow search is deep in a branch that has no tour. */
const DEEP_STEP = "1000";

/** Pushes a second. @param {App} app */
export function rateOf({ link }) {
  return Number(link.rate) || prepared.rates.c;
}

/** @param {App} app */
export function rateRow(app) {
  const { words } = app;
  const rate = String(rateOf(app));
  /** @type {[string, string][]} */
  const choices = Object.entries(prepared.rates).map(([name, value]) => [
    String(value),
    words.t(`rate.${name}`),
  ]);
  if (!choices.some(([value]) => value === rate)) choices.push([rate, words.t("rate.own")]);
  const content = html`<div class="row">
    ${field(app, "rate", { value: words.value(rateOf(app)) })}
    ${menu("rate", words.t("rate"), choices, rate, (chosen) => app.ask({ rate: chosen }))}
  </div>`;
  return form(app, "rate-form", content);
}

/** A link to the search, with the move that lost the tour pointed out. @param {App} app */
export function whySoLong(app) {
  const question = only(app.link, [...PUZZLE_KEYS, "order", "rate"]);
  const shown = { mode: "search", method: "backtrack", part: "why", step: DEEP_STEP };
  return linkTo(app, { ...question, ...shown }, app.words.t("slow.why"));
}

/** Questions that a correct program with this order answers at once. @param {App} app */
export function quickTests(app) {
  const { words, setup } = app;
  const puzzle = only(app.link, [...PUZZLE_KEYS, "order"]);
  /** @type {{here: Quick[], small: Quick[], greedy: number | null} | undefined} */
  const quick = app.want("estimating.quick_starts", puzzle, { quiet: true }).value;
  if (!quick) return nothing;

  /** @param {string} kind @param {Partial<Link>} question @param {Quick} test */
  const row = (kind, question, { square, pushes, exact }, names = words) => {
    const link = { method: "backtrack", order: puzzle.order, ...question, start: String(square) };
    return html`<li>
      ${linkTo(app, link, names.t(`quick.${kind}`, { square }))}
      <span>${words.t(exact ? "quick.pushes" : "quick.about", { pushes })}</span>
    </li>`;
  };
  const small = words.on({ rows: 5, cols: 5 });
  const rows = [
    ...quick.here.map((test) => row("here", puzzle, test)),
    ...quick.small.map((test) => row("small", { board: "5x5" }, test, small)),
  ];
  if (quick.greedy && setup.start) {
    const test = { square: setup.start, pushes: quick.greedy, exact: true };
    rows.push(row("greedy", { ...puzzle, method: "warnsdorff" }, test));
  }
  if (!rows.length) return nothing;
  return html`<section class="card" id="quick">
    <h2>${words.t("quick")}</h2>
    <ul>${rows}</ul>
  </section>`;
}
