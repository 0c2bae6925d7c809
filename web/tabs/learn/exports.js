// What can be taken away from a search: this step, the log of pushes, a finished tour.

import { html, nothing } from "lit-html";
import { button, disclosure } from "../../ui/controls.js";
import { pngOf, save, savePicture } from "../../ui/share.js";
import { exportRows } from "../../ui/tour.js";
import { slide } from "./slide.js";
import { patienceOf } from "./strategy.js";

/** @import { App } from "../../app/app.js" */
/** @import { Frame } from "./frames.js" */
/** @import { Strategy } from "./strategy.js" */

/** @param {App} app */
export function saveButton(app) {
  const opener = disclosure(app, "save", app.words.t("search.save"));
  return html`<span class="last" @click=${bringIntoView}>${opener}</span>`;
}

/** The button is at the foot of the column, so its choices may unfold out of sight. */
function bringIntoView() {
  requestAnimationFrame(() =>
    document.getElementById("saves")?.scrollIntoView({ block: "nearest" }),
  );
}

/** What the button unfolds. @param {App} app @param {Strategy} search @param {Frame} frame */
export function saveChoices(app, search, frame) {
  const { words, setup, state } = app;
  if (!state.on.save) return nothing;
  const actions = {
    async slide() {
      app.pause();
      const canvas = app.view && slide(words, app.view.scene, frame);
      if (canvas) savePicture(app, await pngOf(canvas), `knights-tour-step-${frame.step}.png`);
    },
    async log() {
      const args = { ...search, first: words.first };
      const options = { patience: patienceOf(search) };
      const { parts, note } = await app.requests.errand((run) => run("log", args, options));
      save(new Blob(parts, { type: "text/plain" }), "knights-tour-pushes.txt");
      app.tell(words.say(note));
    },
    print: () => print(),
  };
  const buttons = Object.entries(actions).map(([name, action]) =>
    button(`save-${name}`, words.t(`search.${name}`), () => app.attempt(action)),
  );
  return html`<div class="row" id="saves">${buttons}</div>
    ${frame.tour ? exportRows(app, setup, frame.tour) : nothing}`;
}
