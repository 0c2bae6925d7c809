// The Check tab: is what a program printed right, and if not, where does it go wrong?

import { html, nothing } from "lit-html";
import { answerCard } from "../../ui/answer.js";
import { keepInLink } from "./asked.js";
import { classCard } from "./class.js";
import { Desk } from "./desk.js";
import { droppedFiles } from "./files.js";
import { inputCard } from "./input.js";
import { Examiner } from "./report.js";

/** @import { App } from "../../app/app.js" */
/** @import { Shown, Tab } from "../../app/tabs.js" */

export { opening } from "./asked.js";

const DRAG_EVENTS = /** @type {const} */ (["dragover", "drop"]);

/** @type {string[]} */
export const parts = [];
export const needsStart = false;

/** @type {Tab["arriving"]} */
export function arriving({ left }) {
  return left ?? {};
}

/** @param {App} app */
export function mount(app) {
  const desk = new Desk(app);
  const examiner = new Examiner(app, desk);
  /** Files may be dropped anywhere on the page. @param {DragEvent} event */
  const onDrag = (event) => {
    const drop = event.dataTransfer;
    if (!drop?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") app.attempt(async () => desk.checkFiles(await droppedFiles(drop)));
  };

  /** @returns {Shown} */
  const show = () => {
    for (const type of DRAG_EVENTS) addEventListener(type, onDrag);
    keepInLink(app);
    const paper = desk.papers[desk.work.file];
    const shown = paper ? examiner.show(paper) : invitation(app);
    const table = desk.isClass ? classCard(app, desk) : nothing;
    const unshared = paper ? app.words.t("share.noOutput") : "";
    return { ...shown, unshared, cards: html`${inputCard(app, desk)} ${table} ${shown.cards}` };
  };
  const leave = () => {
    for (const type of DRAG_EVENTS) removeEventListener(type, onDrag);
  };
  return { show, leave };
}

/** @param {App} app @returns {Shown} */
function invitation(app) {
  const { words } = app;
  const answer = { headline: words.t("check.title"), lines: [words.t("check.detail")] };
  return { scene: {}, cards: answerCard(app, answer) };
}
