// The Search tab: the real stack search step by step, and what it costs from every start.

import { html } from "lit-html";
import { agree, DEFAULTS, only, QUESTION_KEYS } from "../../app/link.js";
import { LESSONS } from "../../teaching/lessons.js";
import { segments } from "../../ui/controls.js";
import { wished } from "../../ui/form.js";
import { compare } from "./compare.js";
import { questionCard } from "./form.js";
import { Frames } from "./frames.js";
import { lessonsCard } from "./lessons.js";
import { LostMove } from "./lost.js";
import { ownRule } from "./rule.js";
import { everyStart } from "./starts.js";
import { stepByStep } from "./steps.js";
import { strategyOf } from "./strategy.js";
import { everyStartRun } from "./survey.js";

/** @import { App } from "../../app/app.js" */
/** @import { Shown, Tab } from "../../app/tabs.js" */
/** @import { Square } from "../../types.js" */

const PARTS = ["starts", "compare", "rule"];
/** "why" is Step by step, with the move that lost the tour pointed out. */
export const parts = [...PARTS, "why"];
export const needsStart = true;
export const keeps = "n";

/** With nothing else asked, it opens on a search that backtracks. */
const FIRST_LESSON = { ...LESSONS[0].link, step: "" };

/** @type {NonNullable<Tab["opening"]>} */
export function opening(link) {
  const isBare = agree(link, DEFAULTS, [...QUESTION_KEYS, "part", "step"]);
  return isBare ? { ...link, ...FIRST_LESSON } : link;
}

/** @type {Tab["arriving"]} */
export function arriving({ left, asked, from }) {
  if (!asked) return left ?? FIRST_LESSON;
  const strategy = from.method === "auto" ? left : from;
  return {
    method: "backtrack",
    ...(strategy && only(strategy, ["method", "ties", "rate"])),
    part: left?.part ?? "",
    ...asked,
  };
}

/** @param {App} app */
export function mount(app) {
  const frames = new Frames(app);
  const lostMove = new LostMove(app);

  /** @returns {Shown} */
  const openPart = () => {
    const { part } = app.state.link;
    if (part === "compare") return compare(app);
    if (part === "rule") return ownRule(app, frames.current());
    if (part !== "starts") return stepByStep(app, frames.current(), lostMove);
    return strategyOf(app).method === "backtrack" ? everyStart(app) : everyStartRun(app);
  };
  /** @param {Square} square */
  const pick = (square) => app.ask({ start: String(square), step: "" });
  const show = () => {
    const shown = openPart();
    const cards = html`${questionCard(app)} ${lessonsCard(app)} ${partButtons(app)} ${shown.cards}`;
    const unshared = app.state.ownRule ? app.words.t("share.noRule") : "";
    return { pick, ...shown, cards, unshared };
  };
  return { show, leave() {} };
}

/** @param {App} app */
function partButtons(app) {
  const { words } = app;
  const { part } = wished(app);
  /** @type {[string, string][]} */
  const choices = ["steps", ...PARTS].map((each) => [each, words.t(`part.${each}`)]);
  /** @param {string} chosen */
  const open = (chosen) => {
    app.pause();
    app.ask({ part: chosen === "steps" ? "" : chosen });
  };
  return segments("part", words.t("part"), choices, PARTS.includes(part) ? part : "steps", open);
}
