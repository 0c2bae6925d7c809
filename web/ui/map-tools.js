// The buttons for a board that is too large to read at once.

import { html, nothing } from "lit-html";
import { button, checkbox } from "./controls.js";
import { followKnight, PAGE } from "./state.js";

/** @import { App } from "../app/app.js" */
/** @import { Scene } from "../board/scene.js" */

/** @param {App} app @param {Scene} scene */
export function mapTools(app, scene) {
  const { board, words } = app;
  const { rows, cols, knight } = scene;
  if (!board.zoomable) return nothing;
  /** @param {SubmitEvent} event */
  const visit = (event) => {
    event.preventDefault();
    const text = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("square");
    const args = { board: `${rows}x${cols}`, text, first: words.first };
    app.attempt(async () => {
      const { square } = await app.requests.once((run) => run("questions.locate", args));
      followKnight(app, false);
      board.visit(square, true);
    });
  };
  /** @param {boolean} on */
  const follow = (on) => {
    followKnight(app, on);
    if (on && knight) board.visit(knight);
  };
  /** @param {"in" | "out"} way @param {string} sign @param {number} factor */
  const zoom = (way, sign, factor) => html`<button type="button" id="zoom-${way}" class="icon"
    aria-label=${words.t(`map.${way}`)} @click=${() => board.zoom(factor)}>${sign}</button>`;
  const legend = html`<span class="hint" id="map-legend">${words.t("map.legend")}</span>`;
  return html`<form class="row" id="map-tools" @submit=${visit}>
    ${zoom("in", "+", 2)} ${zoom("out", "−", 0.5)}
    ${button("zoom-fit", words.t("map.fit"), () => board.zoom(0))}
    <input id="go-square" name="square" size="11" autocomplete="off" autocapitalize="off"
      aria-label=${words.t("map.square")} placeholder=${words.t("map.square")}>
    <button>${words.t("map.go")}</button>
    ${checkbox("follow", words.t("map.follow"), app.part(PAGE).follows, follow)}
    ${board.coloursOrder(scene) ? legend : nothing}
  </form>`;
}
