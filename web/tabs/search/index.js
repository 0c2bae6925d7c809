// The Search tab: the real stack search step by step, and what it costs from every start.

import { html, nothing } from "lit-html";
import { agree, DEFAULTS, only, QUESTION_KEYS } from "../../app/link.js";
import { LESSONS } from "../../teaching/lessons.js";
import { segments } from "../../ui/controls.js";
import { wished } from "../../ui/form.js";
import { compare } from "./compare.js";
import { questionCard } from "./form.js";
import { lessonsCard } from "./lessons.js";
import { ruleCard } from "./rule.js";
import { everyStart } from "./starts.js";
import { Steps } from "./steps.js";

/** @import { App } from "../../app/app.js" */
/** @import { Shown, Tab } from "../../app/tabs.js" */

export const parts = ["starts", "compare", "rule"];
export const needsStart = true;

/** With nothing else asked, it opens on a search that backtracks. */
const FIRST_LESSON = { ...LESSONS[0].link, step: "" };

/** @type {NonNullable<Tab["opening"]>} */
export function opening(link) {
  return agree(link, DEFAULTS, [...QUESTION_KEYS, "part", "step"])
    ? { ...link, ...FIRST_LESSON }
    : link;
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
  const steps = new Steps(app);
  const show = () => {
    const { words, state } = app;
    const { part } = state.link;
    /** @type {Shown} */
    const shown =
      part === "starts"
        ? everyStart(app)
        : part === "compare"
          ? compare(app)
          : steps.show(part !== "rule");
    /** @param {string} chosen */
    const open = (chosen) => {
      app.pause();
      app.ask({ part: chosen === "steps" ? "" : chosen });
    };
    /** @type {[string, string][]} */
    const choices = ["steps", ...parts].map((each) => [each, words.t(`part.${each}`)]);
    return {
      /** @param {import("../../types.js").Square} square */
      pick: (square) => app.ask({ start: String(square), step: "" }),
      ...shown,
      cards: html`
        ${questionCard(app)} ${lessonsCard(app)}
        ${segments("part", words.t("part"), choices, wished(app).part || "steps", open)}
        ${shown.cards} ${part === "rule" ? ruleCard(app, steps.printed) : nothing}`,
    };
  };
  return { show, leave() {} };
}
