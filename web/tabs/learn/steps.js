// Step by step: one frame of the search, on the board and in words.

import { html } from "lit-html";
import { answerCard } from "../../ui/answer.js";
import { button, switchBox } from "../../ui/controls.js";
import { countMark } from "../../ui/marks.js";
import { jumpTo } from "../../ui/playback.js";
import { saveButton, saveChoices } from "./exports.js";
import { timelineOf } from "./frames.js";
import { longWay } from "./long-way.js";
import { countersOf, headlineOf, kindOf, machineCard } from "./machine.js";
import { searchFailure } from "./strategy.js";

/** @import { App } from "../../app/app.js" */
/** @import { Shown } from "../../app/tabs.js" */
/** @import { Mark, Scene } from "../../board/scene.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Frame, Moment } from "./frames.js" */
/** @import { LostMove } from "./lost.js" */

/** @param {App} app @param {Moment} moment @param {LostMove} lostMove @returns {Shown} */
export function stepByStep(app, moment, lostMove) {
  const { words } = app;
  const { search, request, frame } = moment;
  const shown = boardAndSentence(app, moment);
  if (!frame) return shown;

  const lost = lostMove.of(frame, request.status === "done");
  const jumps = ["dead_end", "branch", "tour"].map((to) =>
    button(`jump-${to}`, words.t(`jump.${to}`), () => jumpTo(app, to), { disabled: frame.last }),
  );
  return {
    ...shown,
    scene: { ...shown.scene, marks: [...(shown.scene.marks ?? []), ...lost.marks] },
    cards: html`${shown.cards} ${machineCard(app, frame, lost.number)} ${lost.note}
      <div class="row" id="search-tools">
        ${jumps} ${switchBox(app, "heat", words.t("search.heat"))} ${saveButton(app)}
      </div>
      ${saveChoices(app, search, frame)}`,
  };
}

/** @param {App} app @param {Moment} moment @returns {Shown} */
export function boardAndSentence(app, { search, request, frame }) {
  const { words } = app;
  if (!frame) return { scene: {}, cards: answerCard(app, searchFailure(app, search, request)) };
  const { action, why } = frame;
  const counters = countersOf(words, frame).map(
    ({ name, label, count }) => html`<div><dt>${label}</dt><dd id=${name}>${count}</dd></div>`,
  );
  return {
    scene: frame.visits ? heatMap(words, frame.visits) : routeScene(app, frame),
    timeline: timelineOf(app, frame),
    cards: answerCard(app, {
      headline: headlineOf(words, frame),
      lines: [frame.visits ? words.t("search.heatKey") : words.say(why)],
      tone: action === "found" ? "won" : action === "push" ? "" : "bad",
      more: html`<dl id="counters">${counters}</dl>`,
      ...longWay(app, search, frame),
    }),
  };
}

/** @param {Words} words @param {NonNullable<Frame["visits"]>} visits @returns {Partial<Scene>} */
function heatMap(words, visits) {
  const most = Math.max(...visits.map(([, count]) => count));
  const marks = visits.map(([at, count]) => countMark(words, at, count, most, "cell.visits"));
  return { knight: null, marks };
}

/** @param {App} app @param {Frame} frame @returns {Partial<Scene>} */
function routeScene({ words, state }, frame) {
  const { route, action, popped } = frame;
  const knight = route.at(-1) ?? null;
  /** @type {Mark[]} */
  const marks = frame.candidates.map(({ square, weight }, place) => {
    const kind = kindOf(frame, place);
    const label = words.t(`cell.${kind}`);
    if (weight === null) return { square, kind, label };
    const weighed = label + words.t("comma") + words.t("candidates.weight", { weight });
    return { square, kind, text: String(weight), unit: words.t("cell.exits"), label: weighed };
  });
  if (popped) marks.push({ square: popped, kind: "popped", label: words.t("cell.popped") });
  if (knight && action === "dead_end")
    marks.push({ square: knight, kind: "dead", label: words.t("cell.dead") });
  const closed = action === "found" && Boolean(state.link.closed);
  return { route, position: route.length, knight, closed, view: "both", marks };
}
