// Search's question: two short rows, with the method in plain view.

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
} from "../../ui/form.js";
import { choose, strategyOf } from "./strategy.js";

/** @import { App } from "../../app/app.js" */

/** @param {App} app */
export function questionCard(app) {
  const { words } = app;
  const { method } = strategyOf(app);
  const methodMenu = menu(
    "method",
    words.t("form.method"),
    [...prepared.choices.stack_methods, "own"].map((each) => [each, words.t(`method.${each}`)]),
    method,
    (chosen) => choose(app, chosen),
  );
  const random = button("random", words.t("form.randomStart"), () => app.ask({ start: "" }));
  const { opener, options } = moreOptions(
    app,
    ["closed", "holes", "end", "moves"],
    html`<div class="row">${closedBox(app)} ${random}</div>${shapeRows(app)} ${openingRow(app)}`,
    words.t("form.moreShort"),
  );
  const content = html`
    <div id="search-rows">
      <div class="row">${field(app, "start")} ${field(app, "board")} ${methodMenu} ${opener}</div>
      <div class="row">${orderField(app)} ${tiesMenu(app, method)}</div>
    </div>
    ${options}`;
  return html`<section class="card compact" id="search-form">
    ${form(app, "question", content)}
  </section>`;
}
