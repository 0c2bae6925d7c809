// Step by step: one frame of the search, on the board and in words.

import { html } from "lit-html";
import { answerCard } from "../../ui/answer.js";
import { button, checkbox } from "../../ui/controls.js";
import { countMark } from "../../ui/marks.js";
import { jumpTo } from "../../ui/playback.js";
import { saveChoices } from "./exports.js";
import { timelineOf } from "./frames.js";
import { longWay } from "./long-way.js";
import { countersOf, headlineOf, kindOf, machineCard } from "./machine.js";
import { underBoard } from "./stack.js";
import { LEARN, showHeat } from "./state.js";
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
  const { search, name, request, frame } = moment;
  const shown = boardAndSentence(app, moment);
  if (!frame) return shown;

  const lost = lostMove.of(frame, request.status === "done");
  const jumps = ["dead_end", "branch", "tour"].map((to) =>
    button(`jump-${to}`, words.t(`jump.${to}`), () => jumpTo(app, to), { disabled: frame.last }),
  );
  return {
    ...shown,
    scene: { ...shown.scene, marks: [...(shown.scene?.marks ?? []), ...lost.marks] },
    cards: html`${shown.cards} ${machineCard(app, frame, lost.number)} ${lost.note}
      <div class="row" id="search-tools">
        ${jumps} 
        ${checkbox("heat", words.t("search.heat"), app.part(LEARN).heatOf === name, (on) => showHeat(app, on ? name : ""))}
        <span class="last">${saveChoices(app, search, frame)}</span>
      </div>`,
    tour: frame.tour && { setup: app.setup, tour: frame.tour },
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
  const timeline = timelineOf(app, frame);
  return {
    scene: sceneOf(words, frame, Boolean(app.link.closed)),
    timeline,
    under: underBoard(app, words, timeline, frame, true),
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

/** @param {Words} words @param {Frame} frame @param {boolean} isClosed @returns {Partial<Scene>} */
export function sceneOf(words, frame, isClosed, showsDirections = false) {
  if (frame.visits) return heatMap(words, frame.visits);
  const { route, action, popped } = frame;
  const knight = route.at(-1) ?? null;
  /** @type {Mark[]} */
  const marks = frame.candidates.map(({ square, weight, direction }, place) => {
    const kind = kindOf(frame, place);
    const label = words.t(`cell.${kind}`);
    if (weight === null) return { square, kind, label, text: showsDirections ? direction : "" };
    const weighed = label + words.t("comma") + words.t("candidates.weight", { weight });
    return { square, kind, text: String(weight), unit: words.t("cell.exits"), label: weighed };
  });
  if (popped) marks.push({ square: popped, kind: "popped", label: words.t("cell.popped") });
  if (knight && action === "dead_end")
    marks.push({ square: knight, kind: "dead", label: words.t("cell.dead") });
  const closed = action === "found" && isClosed;
  return { route, position: route.length, knight, closed, view: "both", marks };
}
