// Solve's question. A newcomer sees Start, Board and Solve; the rest waits behind More options.

import { html } from "lit-html";
import { prepared } from "../../engine/prepared.js";
import { button, menu } from "../../ui/controls.js";
import { field, form } from "../../ui/fields.js";
import {
  closedBox,
  moreOptions,
  openingRow,
  orderField,
  shapeRows,
  tiesMenu,
  wished,
} from "../../ui/form.js";

/** @import { App } from "../../app/app.js" */
/** @import { Link } from "../../app/link.js" */

/** @param {App} app @param {string} startHint */
export function questionCard(app, startHint) {
  const { words, state } = app;
  const { method, style, seed } = wished(app);
  const solve = () => askForWhole(app, {});
  const random = () => {
    app.ask({ start: "", part: "", step: "" });
    state.playing = true;
  };
  const another = () => {
    const next = String(Number(seed) + 1);
    askForWhole(app, { style: style || "random", seed: next, method: "auto", n: "" });
  };
  const restart = () => {
    Object.assign(state, { drafts: {}, error: null, playing: false });
    app.ask({ part: "blank", step: "" });
  };
  const { opener, options } = moreOptions(
    app,
    ["method", "order", "holes", "end", "moves"],
    html`<div class="row">${methodMenu(app)} ${tiesMenu(app, method)}</div>
      <div class="row">${orderField(app)}</div>
      ${shapeRows(app)} ${openingRow(app)}`,
  );

  const content = html`
    <div class="row">
      ${field(app, "start")} ${button("random", words.t("form.random"), random)}
      <span class="hint">${startHint}</span>
    </div>
    <div class="row">${field(app, "board")} ${closedBox(app)}</div>
    <div class="row">${styleMenu(app)} ${button("another", words.t("form.another"), another)}</div>
    <div class="row">
      ${button("solve", words.t("form.solve"), solve, { kind: "primary" })}
      ${button("restart", words.t("form.restart"), restart)} ${opener}
    </div>
    ${options}`;
  return html`<section class="card">${form(app, "question", content, solve)}</section>`;
}

/**
 * Ask for a tour that is shown at once, and not played.
 * @param {App} app @param {Partial<Link>} changes
 */
export function askForWhole(app, changes) {
  app.ask({ ...changes, part: "", step: "" });
  app.state.playing = false;
}

/** A style picks its own method, so choosing one of the two drops the other. @param {App} app */
function styleMenu(app) {
  const { words } = app;
  const label = words.t("form.style");
  const choices = menu(
    "style",
    label,
    ["", ...prepared.choices.styles].map((each) => [each, words.t(`style.${each || "none"}`)]),
    wished(app).style,
    (style) => askForWhole(app, { style, seed: "", method: "auto" }),
  );
  return html`<label class="name" for="style">${label}</label>${choices}`;
}

/** @param {App} app */
function methodMenu(app) {
  const { words } = app;
  const label = words.t("form.method");
  const choices = menu(
    "method",
    label,
    prepared.choices.methods.map((each) => [each, words.t(`method.${each}`)]),
    wished(app).method,
    (method) => app.ask({ part: "", method, style: "", seed: "" }),
  );
  return html`<label class="name" for="method">${label}</label>${choices}`;
}
