// Compare methods: each is run from every start. The board shows the one that is chosen.

import { html, nothing } from "lit-html";
import { notYet } from "../../app/requests.js";
import { prepared } from "../../engine/prepared.js";
import { answerCard, unfinished } from "../../ui/answer.js";
import { button } from "../../ui/controls.js";
import { choose, nameOf, ownStrategy, searchFailure, strategyOf } from "./strategy.js";
import { budgetOf, popMarks, raiseButton, survey, tableButtons } from "./survey.js";

/** @import { App } from "../../app/app.js" */
/** @import { Shown } from "../../app/tabs.js" */
/** @import { Strategy } from "./strategy.js" */
/** @import { Outcome } from "./survey.js" */

const COLUMNS = [
  "survey.method",
  "survey.clean",
  "survey.backtracked",
  "survey.gaveUp",
  "search.pops",
];

/** @param {App} app @returns {Shown} */
export function compare(app) {
  const { words } = app;
  const chosen = strategyOf(app);
  const mine = survey(app, chosen);
  // One at a time, the chosen one first, so that rows are finished and not all half done.
  let current = mine;
  const rows = contenders(app, chosen).map((strategy) => {
    const isChosen = strategy.method === chosen.method && strategy.ties === chosen.ties;
    const request = isChosen ? mine : current.status === "done" ? survey(app, strategy) : notYet();
    if (current.status === "done") current = request;
    // A part of a count would pass for the whole, so a row has figures only once it is done.
    const figures = request.status === "done" ? figuresOf(request.parts) : null;
    return { strategy, isChosen, figures, outcomes: request.parts, name: nameOf(words, strategy) };
  });
  const scene = { knight: null, marks: popMarks(words, mine.parts) };
  if (mine.error || app.held)
    return { scene, under: nothing, cards: answerCard(app, searchFailure(app, mine)) };

  const header = COLUMNS.map((key) => words.t(key));
  const table = () => [
    header,
    ...rows.map(({ name, figures }) => [name, ...(figures ?? []).map(String)]),
  ];
  const body = rows.map(
    ({ strategy: { method, ties }, isChosen, name, figures }) => html`<tr aria-current=${isChosen}>
    <th scope="row">${button(`score-${method}-${ties}`, name, () => choose(app, method, ties), { kind: "plain" })}</th>
    ${(figures ?? ["…", "…", "…", "…"]).map((figure) => html`<td>${words.value(figure)}</td>`)}</tr>`,
  );
  return {
    scene,
    under: html`<p class="hint">${words.t("survey.legend", { budget: budgetOf(app) })}</p>`,
    pick: (square) => app.ask({ start: String(square), part: "", step: "" }),
    cards: html`<section class="card" id="scores" tabindex="0" aria-label=${words.t("part.compare")}>
        <table><caption>${words.t("survey.caption")}</caption>
          <thead><tr>${header.map((title) => html`<th>${title}</th>`)}</tr></thead><tbody>${body}</tbody></table>
        ${unfinished(app, current)}
      </section>
      <div class="row">${tableButtons(app, current.status === "done" ? table : null, "knights-tour-methods.csv")}
        ${raiseButton(
          app,
          rows.flatMap(({ outcomes }) => outcomes),
        )}</div>`,
  };
}

/** @param {App} app @param {Strategy} chosen @returns {Strategy[]} */
function contenders(app, chosen) {
  /** @param {string} method */
  const builtIn = (method, ties = "first") => ({ method, ties, rule: null });
  if (chosen.rule !== null) app.state.on.scoreOwn = true;
  return [
    ...(app.state.on.scoreOwn ? [ownStrategy(app)] : []),
    ...prepared.choices.ties.map((ties) => builtIn("warnsdorff", ties)),
    builtIn("static", chosen.method === "static" ? chosen.ties : "first"),
    builtIn("backtrack"),
  ];
}

/** @param {Outcome[]} outcomes */
function figuresOf(outcomes) {
  const found = outcomes.filter(({ status }) => status === "found");
  const clean = found.filter(({ pops }) => !pops).length;
  const spent = outcomes.filter(({ status }) => status === "gave_up").length;
  return [clean, found.length - clean, spent, outcomes.reduce((sum, { pops }) => sum + pops, 0)];
}
