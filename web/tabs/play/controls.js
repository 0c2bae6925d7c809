// Play's buttons and its question.

import { html } from "lit-html";
import { button, switchBox } from "../../ui/controls.js";
import { field, form } from "../../ui/fields.js";
import { closedBox, moreOptions, shapeRows } from "../../ui/form.js";
import { bringUp, topicOf } from "./advice.js";
import { canRedo, canUndo, redo, undo } from "./game.js";

/** @import { App } from "../../app/app.js" */
/** @import { Position } from "./index.js" */

/**
 * They stand under the board, where nothing that is said can move them.
 * @param {App} app @param {Position | undefined} position
 */
export function gameButtons(app, position) {
  const { words, state } = app;
  const underWay = position && !position.tour;
  /** @param {string} id @param {() => void} action @param {unknown} enabled */
  const act = (id, action, enabled) =>
    button(id, words.t(`play.${id}`), action, { disabled: !enabled });
  const cheer = position?.tour && topicOf(app).topic === "won";
  return html`<div id="game-buttons" class="row ${cheer ? "won" : ""}">
    ${act("undo", () => undo(app), canUndo(app))}
    ${act("redo", () => redo(app), canRedo(app))}
    ${act("hint", () => bringUp(app, "hint"), position?.legal.length)}
    ${act("rewind", () => bringUp(app, "rewind"), underWay && state.link.moves)}
    ${act("finish", () => bringUp(app, "finish"), underWay)}
  </div>`;
}

/** @param {App} app */
export function questionCard(app) {
  const { words } = app;
  const { opener, options } = moreOptions(app, ["holes", "end"], shapeRows(app));
  const random = button("random", words.t("form.random"), () => app.ask({ start: "", moves: "" }));
  const restart = button("restart", words.t("form.restart"), () => app.ask({ moves: "" }));
  const content = html`
    <div class="row">${field(app, "start")} ${random}</div>
    <div class="row">${field(app, "board")} ${closedBox(app)}</div>
    <div class="row">
      ${switchBox(app, "exits", words.t("play.exits"))}
      ${switchBox(app, "warn", words.t("play.warn"))}
    </div>
    <div class="row">${restart} ${opener}</div>
    ${options}`;
  return html`<section class="card">${form(app, "question", content)}</section>`;
}

/** @param {App} app @param {KeyboardEvent} event */
export function undoByKey(app, event) {
  const key = event.key.toLowerCase();
  const typing = /** @type {Element} */ (event.target).matches(".draft, textarea");
  if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)(app);
}
