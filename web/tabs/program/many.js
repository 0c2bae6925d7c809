// A text with many tours: what they are like together, and a way to each.

import { html, nothing } from "lit-html";
import { unfinished } from "../../ui/answer.js";
import { button, textOf } from "../../ui/controls.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Reason } from "../../types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Opened, Report } from "./report.js" */

/** @param {App} app @param {Desk} desk @param {Opened} opened @param {Report | undefined} report */
export function manyCard(app, desk, { text, options, count, place }, report) {
  if (count === 1) return nothing;
  const words = app.words.on(report?.setup ?? app.setup);
  /** @type {Request<{summary: Reason[]}>} */
  const request = app.want("summary", { text }, options);
  const sentences = request.value?.summary.map((each) => html`<li>${words.say(each)}</li>`);
  const next = report ? report.next_invalid : place;
  /** @param {Event} event */
  const openTyped = (event) => {
    const number = Math.max(1, Math.min(count, Math.round(Number(textOf(event)))));
    /** @type {HTMLInputElement} */ (event.target).value = String(number);
    desk.open({ place: number - 1 });
  };
  const openNext = () => desk.open({ place: next ?? place });

  return html`<section class="card" id="many">
    <div class="row">
      <label for="which">${words.t("check.which")}</label>
      <input type="number" id="which" min="1" max=${count} .value=${String(place + 1)}
        @change=${openTyped}>
      <span>${words.t("check.of", { count })}</span>
      ${next === null ? nothing : button("next-invalid", words.t("check.nextInvalid"), openNext)}
    </div>
    <ul id="summary" aria-live="polite">${sentences}</ul>
    ${unfinished(app, request)}
  </section>`;
}
