// Solve's question. A newcomer sees Start, Board and Solve; the rest waits behind More options.

import { html, nothing } from "lit-html";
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

/** @param {App} app @param {boolean} hasCrosses Whether some squares are marked as ruled out. */
export function questionCard(app, hasCrosses) {
  const { words, state } = app;
  const { method, style, seed } = wished(app);
  const { methods, styles } = prepared.choices;
  const solve = () => {
    app.ask({ part: "", step: "" });
    state.playing = false;
  };
  const random = () => {
    app.ask({ start: "", part: "", step: "" });
    state.playing = true;
  };
  const restart = () => {
    Object.assign(state, { drafts: {}, error: null, playing: false });
    app.ask({ part: "blank", step: "" });
  };
  const another = () =>
    app.ask({ part: "", style: style || "random", method: "auto", seed: String(Number(seed) + 1) });

  // A style picks its own method, so choosing one of the two drops the other.
  const styleMenu = menu(
    "style",
    words.t("form.style"),
    ["", ...styles].map((each) => [each, words.t(`style.${each || "none"}`)]),
    style,
    (chosen) => app.ask({ part: "", style: chosen, seed: "", method: "auto" }),
  );
  const methodMenu = menu(
    "method",
    words.t("form.method"),
    methods.map((each) => [each, words.t(`method.${each}`)]),
    method,
    (chosen) => app.ask({ part: "", method: chosen, style: "", seed: "" }),
  );
  const { opener, options } = moreOptions(
    app,
    ["method", "order", "holes", "end", "moves"],
    html`<div class="row"><label class="name" for="method">${words.t("form.method")}</label>${methodMenu} ${tiesMenu(app, method)}</div>
      <div class="row">${orderField(app)}</div>
      ${shapeRows(app)} ${openingRow(app)}`,
  );

  const content = html`
    <div class="row">${field(app, "start")} ${button("random", words.t("form.random"), random)}
      <span class="hint">${words.t(hasCrosses ? "form.ruledOut" : "form.orClick")}</span></div>
    <div class="row">${field(app, "board")} ${closedBox(app)}</div>
    <div class="row"><label class="name" for="style">${words.t("form.style")}</label>${styleMenu}
      ${style ? button("another", words.t("form.another"), another) : nothing}</div>
    <div class="row">${button("solve", words.t("form.solve"), solve, { kind: "primary" })}
      ${button("restart", words.t("form.restart"), restart)} ${opener}</div>
    ${options}`;
  return html`<section class="card">${form(app, "question", content, solve)}</section>`;
}
