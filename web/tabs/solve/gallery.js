// The tours in the order in which plain backtracking finds them: one row, or a hundred at a time.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { only, PUZZLE_KEYS, sizeOf } from "../../app/link.js";
import { notYet } from "../../app/requests.js";
import { keyOf } from "../../board/scene.js";
import { unfinished } from "../../ui/answer.js";
import { button, disclosure } from "../../ui/controls.js";
import { rove } from "../../ui/keys.js";
import { save } from "../../ui/share.js";
import { costOf } from "./answers.js";
import { askForWhole } from "./form.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Setup, Square } from "../../types.js" */
/** @import { Outcome } from "./index.js" */
/** @typedef {{n: number, squares: Square[]}} Listed */
/** @typedef {Request<{more: boolean, capped: boolean}, Listed>} Listing */

const ROW = 7;
const PAGE = 100;
// Larger boards are listed only on request, and the largest not at all.
const LISTED_AT_ONCE = 144;
const LARGEST_LISTED = 1024;

/** @param {App} app @param {Outcome} outcome */
export function galleryCard(app, { result }) {
  const { state, setup, words } = app;
  const size = sizeOf(setup);
  const nothingToList = result?.status === "impossible" || result?.method === "given";
  if (size > LARGEST_LISTED || nothingToList) return nothing;

  const open = Boolean(state.on.gallery);
  const listed = open || size <= LISTED_AT_ONCE;
  const n = Number(state.link.n || 1);
  const count = open ? PAGE : ROW;
  const first = n - ((n - 1) % count);
  const range = { ...questionOf(app), first, last: first + count - 1 };
  /** @type {Listing} */
  const listing = listed ? app.want("gallery", range, { quiet: !open }) : notYet();
  const last = listing.parts.at(-1)?.n ?? 0;
  const ended = listing.value?.more === false;

  const saved = ended ? last : Math.ceil(n / PAGE) * PAGE;
  const saveThem = () => app.attempt(() => saveTours(app, saved));
  const fromTheFirst = ended ? "gallery.every" : "gallery.first";
  const title = words.t(first === 1 ? fromTheFirst : "gallery.from", { first, count: last });
  const notes = [
    state.link.n && words.say(costOf(app).value?.sentence),
    ended && listing.value?.capped && words.t("gallery.capped", { count: last }),
  ];
  return html`<section class="card" id="tours" data-open=${open}>
    <h2 id="gallery-title">${title}</h2>
    <div class="row">
      ${disclosure(app, "gallery", words.t(open ? "gallery.fold" : "gallery.open"))}
      ${button("gallery-save", words.t("gallery.save", { count: saved }), saveThem, {
        disabled: !saved,
      })}
    </div>
    ${listed ? thumbnails(app, listing.parts, first, n) : nothing}
    ${open ? paging(app, first, Boolean(listing.value?.more)) : nothing}
    ${open || listing.error ? unfinished(app, listing) : nothing}
    ${notes.map((note) => (note ? html`<p>${note}</p>` : nothing))}
  </section>`;
}

/** @param {App} app */
function questionOf({ state }) {
  return only(state.link, [...PUZZLE_KEYS, "order", "moves"]);
}

/** @param {App} app @param {number} n */
function showTour(app, n) {
  askForWhole(app, { n: String(n), style: "", seed: "" });
}

/** @param {App} app @param {number} last */
async function saveTours(app, last) {
  const args = { ...questionOf(app), last };
  const { parts } = await app.requests.errand((run) => run("save_gallery", args));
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
  const { state, setup, words } = app;
  const buttons = tours.map(({ n, squares }, place) => {
    if (n < first) return nothing;
    const before = tours[place - 1]?.squares ?? squares;
    return html`<button type="button" tabindex=${n === current ? 0 : -1}
      aria-label=${words.t("gallery.tour", { n: String(n) })}
      aria-current=${String(n) === state.link.n} @click=${() => showTour(app, n)}>
      ${guard([squares], () => drawing(setup, squares, before))}<span>${n}</span>
    </button>`;
  });
  return html`<div id="thumbnails" role="toolbar" aria-labelledby="gallery-title"
    @keydown=${rove}>${buttons}</div>`;
}

/** @param {Setup} setup @param {Square[]} squares @param {Square[]} before The tour before it. */
function drawing({ rows, cols }, squares, before) {
  const old = new Set(jumps(before).map(({ key }) => key));
  const drawn = jumps(squares);
  /** @param {string} kind @param {boolean} isOld */
  const path = (kind, isOld) => {
    const lines = drawn.filter(({ key }) => old.has(key) === isOld).map(({ line }) => line);
    return svg`<path class=${kind} d=${lines.join("")}></path>`;
  };
  return html`<svg viewBox="0.5 0.5 ${cols} ${rows}" aria-hidden="true">
    ${path("same", true)}${path("changed", false)}</svg>`;
}

/** A jump is the same line whichever way it is taken. @param {Square[]} squares */
function jumps(squares) {
  return squares.slice(1).map((to, i) => {
    const from = squares[i];
    return {
      key: String([keyOf(from), keyOf(to)].sort()),
      line: `M${from[1]} ${from[0]}L${to[1]} ${to[0]}`,
    };
  });
}
