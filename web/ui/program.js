// The order of directions: found in a pasted program, or set by swapping two at a time.
// The text is only searched for its offsets. It is never run, and never goes into a link.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { afresh, agree, only, PUZZLE_KEYS } from "../app/link.js";
import { prepared } from "../engine/prepared.js";
import { LESSONS } from "../teaching/lessons.js";
import { unanswered } from "./answer.js";
import { button, linkTo, textOf } from "./controls.js";
import { wished } from "./form.js";

/** @import { App } from "../app/app.js" */
/** @import { Reason } from "../types.js" */

// Python states the limit, and refuses past it. A text box with far more freezes the page.
const MOST_KEPT = 250_000;
const EXAMPLE = `int dx[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};`;

/** @param {App} app */
export function programBox(app) {
  const { words } = app;
  const work = app.work("program", { text: "", chosen: -1 });
  work.text = work.text.slice(0, MOST_KEPT);
  /** @param {Event} event */
  const type = (event) => {
    app.state.work.program.text = textOf(event);
    app.redraw();
  };
  return html`
    <p id="program-hint">${words.t("program.hint")}</p>
    <textarea id="program" rows="9" autofocus spellcheck="false" aria-labelledby="program-hint"
      maxlength=${MOST_KEPT} placeholder=${EXAMPLE}
      .value=${live(work.text)} @input=${type}></textarea>
    <div id="program-found" role="status">
      ${work.text.trim() ? found(app, work.text) : byHand(app, work)}
    </div>`;
}

/** @param {App} app @param {string} text */
function found(app, text) {
  const { words, state } = app;
  const request = app.requests.want("offsets", { text }, { quiet: true });
  /** @type {{order: string, swapped: string, reading: Reason | null} | undefined} */
  const value = request.value;
  if (!value) {
    const { headline, lines, tone } = unanswered(app, request);
    return html`<p data-tone=${tone ?? ""}>${lines?.[0] ?? headline}</p>`;
  }
  const swapped = Boolean(state.on[`swapped ${value.order}`]);
  const order = swapped ? value.swapped : value.order;
  const use = () => {
    app.toggle("program", false);
    app.ask({ order });
  };
  const swap = () => app.toggle(`swapped ${value.order}`);
  const note = swapped ? html`<strong>${words.t("program.swapped")}</strong>` : nothing;
  const arrows = [...order].map((direction) => html`<span>${arrow(direction)}</span>`);
  return html`<p>${words.say(value.reading)}</p>
    <div class="directions">${arrows}</div>
    <div class="row">
      ${button("program-use", words.t("program.use", { order }), use, { kind: "primary" })}
      ${button("program-swap", words.t("program.swap"), swap, { pressed: swapped })} ${note}
    </div>
    <p>${whyItHangs(app, order)}</p>`;
}

/** A link to this order's time from every start. @param {App} app @param {string} order */
function whyItHangs(app, order) {
  const shown = app.state.link;
  // A lesson's small board is not the one that the user's program hangs on.
  const isLessonBoard = LESSONS.some(
    ({ link }) => link.board && agree(afresh(shown, link), shown, ["mode", ...PUZZLE_KEYS]),
  );
  const puzzle = isLessonBoard ? { board: "", start: "1,1" } : only(shown, PUZZLE_KEYS);
  const question = { ...puzzle, order, mode: "search", method: "backtrack", part: "starts" };
  const board = (puzzle.board || "8x8").replace("x", "×");
  return linkTo(app, question, app.words.t("program.hangs", { board }));
}

/** @param {App} app @param {{chosen: number}} work */
function byHand(app, work) {
  const order = [...wished(app).order.slice(0, 8)].filter(
    (direction) => direction in prepared.steps,
  );
  /** @param {number} place */
  const choose = (place) => {
    const other = work.chosen;
    work.chosen = other < 0 ? place : -1;
    if (other < 0) return app.redraw();
    [order[place], order[other]] = [order[other], order[place]];
    app.ask({ order: order.join("") });
  };
  const buttons = order.map((direction, place) =>
    button(`direction-${place + 1}`, arrow(direction), () => choose(place), {
      pressed: place === work.chosen,
    }),
  );
  return html`<p>${app.words.t("program.byHand")}</p><div class="directions">${buttons}</div>`;
}

/**
 * A direction's number, its picture, and what it adds to the row and the column.
 * @param {string} direction
 */
function arrow(direction) {
  const [down, right] = prepared.steps[direction];
  const angle = (Math.atan2(right, -down) * 180) / Math.PI;
  return html`<strong>${direction}</strong>
    <svg viewBox="-8 -8 16 16" aria-hidden="true">
      <path d="M0 7V-7M-4-2 0-7 4-2" transform="rotate(${angle})"></path>
    </svg>
    <small>${down},${right}</small>`;
}
