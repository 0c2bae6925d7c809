// The Check tab: is what a program printed right, and if not, where does it go wrong?

import { html, nothing } from "lit-html";
import { DEFAULTS, only, PUZZLE_KEYS } from "../../app/link.js";
import { answerCard } from "../../ui/answer.js";
import { Player } from "../../ui/player.js";
import { askedCard } from "./asked.js";
import { classCard } from "./class.js";
import { Desk } from "./desk.js";
import { drop, inputCard } from "./input.js";
import { examine } from "./report.js";

/** @import { App } from "../../app/app.js" */
/** @import { Shown, Tab } from "../../app/tabs.js" */

/** @type {string[]} */
export const parts = [];
export const needsStart = false;

/**
 * Released links to Check carry whatever board and start were last used in Solve. Only a link
 * with `tours` states an assignment.
 * @type {NonNullable<Tab["opening"]>}
 */
export function opening(link) {
  return link.tours ? link : { ...link, ...only(DEFAULTS, [...PUZZLE_KEYS, "moves"]) };
}

/** @type {Tab["arriving"]} */
export function arriving({ left }) {
  return left ?? {};
}

/** @param {App} app */
export function mount(app) {
  const desk = new Desk(app);
  const player = new Player(app);
  /** @param {DragEvent} event */
  const onDrag = (event) => drop(app, desk, event);
  const dragEvents = /** @type {const} */ (["dragover", "drop"]);

  /** @returns {Shown} */
  const show = () => {
    for (const type of dragEvents) addEventListener(type, onDrag);
    const { papers } = desk;
    const paper = papers[desk.work.file] ?? papers[0];
    const invitation = {
      headline: app.words.t("check.title"),
      lines: [app.words.t("check.detail")],
    };
    const table = papers.length > 1 ? classCard(app, desk) : nothing;
    const shown = paper
      ? examine(app, desk, player, paper)
      : { scene: {}, cards: answerCard(app, invitation) };
    const input = inputCard(app, desk);
    return {
      ...shown,
      cards:
        papers.length > 1
          ? html`${askedCard(app)} ${table} ${shown.cards} ${input}`
          : html`${input} ${askedCard(app)} ${shown.cards}`,
    };
  };
  const leave = () => {
    for (const type of dragEvents) removeEventListener(type, onDrag);
  };
  return { show, leave };
}
