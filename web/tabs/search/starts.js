// Every start. Plain backtracking's time is estimated; the other methods are simply run.

import { html, nothing } from "lit-html";
import { only, sizeOf } from "../../app/link.js";
import { picture } from "../../board/picture.js";
import { answerCard, unfinished } from "../../ui/answer.js";
import { button, linkTo } from "../../ui/controls.js";
import { quickTests, rateRow } from "../../ui/cost.js";
import { field, form } from "../../ui/fields.js";
import { pngOf, savePicture } from "../../ui/share.js";
import { choose, nameOf, searchFailure, strategyOf } from "./strategy.js";
import { budgetOf, noTourMark, popMarks, raiseButton, survey, tableButtons } from "./survey.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Shown } from "../../app/tabs.js" */
/** @import { Mark } from "../../board/scene.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @import { Cost } from "../../types.js" */

// As logarithms of seconds: a time that feels like a hang, and the darkest shade.
const FEELS_SLOW = 1;
const THOUSAND_YEARS = 10.5;
const PNG_PIXELS = 1200;

/** @param {App} app @returns {Shown} */
export function everyStart(app) {
  return strategyOf(app).method === "backtrack" ? estimated(app) : measured(app);
}

/** @param {App} app @returns {Shown} */
function estimated(app) {
  const { state, words } = app;
  const question = only(state.link, ["board", "holes", "end", "closed", "order", "n", "rate"]);
  // The chosen start is asked for by itself as well, so that it does not wait its turn.
  /** @type {Request<Cost>} */
  const one = app.want("estimate", { ...question, start: state.link.start });
  /** @type {Request<object, Cost>} */
  const all = app.want("every_start", question);
  const cost = all.parts.find(({ square }) => String(square) === state.link.start) ?? one.value;
  const marks = all.parts.map((each) => timeMark(words, each));

  const table = () => [
    ["start", "pushes", "exact", "time"].map((key) => words.t(`table.${key}`)),
    ...all.parts
      .toSorted((a, b) => a.square[0] - b.square[0] || a.square[1] - b.square[1])
      .map(({ square, status, pushes, exact, time }) => [
        words.square(square),
        pushes,
        words.t(
          status === "found" ? (exact ? "table.counted" : "table.estimated") : `table.${status}`,
        ),
        words.say(time),
      ]),
  ];
  const nth = html`<div class="row">${field(app, "n", { hint: "1" })}
    <span class="hint">${words.t("starts.legend")}</span></div>`;
  return {
    scene: { knight: null, marks: [...marks, ...chosenMark(app)] },
    under: rateRow(app),
    cards: html`
      ${answerCard(app, cost ? costAnswer(app, cost) : searchFailure(app, one))}
      ${cost && cost.magnitude > 0 ? quickTests(app) : nothing}
      ${form(app, "nth-form", nth)} ${progress(app, all)}
      <div class="row">${takeAway(app, all.status === "done" ? table : null)}</div>`,
  };
}

/** @param {App} app @param {Cost} cost @returns {Answer} */
function costAnswer(app, { square, status, magnitude, sentence, time }) {
  const { words, state } = app;
  const question = only(state.link, [
    "board",
    "holes",
    "start",
    "end",
    "closed",
    "order",
    "n",
    "method",
    "rate",
  ]);
  const slow = magnitude > FEELS_SLOW;
  const kind = status === "found" ? (slow ? "slow.headline" : "starts.quick") : `starts.${status}`;
  return {
    headline: words.t(kind, { square, time: time ?? "" }),
    lines: [words.t("starts.from", { square, sentence })],
    more: html`<p class="row">
      ${status === "found" ? linkTo(app, question, words.t("starts.show")) : nothing}
      ${linkTo(app, { ...question, mode: "search", n: "", step: slow ? "1000" : "" }, words.t(slow ? "slow.why" : "starts.watch"))}</p>`,
  };
}

/** @param {App} app @returns {Shown} */
function measured(app) {
  const { words } = app;
  const strategy = strategyOf(app);
  const request = survey(app, strategy);
  const table = () => [
    [
      words.t("table.start"),
      words.t("search.pushes"),
      words.t("search.pops"),
      words.t("table.result"),
    ],
    ...request.parts.map(({ square, status, pushes, pops }) => [
      words.square(square),
      String(pushes),
      String(pops),
      words.t(`table.${status}`),
    ]),
  ];
  const answer = {
    headline: words.t("survey.title", { method: nameOf(words, strategy) }),
    lines: [words.t("survey.legend", { budget: budgetOf(app) })],
    more: html`<div class="row">${button("starts-plain", words.t("starts.plain"), () => choose(app, "backtrack"))}
      ${raiseButton(app, request.parts)}</div>`,
  };
  return {
    scene: { knight: null, marks: popMarks(words, request.parts) },
    under: nothing,
    pick: (square) => app.ask({ start: String(square), part: "", step: "" }),
    cards: html`${answerCard(app, request.parts.length ? answer : searchFailure(app, request))}
      ${request.parts.length ? progress(app, request) : nothing}
      <div class="row">${takeAway(app, request.status === "done" ? table : null)}</div>`,
  };
}

/** @param {App} app @param {Request<object>} request */
function progress(app, request) {
  if (request.status !== "waiting") return unfinished(app, request);
  return html`<p class="hint">${app.words.t("starts.progress", { done: request.parts.length, size: sizeOf(app.setup) })}</p>`;
}

/** @param {App} app @param {(() => string[][]) | null} table */
function takeAway(app, table) {
  const savePng = async () =>
    app.view &&
    savePicture(app, await pngOf(picture(app.view.scene, PNG_PIXELS)), "knights-tour-starts.png");
  return html`${tableButtons(app, table, "knights-tour-starts.csv")}
    ${button("starts-png", app.words.t("table.picture"), () => app.attempt(savePng), { disabled: !table })}`;
}

/** @param {Words} words @param {Cost} cost @returns {Mark} */
function timeMark(words, { square, status, magnitude, brief, time }) {
  if (status !== "found") return noTourMark(words, square, status);
  const shade = magnitude < 0 ? 0 : Math.min(1, 0.15 + (0.85 * magnitude) / THOUSAND_YEARS);
  return { square, kind: "value", text: words.say(brief), shade, label: words.say(time) };
}

/** @param {App} app @returns {Mark[]} */
function chosenMark({ setup: { start } }) {
  return start ? [{ square: start, kind: "anchor" }] : [];
}
