// Play's buttons and its question.

import { html } from "lit-html";
import { button, switchBox } from "../../ui/controls.js";
import { field, form } from "../../ui/fields.js";
import { closedBox, moreOptions, shapeRows } from "../../ui/form.js";
import { bringUp } from "./advice.js";
import { canRedo, canUndo, redo, undo } from "./game.js";

/** @import { App } from "../../app/app.js" */
/** @import { Position } from "./index.js" */

/** They stand under the board, where nothing that is said can move them. @param {App} app @param {Position | undefined} position */
export function gameButtons(app, position) {
  const { words, state } = app;
  const over = !position || Boolean(position.tour);
  return html`<div class="row" id="game-buttons">
    ${button("undo", words.t("play.undo"), () => undo(app), { disabled: !canUndo(app) })}
    ${button("redo", words.t("play.redo"), () => redo(app), { disabled: !canRedo(app) })}
    ${button("hint", words.t("play.hint"), () => bringUp(app, "hint"), { disabled: !position?.legal.length })}
    ${button("rewind", words.t("play.rewind"), () => bringUp(app, "rewind"), { disabled: over || !state.link.moves })}
    ${button("finish", words.t("play.finish"), () => bringUp(app, "finish"), { disabled: over })}
  </div>`;
}

/** @param {App} app */
export function questionCard(app) {
  const { words } = app;
  const { opener, options } = moreOptions(app, ["holes", "end"], shapeRows(app));
  const content = html`
    <div class="row">${field(app, "start")} ${button("random", words.t("form.random"), () => app.ask({ start: "" }))}</div>
    <div class="row">${field(app, "board")} ${closedBox(app)}</div>
    <div class="row">${switchBox(app, "exits", words.t("play.exits"))} ${switchBox(app, "warn", words.t("play.warn"))}</div>
    <div class="row">${button("restart", words.t("form.restart"), () => app.ask({ moves: "" }))} ${opener}</div>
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
