// The tours in the order in which plain backtracking finds them, a hundred at a time.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { only, PUZZLE_KEYS, sizeOf } from "../../app/link.js";
import { keyOf } from "../../board/scene.js";
import { unfinished } from "../../ui/answer.js";
import { button } from "../../ui/controls.js";
import { rove } from "../../ui/keys.js";
import { save } from "../../ui/share.js";
import { jumpsOf, thumbnail } from "../../ui/thumbnail.js";
import { costOf } from "./answers.js";
import { askForWhole } from "./form.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Setup, Square } from "../../types.js" */
/** @import { Outcome } from "./index.js" */
/** @typedef {{n: number, squares: Square[]}} Listed */
/** @typedef {Request<{more: boolean, capped: boolean}, Listed>} Listing */

const PAGE = 100;
const LARGEST_LISTED = 1024;

/** @param {App} app @param {Outcome} outcome */
export function galleryCard(app, { result }) {
  const { setup, words } = app;
  if (sizeOf(setup) > LARGEST_LISTED || result?.status === "impossible") {
    const key = result?.status === "impossible" ? "gallery.none" : "gallery.tooLarge";
    return html`<p class="card" id="tours">${words.t(key, { limit: LARGEST_LISTED })}</p>`;
  }
  const n = Number(app.link.n || 1);
  const first = n - ((n - 1) % PAGE);
  /** @type {Listing} */
  const listing = app.want("solving.gallery", {
    ...questionOf(app),
    first,
    last: first + PAGE - 1,
  });
  const last = listing.parts.at(-1)?.n ?? 0;
  const ended = listing.value?.more === false;

  const saved = ended ? last : Math.ceil(n / PAGE) * PAGE;
  const saveThem = () => app.attempt(() => saveTours(app, saved));
  const fromTheFirst = ended ? "gallery.every" : "gallery.first";
  const title = words.t(first === 1 ? fromTheFirst : "gallery.from", { first, count: last });
  const notes = [
    app.link.n && words.say(costOf(app).value?.sentence),
    ended && listing.value?.capped && words.t("gallery.capped", { count: last }),
  ];
  return html`<section class="card" id="tours">
    <div class="row">
      <h2 id="gallery-title">${title}</h2>
      <span class="last">${button("gallery-save", words.t("gallery.save", { count: saved }), saveThem, { disabled: !saved })}</span>
    </div>
    ${thumbnails(app, listing.parts, first, n)} ${paging(app, first, Boolean(listing.value?.more))}
    ${unfinished(app, listing)}
    ${notes.map((note) => (note ? html`<p>${note}</p>` : nothing))}
  </section>`;
}

/** A whole tour is one answer, and no opening to keep. @param {App} app */
function questionOf({ link, setup }) {
  const moves = link.moves.length + 1 < sizeOf(setup) ? link.moves : "";
  return { ...only(link, [...PUZZLE_KEYS, "order"]), moves };
}

/** @param {App} app @param {number} n */
function showTour(app, n) {
  askForWhole(app, { n: String(n), style: "", seed: "", moves: questionOf(app).moves });
}

/** @param {App} app @param {number} last */
async function saveTours(app, last) {
  await app.whenRead();
  const args = { ...questionOf(app), last };
  const { parts } = await app.requests.once((run) => run("solving.save_gallery", args));
  if (!parts.length) throw app.words.t("gallery.none");
  save(new Blob(parts, { type: "text/plain" }), `knights-tours-1-${parts.length}.txt`);
}

/** @param {App} app @param {number} first @param {boolean} more */
function paging(app, first, more) {
  const { words } = app;
  const back = () => showTour(app, first - PAGE);
  const next = () => showTour(app, first + PAGE);
  return html`<div class="row">
    ${button("gallery-back", words.t("gallery.back"), back, { disabled: first === 1 })}
    ${button("gallery-next", words.t("gallery.next"), next, { disabled: !more })}
    <span class="hint">${words.t("gallery.legend")}</span>
  </div>`;
}

/**
 * @param {App} app @param {Listed[]} tours One before `first` comes only to be compared with.
 * @param {number} first @param {number} current The one that the Tab key lands on.
 */
function thumbnails(app, tours, first, current) {
  const { setup, words } = app;
  const buttons = tours.map(({ n, squares }, place) => {
    if (n < first) return nothing;
    const before = tours[place - 1]?.squares ?? squares;
    return html`<button type="button" tabindex=${n === current ? 0 : -1}
      aria-label=${words.t("gallery.tour", { n: String(n) })}
      aria-current=${String(n) === app.link.n} @click=${() => showTour(app, n)}>
      ${guard([squares], () => drawing(setup, squares, before))}<span>${n}</span>
    </button>`;
  });
  return html`<div id="thumbnails" role="toolbar" aria-labelledby="gallery-title"
    @keydown=${rove}>${buttons}</div>`;
}

/** @param {Setup} setup @param {Square[]} squares @param {Square[]} before The tour before it. */
function drawing(setup, squares, before) {
  /** A jump is the same line whichever way it is taken. @param {Square[]} jump */
  const nameOf = (jump) => String(jump.map(keyOf).sort());
  const old = new Set(jumpsOf(before).map(nameOf));
  /** @param {boolean} isOld */
  const jumps = (isOld) => jumpsOf(squares).filter((jump) => old.has(nameOf(jump)) === isOld);
  return thumbnail(setup, { same: jumps(true), changed: jumps(false) });
}
