// Things to try.

import { html } from "lit-html";
import { linkTo } from "../../ui/controls.js";
import EXAMPLES from "./examples.json" with { type: "json" };

/** @import { App } from "../../app/app.js" */

/** @param {App} app */
export function examplesCard(app) {
  const links = Object.entries(EXAMPLES).map(
    ([name, question]) => html`<li>${linkTo(app, question, app.words.t(`example.${name}`))}</li>`,
  );
  return html`<nav class="card" id="examples" aria-labelledby="examples-title">
    <h2 id="examples-title">${app.words.t("examples")}</h2><ul class="links">${links}</ul>
  </nav>`;
}
