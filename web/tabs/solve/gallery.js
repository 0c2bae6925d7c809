// The tours in the order in which plain backtracking finds them: one row, or a hundred at a time.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { only, PUZZLE_KEYS, sizeOf } from "../../app/link.js";
import { keyOf } from "../../board/scene.js";
import { unfinished } from "../../ui/answer.js";
import { button, disclosure } from "../../ui/controls.js";
import { rove } from "../../ui/keys.js";
import { save } from "../../ui/share.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Result, Setup, Square } from "../../types.js" */
/** @typedef {{n: number, squares: Square[]}} Listed */

const ROW = 7;
const PAGE = 100;
// Larger boards are listed only on request, and the largest not at all.
const LISTED_AT_ONCE = 144;
const LARGEST_LISTED = 1024;

/** @param {App} app @param {Result | undefined} result */
export function galleryCard(app, result) {
  const { state, setup, words } = app;
  const size = sizeOf(setup);
  if (size > LARGEST_LISTED || result?.status === "impossible" || result?.method === "given")
    return nothing;

  const open = Boolean(state.on.gallery);
  const question = only(state.link, [...PUZZLE_KEYS, "order", "moves"]);
  const n = Number(state.link.n || 1);
  const count = open ? PAGE : ROW;
  const first = n - ((n - 1) % count);
  /** @type {Request<{more: boolean, capped: boolean}, Listed> | null} */
  const request =
    open || size <= LISTED_AT_ONCE
      ? app.want("gallery", { ...question, first, last: first + count - 1 }, { quiet: !open })
      : null;
  const tours = request?.parts ?? [];
  const last = tours.at(-1)?.n ?? 0;
  const ended = request?.value?.more === false;
  const saved = ended ? last : Math.ceil(n / PAGE) * PAGE;

  /** @param {number} number */
  const show = (number) => {
    app.ask({ n: String(number), part: "", style: "", seed: "" });
    state.playing = false;
  };
  const saveAll = async () => {
    const { parts } = await app.requests.errand((run) =>
      run("save_gallery", { ...question, last: saved }),
    );
    save(new Blob(parts, { type: "text/plain" }), `knights-tours-1-${parts.length}.txt`);
  };
  const thumbnails = tours.map(({ n: number, squares }, place) => {
    if (number < first) return nothing; // it came only to be compared with
    return html`<button type="button" tabindex=${number === n ? 0 : -1} aria-label=${words.t("gallery.tour", { n: String(number) })}
      aria-current=${String(number) === state.link.n} @click=${() => show(number)}>
      ${guard([squares], () => drawing(setup, squares, tours[place - 1]?.squares ?? squares))}<span>${number}</span></button>`;
  });
  const paging = html`
    ${button("gallery-back", words.t("gallery.back"), () => show(first - PAGE), { disabled: first === 1 })}
    ${button("gallery-next", words.t("gallery.next"), () => show(first + PAGE), { disabled: !request?.value?.more })}`;
  const title =
    ended && first === 1 ? "gallery.every" : first === 1 ? "gallery.first" : "gallery.from";

  return html`<section class="card" id="tours" data-open=${open}>
    <h2 id="gallery-title">${words.t(title, { first, count: last })}
      ${open ? html`<span class="hint">${words.t("gallery.legend")}</span>` : nothing}</h2>
    ${request ? html`<div id="thumbnails" role="toolbar" aria-labelledby="gallery-title" @keydown=${rove}>${thumbnails}</div>` : nothing}
    ${request && (open || request.error) ? unfinished(app, request) : nothing}
    ${ended && request?.value?.capped ? html`<p class="hint">${words.t("gallery.capped", { count: last })}</p>` : nothing}
    <div class="row">
      ${disclosure(app, "gallery", words.t(open ? "gallery.fold" : "gallery.open"))} ${open ? paging : nothing}
      ${button("gallery-save", words.t("gallery.save", { count: saved }), () => app.attempt(saveAll), { disabled: !saved })}
    </div>
  </section>`;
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
  return html`<svg viewBox="0.5 0.5 ${cols} ${rows}" aria-hidden="true">${path("same", true)}${path("changed", false)}</svg>`;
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
