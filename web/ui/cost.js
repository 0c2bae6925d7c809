// "Is my program wrong, or only slow?": the rate that turns pushes into time, and quicker tests.

import { html, nothing } from "lit-html";
import { only } from "../app/link.js";
import { prepared } from "../engine/prepared.js";
import { linkTo, menu } from "./controls.js";
import { field, form } from "./fields.js";

/** @import { App } from "../app/app.js" */
/** @import { Link } from "../app/link.js" */
/** @import { Square } from "../types.js" */
/** @typedef {{square: Square, pushes: number, exact: boolean}} Quick */

/** @param {App} app */
export function rateRow(app) {
  const { state, words } = app;
  const rate = state.link.rate || String(prepared.rates.c);
  /** @type {[string, string][]} */
  const choices = Object.entries(prepared.rates).map(([name, value]) => [
    String(value),
    words.t(`rate.${name}`),
  ]);
  if (!choices.some(([value]) => value === rate)) choices.push([rate, words.t("rate.own")]);
  const content = html`<div class="row">
    ${field(app, "rate", { value: words.value(Number(rate)) })}
    ${menu("rate", words.t("rate"), choices, rate, (chosen) => app.ask({ rate: chosen }))}</div>`;
  return form(app, "rate-form", content);
}

/** Questions that a correct program with this order answers at once. @param {App} app */
export function quickTests(app) {
  const { state, words, setup } = app;
  const puzzle = only(state.link, ["board", "holes", "end", "closed", "order"]);
  /** @type {{here: Quick[], small: Quick[]} | undefined} */
  const quick = app.want("quick_starts", puzzle, { quiet: true }).value;
  if (!quick) return nothing;
  /** @param {Partial<Link>} question @param {string} label @param {string} work */
  const row = (question, label, work) =>
    html`<li>${linkTo(app, question, label)} <span>${work}</span></li>`;
  /** @param {Omit<Quick, "square">} count */
  const work = ({ pushes, exact }) => words.t(exact ? "quick.pushes" : "quick.about", { pushes });
  const plain = { method: "backtrack", order: puzzle.order };
  const small = words.on({ rows: 5, cols: 5 });
  const greedy = { ...puzzle, mode: "search", method: "warnsdorff", start: state.link.start };
  return html`<section class="card" id="quick">
    <h2>${words.t("quick")}</h2>
    <ul>
      ${quick.here.map(({ square, ...count }) =>
        row(
          { ...puzzle, ...plain, start: String(square) },
          words.t("quick.here", { square }),
          work(count),
        ),
      )}
      ${quick.small.map(({ square, ...count }) =>
        row(
          { ...plain, board: "5x5", start: String(square) },
          small.t("quick.small", { square }),
          work(count),
        ),
      )}
      ${row(greedy, words.t("quick.greedy", { square: setup.start ?? "" }), "")}
    </ul>
  </section>`;
}
