// The Solve tab: one tour on the board, or the reason why there is none.

import { html, nothing } from "lit-html";
import { only } from "../../app/link.js";
import { answerCard } from "../../ui/answer.js";
import { disclosure } from "../../ui/controls.js";
import { quickTests } from "../../ui/cost.js";
import { ruledOut } from "../../ui/marks.js";
import { Player } from "../../ui/player.js";
import { exportRows } from "../../ui/tour.js";
import { countCard, countsOnBoard } from "./count.js";
import { examplesCard } from "./examples.js";
import { questionCard } from "./form.js";
import { galleryCard } from "./gallery.js";
import { solved } from "./solved.js";

/** @import { App } from "../../app/app.js" */
/** @import { Shown, Tab } from "../../app/tabs.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @import { Origin } from "../../ui/player.js" */
/** @import { Result, Square } from "../../types.js" */

/**
 * What is on the board, and what is said of it.
 * @typedef {object} Said
 * @property {Answer} answer
 * @property {boolean} [waiting] Whether more of the answer is on its way.
 * @property {Result} [result]
 * @property {Origin} [origin]
 *
 * @typedef {Omit<Shown, "cards"> & Said} Outcome
 */

export const parts = ["blank", "counts"];
export const needsStart = true;
export const playsAtOnce = true;

/** @type {Tab["arriving"]} */
export function arriving({ left, asked }) {
  if (!asked) return { ...left };
  return { ...(left && only(left, ["method", "ties", "rate"])), ...asked };
}

/** @param {App} app */
export function mount(app) {
  const player = new Player(app);
  const show = () => {
    const outcome = outcomeOf(app, player);
    return {
      scene: outcome.scene,
      timeline: outcome.timeline,
      cards: cards(app, outcome),
      pick: (/** @type {Square} */ square) => pick(app, outcome, square),
    };
  };
  return { show, leave() {} };
}

/** @param {App} app @param {Player} player @returns {Outcome} */
function outcomeOf(app, player) {
  const { part } = app.state.link;
  if (part === "counts") return countsOnBoard(app);
  return part === "blank" ? blank(app) : solved(app, player);
}

/** After Restart. Play asks the question again. @param {App} app @returns {Outcome} */
function blank(app) {
  const again = () => app.ask({ part: "" });
  return {
    answer: { headline: app.words.t("idle"), lines: [app.words.t("idle.detail")] },
    scene: { knight: null, start: null, ruledOut: ruledOut(app) },
    timeline: { position: 0, length: 0, atEnd: true, seek: again, advance() {} },
  };
}

/**
 * What unfolds comes early, so that it unfolds in view.
 * @param {App} app @param {Outcome} outcome
 */
function cards(app, outcome) {
  const { result, origin } = outcome;
  const howMany = disclosure(app, "count", app.words.t("count"));
  return html`
    ${steadyAnswer(app, outcome)}
    ${questionCard(app, startHint(app, outcome))}
    ${result?.status === "slow" ? quickTests(app) : nothing}
    ${exportRows(app, app.setup, result?.tour ?? null, origin, howMany)}
    ${countCard(app)}
    ${galleryCard(app, outcome)}
    ${examplesCard(app)}`;
}

/**
 * While it waits, the answer keeps its height, so that a second tap on Another finds it there.
 * @param {App} app @param {Outcome} outcome
 */
function steadyAnswer(app, { answer, waiting }) {
  const before = waiting ? document.getElementById("steady") : null;
  const height = before?.getBoundingClientRect().height ?? 0;
  return html`<div id="steady" .style=${`min-height: ${height}px`}>
    ${answerCard(app, answer)}</div>`;
}

/** @param {App} app @param {Outcome} outcome */
function startHint({ words }, outcome) {
  if (outcome.scene.ruledOut?.length) return words.t("form.ruledOut");
  return isMap(outcome) ? "" : words.t("form.orClick");
}

/** @param {App} app @param {Outcome} outcome @param {Square} square */
function pick(app, outcome, square) {
  if (isMap(outcome)) return app.tell(app.words.t("map.typeStart", { square }));
  app.ask({ start: String(square), part: "", step: "" });
  app.state.playing = true;
}

/** A huge tour is explored, and a stray tap must not replace it. @param {Outcome} outcome */
function isMap({ result }) {
  return result?.tour?.squares === null;
}
