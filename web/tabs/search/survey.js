// A search that is really run from every start, within a budget.

import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { countMark } from "../../ui/marks.js";
import { copyTable, saveTable } from "../../ui/share.js";
import { patienceOf, searchOf } from "./strategy.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Mark } from "../../board/scene.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Square } from "../../types.js" */
/** @import { Strategy } from "./strategy.js" */

/** @typedef {{square: Square, status: "found" | "impossible" | "gave_up", pushes: number, pops: number}} Outcome */

const FIRST_BUDGET = 50_000;

/** Pushes and pops allowed from each start. A raise holds for one board. @param {App} app */
export function budgetOf(app) {
  const { board, steps } = app.work("survey", { board: "", steps: FIRST_BUDGET });
  return board === app.state.link.board ? steps : FIRST_BUDGET;
}

/** @param {App} app @param {Strategy} strategy @returns {Request<object, Outcome>} */
export function survey(app, strategy) {
  return app.want(
    "survey",
    { ...searchOf(app, strategy), budget: budgetOf(app) },
    { patience: patienceOf(strategy) },
  );
}

/** @param {App} app @param {Outcome[]} outcomes */
export function raiseButton(app, outcomes) {
  if (!outcomes.some(({ status }) => status === "gave_up")) return nothing;
  const raise = () => {
    app.state.work.survey = { board: app.state.link.board, steps: budgetOf(app) * 10 };
    app.redraw();
  };
  return button("survey-more", app.words.t("survey.more"), raise);
}

/** @param {Words} words @param {Outcome[]} outcomes @returns {Mark[]} */
export function popMarks(words, outcomes) {
  const most = Math.max(0, ...outcomes.map(({ status, pops }) => (status === "found" ? pops : 0)));
  return outcomes.map(({ square, status, pops }) =>
    status === "found"
      ? countMark(words, square, pops, most * 3, "cell.pops")
      : noTourMark(words, square, status),
  );
}

/** @param {Words} words @param {Square} square @param {string} status @returns {Mark} */
export function noTourMark(words, square, status) {
  return status === "impossible"
    ? { square, kind: "tried", label: words.t("cell.ruledOut") }
    : { square, kind: "spent", label: words.t("cell.gaveUp") };
}

/** A table is handed over only once it is whole. @param {App} app @param {(() => string[][]) | null} rows @param {string} name */
export function tableButtons(app, rows, name) {
  const { words } = app;
  const options = { disabled: !rows };
  return html`
    ${button("table-copy", words.t("table.copy"), () => rows && copyTable(app, rows()), options)}
    ${button("table-save", words.t("table.save"), () => rows && saveTable(rows(), name), options)}`;
}
