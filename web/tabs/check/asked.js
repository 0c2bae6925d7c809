// What the assignment asked for. It is in the link, so a teacher can hand out a self-check.

import { html } from "lit-html";
import { only, PUZZLE_KEYS } from "../../app/link.js";
import { checkbox } from "../../ui/controls.js";
import { field, form } from "../../ui/fields.js";
import { wished } from "../../ui/form.js";

/** @import { App } from "../../app/app.js" */

/** @param {App} app */
export function askedOf({ state }) {
  return {
    ...only(state.link, ["board", "holes", "start", "closed", "tours"]),
    marks_are_holes: Boolean(state.on.marksAreHoles),
  };
}

/** @param {App} app */
export function askedCard(app) {
  const { words, state } = app;
  const { link } = state;
  // A link states an assignment by having `tours`: see `opening` in index.js.
  if (!link.tours && !app.held && PUZZLE_KEYS.some((key) => link[key])) app.amend({ tours: "1" });
  const any = words.t("asked.any");
  const board = state.reading?.fromAddress ? state.reading.link.board : link.board;
  const content = html`<div class="row">
    <strong>${words.t("asked")}</strong>
    ${field(app, "board", { hint: any, value: board.replace("x", "×") })} ${field(app, "start", { hint: any })}
    ${field(app, "tours", { hint: "1" })}
    ${checkbox("closed", words.t("asked.closed"), Boolean(wished(app).closed), (on) => app.ask({ closed: on ? "1" : "" }))}
    ${link.holes ? field(app, "holes") : ""}
  </div>`;
  return html`<section class="card compact">${form(app, "asked", content)}</section>`;
}
