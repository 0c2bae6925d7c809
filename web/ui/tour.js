// What every tab offers with a whole tour: what is special about it, its views, and exports.
// Python writes every format but PNG and GIF.

import { html, nothing } from "lit-html";
import { addressOf, afresh, keysOf, VIEWS } from "../app/link.js";
import { picture } from "../board/picture.js";
import { prepared } from "../engine/prepared.js";
import { button, disclosure, segments } from "./controls.js";
import { copy, pngOf, save, savePicture, share } from "./share.js";

/** @import { App } from "../app/app.js" */
/** @import { Scene } from "../board/scene.js" */
/** @import { Setup, Tour } from "../types.js" */
/** @import { Origin } from "./player.js" */

const FILES = {
  grid: [".txt", "text/plain"],
  list: ["-squares.txt", "text/plain"],
  csv: [".csv", "text/csv"],
  json: [".json", "application/json"],
  svg: [".svg", "image/svg+xml"],
};
const PNG_PIXELS = 2000;

/** @param {App} app @param {Tour} tour */
export function features(app, { features: measured }) {
  const { words, state } = app;
  const chips = measured
    ? html`<span class="chip" title=${words.t("tour.crossingsHint")}>${words.t("tour.crossings", { count: measured.crossings })}</span>
        <span class="chip" title=${words.t("tour.turnsHint")}>${words.t("tour.turns", { count: measured.turns })}</span>`
    : html`<span class="hint">${words.t("tour.unmeasured", { limit: prepared.limits.measured })}</span>`;
  /** @type {[string, string][]} */
  const views = VIEWS.map((view) => [view, words.t(`view.${view}`)]);
  return html`
    ${measured?.remarks.map((remark) => html`<p class="remark">${words.say(remark)}</p>`)}
    <div class="row" id="features">${chips}
      <span class="last">${segments("view", words.t("view"), views, state.link.view, (view) => app.amend({ view }))}</span>
    </div>`;
}

/**
 * "Copy numbers" and "Export", with the formats that Export unfolds. With no tour they stay in place.
 * @param {App} app @param {Setup} setup @param {Tour | null} tour
 * @param {Origin} [origin] Needed only for a tour that came without its moves.
 * @param {unknown} [beside] More buttons for the same row.
 */
export function exportRows(app, setup, tour, origin, beside) {
  const words = app.words.on(setup);
  const exact =
    tour && tour.moves !== null
      ? { ...keysOf({ ...setup, start: tour.start }), moves: tour.moves }
      : null;
  const name = `knights-tour-${setup.rows}x${setup.cols}`;

  /** @param {keyof typeof FILES} format */
  const write = async (format) => {
    const { first, usesNames: names } = words;
    const args = {
      source: exact ?? origin?.source,
      format,
      first,
      names,
      view: app.state.link.view,
    };
    const { parts } = await app.requests.errand((run) => run("export", args, origin?.options));
    return new Blob(parts, { type: FILES[format][1] });
  };
  /** @returns {Scene} */
  const whole = () => {
    if (!tour?.squares || !app.view) throw words.t("export.tooLarge");
    const { squares, length, closed, end } = tour;
    const walked = { route: squares, position: length, knight: end, closed, finished: true };
    return { ...app.view.scene, ...walked, marks: [], ruledOut: [], numbers: null };
  };
  const actions = {
    png: async () => savePicture(app, await pngOf(picture(whole(), PNG_PIXELS)), `${name}.png`),
    gif: async () => savePicture(app, await animation(app, whole()), `${name}.gif`),
    link() {
      if (!exact) throw words.t("export.noLink");
      return share(app, addressOf(afresh(app.link, { ...exact, step: app.link.step })));
    },
    print: () => print(),
  };
  const formats = /** @type {(keyof typeof FILES)[]} */ (Object.keys(FILES));
  /** @param {string} id @param {() => unknown} action */
  const item = (id, action) =>
    button(`export-${id}`, words.t(`export.${id}`), () => app.attempt(action));
  const copyNumbers = () =>
    app.attempt(() =>
      copy(
        app,
        write("grid").then((blob) => blob.text()),
      ),
    );

  return html`<div class="row" id="exports">
      ${button("copy", words.t("export.copy"), copyNumbers, { disabled: !exact })}
      ${disclosure(app, "export", words.t("export"))} ${beside}
    </div>
    ${
      app.state.on.export
        ? html`<fieldset class="card row" id="formats" aria-label=${words.t("export")} ?disabled=${!tour}>
            ${formats.map((format) => item(format, async () => save(await write(format), name + FILES[format][0])))}
            ${Object.entries(actions).map(([id, action]) => item(id, action))}
          </fieldset>`
        : nothing
    }`;
}

/** @param {App} app @param {Scene} scene */
async function animation({ requests, words }, scene) {
  const { animate, MOST_ANIMATED } = await import("../board/animation.js").catch(() => {
    throw words.t("fault.chunk");
  });
  if (scene.position > MOST_ANIMATED) throw words.t("export.gifLimit", { limit: MOST_ANIMATED });
  return requests.errand((_, progress, signal) =>
    animate(scene, (done) => progress(done, 1), signal),
  );
}
