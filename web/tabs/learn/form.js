// The question of the user's own search: one row, with the method in plain view.

import { html } from "lit-html";
import { prepared } from "../../engine/prepared.js";
import { button, menu } from "../../ui/controls.js";
import { field, form } from "../../ui/fields.js";
import { closedBox, moreOptions, openingRow, shapeRows, tiesMenu } from "../../ui/form.js";
import { chooseMethod } from "./state.js";
import { strategyOf } from "./strategy.js";

/** @import { App } from "../../app/app.js" */

/** @param {App} app */
export function questionCard(app) {
  const { words } = app;
  const method = app.wished.method === "auto" ? strategyOf(app).method : app.wished.method;
  const methodMenu = menu(
    "method",
    words.t("form.method"),
    [...prepared.choices.stack_methods, "own"].map((each) => [each, words.t(`method.${each}`)]),
    method,
    (chosen) => chooseMethod(app, chosen),
  );
  const random = button("random", words.t("form.randomStart"), () => app.ask({ start: "" }));
  const { opener, options } = moreOptions(
    app,
    ["order", "ties", "closed", "holes", "end", "moves"],
    () => html`<div class="row">${field(app, "order")} ${tiesMenu(app, method)}</div>
      <div class="row">${closedBox(app)} ${random}</div>${shapeRows(app)} ${openingRow(app)}`,
    words.t("form.moreShort"),
  );
  const content = html`
      <div class="row">${field(app, "start")} ${field(app, "board")} ${methodMenu} ${opener}</div>
    ${options}`;
  return html`<section class="compact" id="search-form">
    ${form(app, "question", content)}
  </section>`;
}
