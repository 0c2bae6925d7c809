// What every tab offers with a whole tour: what is special about it, its views, and exports.

import { html, nothing } from "lit-html";
import { VIEWS } from "../app/link.js";
import { prepared } from "../engine/prepared.js";
import { button, disclosure, segments } from "./controls.js";
import { Exporter, TEXT_FORMATS } from "./exporter.js";

/** @import { App } from "../app/app.js" */
/** @import { Setup, Tour } from "../types.js" */
/** @import { Choice } from "./controls.js" */
/** @import { Origin } from "./player.js" */

/** @param {App} app @param {Tour} tour */
export function features(app, { features: measured }) {
  const { words, state } = app;
  /** @param {"crossings" | "turns"} name @param {number} count */
  const chip = (name, count) => html`<span class="chip" title=${words.t(`tour.${name}Hint`)}>
    ${words.t(`tour.${name}`, { count })}</span>`;
  const limit = prepared.limits.measured;
  const chips = measured
    ? [chip("crossings", measured.crossings), chip("turns", measured.turns)]
    : html`<span class="hint">${words.t("tour.unmeasured", { limit })}</span>`;
  /** @type {Choice[]} */
  const views = VIEWS.map((view) => [view, words.t(`view.${view}`)]);
  const choose = (/** @type {string} */ view) => app.amend({ view });
  return html`
    ${measured?.remarks.map((remark) => html`<p class="remark">${words.say(remark)}</p>`)}
    <div class="row" id="features">
      ${chips}
      <span class="last">${segments("view", words.t("view"), views, state.link.view, choose)}</span>
    </div>`;
}

/**
 * "Copy numbers", and "Export" with the formats that it unfolds. With no tour they stay in place.
 * @param {App} app @param {Setup} setup @param {Tour | null} tour
 * @param {Origin} [origin] Needed only for a tour that came without its moves.
 * @param {unknown} [beside] More buttons for the same row.
 */
export function exportRows(app, setup, tour, origin, beside) {
  const { words, state } = app;
  /** @param {(exporter: Exporter) => unknown} action */
  const exporting = (action) => () =>
    tour && app.attempt(() => action(new Exporter(app, setup, tour, origin)));
  /** @param {string} id @param {(exporter: Exporter) => unknown} action */
  const item = (id, action) => button(`export-${id}`, words.t(`export.${id}`), exporting(action));

  const formats = html`<fieldset class="card row" id="formats" aria-label=${words.t("export")}
    ?disabled=${!tour}>
    ${TEXT_FORMATS.map((format) => item(format, (exporter) => exporter.saveText(format)))}
    ${item("png", (exporter) => exporter.savePng())}
    ${item("gif", (exporter) => exporter.saveGif())}
    ${item("link", (exporter) => exporter.shareLink())}
    ${item("print", () => print())}
  </fieldset>`;
  const copy = exporting((exporter) => exporter.copyNumbers());
  return html`<div class="row" id="exports">
      ${button("copy", words.t("export.copy"), copy, { disabled: !tour?.squares })}
      ${disclosure(app, "export", words.t("export"))} ${beside}
    </div>
    ${state.on.export ? formats : nothing}`;
}
