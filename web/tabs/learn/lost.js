// Why a search seems to hang: the move after which its route could no longer be finished.

import { html, nothing } from "lit-html";
import { only, PUZZLE_KEYS } from "../../app/link.js";
import { button } from "../../ui/controls.js";
import { rateOf } from "../../ui/cost.js";

/** @import { App } from "../../app/app.js" */
/** @import { Mark } from "../../board/scene.js" */
/** @import { Cost, Rescue, Square } from "../../types.js" */
/** @import { Frame } from "./frames.js" */

/** @typedef {Rescue & {cut_off: Square | null}} Verdict */
/** @typedef {{note: unknown, marks: Mark[], number: number}} Pointer */

export class LostMove {
  #app;
  /**
   * Moves that no tour begins with. That holds for as long as they are on the stack, so it stays
   * on show while the search plays, or Python looks at the next step.
   * @type {{puzzle: string, moves: string} | null}
   */
  #hopeless = null;
  #scrolledTo = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {Frame} frame @param {boolean} arrived @returns {Pointer} */
  of(frame, arrived) {
    const app = this.#app;
    const { words, state } = app;
    const atRest = arrived && !state.playing && !state.jump;
    const verdict = atRest ? this.#judge(frame) : undefined;
    const moves = this.#hopelessMoves(frame, verdict);

    /** @type {Pointer} */
    let pointer = { note: nothing, marks: [], number: 0 };
    const isOpen = app.link.part === "why";
    if (moves === "") {
      pointer.note = `${words.t("lost.start")} ${isOpen ? words.say(verdict?.why) : ""}`;
    } else if (moves) {
      if (isOpen) pointer = explain(app, frame, moves, verdict?.cut_off ?? null);
      else pointer.note = words.t("lost");
    } else if (isOpen && verdict) {
      pointer.note = words.t(verdict.certain ? "lost.not" : "lost.unknown");
    }
    if (atRest) this.#scrollTo(pointer.number);

    const toggle = () => app.adjust({ part: isOpen ? "" : "why" });
    const label = words.t(isOpen ? "lost.hide" : "lost.show");
    const note = html`<div id="lost" class=${isOpen ? "open" : ""}>
      <p aria-live="polite">${pointer.note}</p>
      ${isOpen || moves ? button("lost-toggle", label, toggle, { kind: "plain" }) : nothing}
    </div>`;
    return { ...pointer, note };
  }

  /** @param {Frame} frame @returns {Verdict | undefined} */
  #judge({ route, moves }) {
    if (!route.length) return undefined;
    const args = { ...only(this.#app.link, PUZZLE_KEYS), moves };
    return this.#app.want("playing.rescue", args, { quiet: true }).value;
  }

  /** @param {Frame} frame @param {Verdict | undefined} verdict @returns {string | null} */
  #hopelessMoves({ route, moves }, verdict) {
    const puzzle = JSON.stringify(only(this.#app.link, PUZZLE_KEYS));
    if (verdict?.certain && verdict.length < route.length)
      this.#hopeless = { puzzle, moves: moves.slice(0, verdict.length) };
    const known = this.#hopeless;
    return known?.puzzle === puzzle && moves.startsWith(known.moves) ? known.moves : null;
  }

  /** Once for each move, so that the user can scroll away again. @param {number} number */
  #scrollTo(number) {
    if (number === this.#scrolledTo) return;
    this.#scrolledTo = number;
    queueMicrotask(() => {
      const stack = document.getElementById("stack");
      const row = /** @type {HTMLElement | null} */ (document.querySelector("#stack .lost"));
      stack?.scrollTo(0, row ? row.offsetTop + 2 * row.offsetHeight - stack.clientHeight : 0);
      if (row) document.getElementById("lost")?.scrollIntoView({ block: "end" });
    });
  }
}

/**
 * @param {App} app @param {Frame} frame
 * @param {string} moves Up to the one that lost the tour.
 * @param {Square | null} cutOff
 * @returns {Pointer}
 */
function explain(app, { route }, moves, cutOff) {
  const { words } = app;
  const [square, number] = [route[moves.length], moves.length + 1];
  // Every method must try the whole of a branch that has no tour, so one estimate serves all.
  const branch = { ...only(app.link, [...PUZZLE_KEYS, "order", "rate"]), moves };
  /** @type {Cost | undefined} */
  const cost = app.want("estimating.estimate", branch, { quiet: true }).value;

  const sentences = [words.t("lost.move", { number, square })];
  /** @type {Mark[]} */
  const marks = [{ square, kind: "anchor", label: words.t("lost.cell") }];
  if (cost && cost.magnitude > 0)
    sentences.push(words.t("lost.time", { time: cost.time, rate: rateOf(app) }));
  if (cutOff) {
    sentences.push(words.t("lost.cutOff", { square: cutOff }));
    marks.push({ square: cutOff, kind: "ring", label: words.t("lost.cutOffCell") });
  }
  return { note: sentences.join(words.language === "zh" ? "" : " "), marks, number };
}
