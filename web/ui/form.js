// The rows of the question that several tabs share.

import { html, nothing } from "lit-html";
import { DEFAULTS } from "../app/link.js";
import { prepared } from "../engine/prepared.js";
import { button, checkbox, disclosure, menu } from "./controls.js";
import { field } from "./fields.js";

/** @import { App } from "../app/app.js" */
/** @import { QuestionKey } from "../app/link.js" */

/** The question with the changes that are still being read. @param {App} app */
export function wished({ state }) {
  return state.reading?.link ?? state.link;
}

/** @param {App} app */
export function closedBox(app) {
  const closed = Boolean(wished(app).closed);
  return checkbox("closed", app.words.t("form.closed"), closed, (on) =>
    app.ask({ closed: on ? "1" : "" }),
  );
}

/** Ties appear only with a method that has them. @param {App} app @param {string} method */
export function tiesMenu(app, method) {
  const { words } = app;
  const { ties, weighed_methods } = prepared.choices;
  if (!weighed_methods.includes(method)) return nothing;
  return menu(
    "ties",
    words.t("form.ties"),
    ties.map((each) => [each, words.t(`ties.${each}`)]),
    wished(app).ties,
    (chosen) => app.ask({ ties: chosen }),
  );
}

/** @param {App} app */
export function orderField(app) {
  const open = () => app.toggle("program", true);
  /** A field would join a program's lines, and one comment would hide the rest. */
  const divert = (/** @type {ClipboardEvent} */ event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!text.trim().includes("\n")) return;
    event.preventDefault();
    app.state.work.program = { text };
    open();
  };
  return html`<span @paste=${divert}>${field(app, "order")}</span>
    ${button("paste-program", app.words.t("program.open"), open)}`;
}

/** Holes and the end, typed or marked on the board. @param {App} app */
export function shapeRows(app) {
  const { state, words } = app;
  /** @param {"holes" | "end"} brush */
  const brushButton = (brush) => {
    const toggle = () => {
      state.brush = state.brush === brush ? "" : brush;
      app.pause();
      app.tell(state.brush && words.t(`brush.${brush}Hint`));
    };
    return button(`paint-${brush}`, words.t(`brush.${brush}`), toggle, {
      pressed: state.brush === brush,
    });
  };
  const example = `${words.typed([1, 1])} ${words.typed([1, 2])}`;
  const holes = field(app, "holes", { hint: words.t("form.holesHint", { example }) });
  const end = field(app, "end", { hint: words.t("form.endHint") });
  return html`
    <div class="row">${holes} ${brushButton("holes")}</div>
    <div class="row">${end} ${brushButton("end")}</div>`;
}

/** @param {App} app */
export function openingRow(app) {
  const hint = app.words.t("form.movesHint");
  return html`<div class="row">${field(app, "moves", { hint })}</div>`;
}

/**
 * "More options": the button, which says how many are set, and the rows that it unfolds.
 * @param {App} app @param {QuestionKey[]} keys @param {unknown} rows @param {string} name
 */
export function moreOptions(app, keys, rows, name = app.words.t("form.more")) {
  const { state, words } = app;
  const count = keys.filter((key) => wished(app)[key] !== DEFAULTS[key]).length;
  if (keys.some((key) => key === state.error?.key)) state.on.more = true;
  // With its button out of sight, the brush would be a trap.
  if (!state.on.more) state.brush = "";
  const label = count ? words.t("form.moreSet", { name, count }) : name;
  return {
    opener: html`<span class="last">${disclosure(app, "more", label)}</span>`,
    options: state.on.more ? html`<div id="options">${rows}</div>` : nothing,
  };
}
