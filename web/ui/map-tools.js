// The buttons for a board that is too large to read at once.

import { html, nothing } from "lit-html";
import { button, checkbox } from "./controls.js";

/** @import { App } from "../app/app.js" */
/** @import { Scene } from "../board/scene.js" */

/** @param {App} app @param {Scene} scene */
export function mapTools(app, { rows, cols, knight }) {
  const { board, words, state } = app;
  if (!board.zoomable) return nothing;
  /** @param {SubmitEvent} event */
  const visit = (event) => {
    event.preventDefault();
    const text = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("square");
    const args = { board: `${rows}x${cols}`, text, first: words.first };
    app.attempt(async () => {
      const { square } = await app.requests.errand((run) => run("locate", args));
      app.toggle("follow", false);
      board.visit(square, true);
    });
  };
  /** @param {boolean} on */
  const follow = (on) => {
    app.toggle("follow", on);
    if (on && knight) board.visit(knight);
  };
  return html`<form class="card row" id="map-tools" @submit=${visit}>
    <button type="button" id="zoom-in" class="icon" aria-label=${words.t("map.in")} @click=${() => board.zoom(2)}>+</button>
    <button type="button" id="zoom-out" class="icon" aria-label=${words.t("map.out")} @click=${() => board.zoom(0.5)}>−</button>
    ${button("zoom-fit", words.t("map.fit"), () => board.zoom(0))}
    <input id="go-square" name="square" size="11" autocomplete="off" aria-label=${words.t("map.square")} placeholder=${words.t("map.square")}>
    <button>${words.t("map.go")}</button>
    ${checkbox("follow", words.t("map.follow"), Boolean(state.on.follow), follow)}
    <span class="hint">${words.t("map.legend")}</span>
  </form>`;
}
