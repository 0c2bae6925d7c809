// The Solve tab: one tour on the board, or the reason why there is none.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { LARGEST_PLAIN_SIDE } from "../../app/plain.js";
import { isPrepared } from "../../app/prepared.js";
import { answerCard, onScreen, uncoverAnswer } from "../../ui/answer.js";
import { button } from "../../ui/controls.js";
import { quickTests } from "../../ui/cost.js";
import { ruledOut } from "../../ui/marks.js";
import { playbackBar } from "../../ui/playback.js";
import { Player } from "../../ui/player.js";
import { PAGE } from "../../ui/state.js";
import { countCard, countsOnBoard } from "./count.js";
import { examplePictures } from "./examples.js";
import { questionForm } from "./form.js";
import { galleryCard } from "./gallery.js";
import { solved, tourRequest } from "./solved.js";
import { SOLVE } from "./state.js";

/** @import { App } from "../../app/app.js" */
/** @import { Screen, Shown } from "../../app/tabs.js" */
/** @import { Scene } from "../../board/scene.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @import { Origin } from "../../ui/player.js" */
/** @import { Result, Square } from "../../types.js" */

/**
 * What is on the board, and what is said of it.
 * @typedef {object} Outcome
 * @property {Partial<Scene>} scene
 * @property {Shown["timeline"]} [timeline]
 * @property {Answer} answer
 * @property {boolean} [waiting] Whether more of the answer is on its way.
 * @property {Result} [result]
 * @property {Origin} [origin]
 */

/** @param {App} app @returns {Screen} */
export function mount(app) {
  const player = new Player(app);
  const react = () => {
    if (app.link.part) return;
    const { value, parts, status } = tourRequest(app);
    if (value ? !value.tour : parts.length) app.stopPlaying();
    // Stop keeps the best so far, and as moves, so that the link keeps it too.
    if (status === "stopped" && parts[0]?.moves) app.adjust({ moves: parts[0].moves });
  };
  const show = () => {
    const outcome = outcomeOf(app, player);
    const { scene, timeline = null, result, origin } = outcome;
    return {
      scene,
      timeline,
      under: playbackBar(app, timeline, app.part(PAGE).hasMore || app.board.zoomable),
      cards: cards(app, outcome),
      pick: (/** @type {Square} */ square) => pick(app, outcome, square),
      tour: result?.tour && { setup: app.setup, tour: result.tour, origin },
      shared: withMoves(app, result),
    };
  };
  return { react, show };
}

/** @param {App} app @param {Player} player @returns {Outcome} */
function outcomeOf(app, player) {
  const { part } = app.link;
  if (part === "counts") return countsOnBoard(app);
  return part === "blank" ? blank(app) : solved(app, player);
}

/** After Restart. Play asks the question again. @param {App} app @returns {Outcome} */
function blank(app) {
  const again = () => app.ask({ part: "" });
  return {
    answer: { headline: app.words.t("idle"), lines: [onScreen(app.words.t("idle.detail"))] },
    scene: { knight: null, start: null, ruledOut: ruledOut(app) },
    timeline: { position: 0, length: 0, atEnd: true, seek: again, advance() {} },
  };
}

/** A link with the moves in it opens before Python has loaded. @param {App} app @param {Result} [result] */
function withMoves({ link, setup }, result) {
  const isSmall = Math.max(setup.rows, setup.cols) <= LARGEST_PLAIN_SIDE;
  const moves = isSmall && link.method === "auto" && !link.n && result?.tour?.moves;
  return moves && !isPrepared(link) ? { moves, style: "", seed: "" } : {};
}

/** @param {App} app @param {Outcome} outcome */
function cards(app, outcome) {
  const { words } = app;
  const { result } = outcome;
  const { hasGallery, hasCount } = app.part(SOLVE);
  const { hasMore } = app.part(PAGE);
  const isSlow = result?.status === "slow";
  return html`
    ${steadyAnswer(app, outcome)} ${questionForm(app, result?.tour ?? null)}
    ${hasCount && hasMore ? countCard(app) : nothing} ${isSlow ? quickTests(app) : nothing}
    ${hasGallery ? galleryCard(app, outcome) : nothing}
    ${hasGallery || hasMore || isSlow ? nothing : examplePictures(app)}
    <section class="card row" id="invitation">
      <div><h2>${words.t("invitation")}</h2><p>${words.t("invitation.detail")}</p></div>
      ${button("to-program", words.t("invitation.go"), () => app.switchTab("check"))}
    </section>`;
}

/**
 * While it waits, the answer keeps its height, so that a second tap on Another finds it there.
 * @param {App} app @param {Outcome} outcome
 */
function steadyAnswer(app, outcome) {
  const { words } = app;
  const { answer, waiting, scene } = outcome;
  const before = waiting ? document.getElementById("steady") : null;
  const height = before?.getBoundingClientRect().height ?? 0;
  const hint = scene.ruledOut?.length ? words.t("rule.crosses") : onScreen(words.t("rule.click"));
  const rule = html`<span id="rule-line">${words.t("rule")} ${isMap(outcome) ? "" : hint}</span>`;
  return html`<div id="steady" .style=${`min-height: ${height}px`}
    ${ref(answer.tone ? uncoverAnswer : undefined)}>
    ${answerCard(app, { ...answer, lines: [rule, ...(answer.lines ?? [])] })}</div>`;
}

/** @param {App} app @param {Outcome} outcome @param {Square} square */
function pick(app, outcome, square) {
  if (isMap(outcome)) return app.tell(app.words.t("map.typeStart", { square }));
  app.ask({ start: String(square), part: "", step: "" }, { plays: true });
}

/** A huge tour is explored, and a stray tap must not replace it. @param {Outcome} outcome */
function isMap({ result }) {
  return result?.tour?.squares === null;
}
