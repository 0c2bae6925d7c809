// The playback bar. It steps through whatever timeline the open tab gives.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { menu, textOf } from "./controls.js";
import { followKnight } from "./state.js";

/** @import { App } from "../app/app.js" */
/** @import { Timeline } from "../app/tabs.js" */

const SPEEDS = ["1", "2", "4", "10", "30", "100", "1000", "Infinity"];
const ICONS = {
  first: "M4 3v10M12 3 7 8l5 5",
  back: "M10 3 5 8l5 5",
  forward: "m6 3 5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
};
const LONGEST_IN_FULL = 9_999_999;

/**
 * @param {App} app @param {Timeline | null} timeline
 * @param {boolean} isFull With the ends, a field for the step, and the speed.
 */
export function playbackBar(app, timeline, isFull = false) {
  const { state, words } = app;
  /** @param {keyof typeof ICONS} name @param {(timeline: Timeline) => void} action */
  const icon = (name, action) => html`<button type="button" id="to-${name}" class="icon"
    aria-label=${words.t(`bar.${name}`)} title=${words.t(`bar.${name}`)}
    @click=${() => timeline && action(timeline)}>
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]}></path></svg></button>`;
  /** @param {string} speed @returns {[string, string]} */
  const speedChoice = (speed) => [
    speed,
    words.t(speed === "Infinity" ? "bar.fastest" : "bar.perSecond", { speed }),
  ];
  /** @param {Event} event */
  const scrub = (event) => timeline && seek(app, timeline, Number(textOf(event)));
  const { position = 0, length = 0, unfinished } = timeline ?? {};
  const total = length > LONGEST_IN_FULL ? words.compact(length) : words.value(length);

  const toLast = (/** @type {Timeline} */ line) =>
    line.toLast ? line.toLast() : seek(app, line, length);
  const typed = html`<input id="position" inputmode="numeric" autocomplete="off"
    aria-label=${words.t("bar.position")} size=${Math.max(2, String(length).length)}
    .value=${String(position || "")} @focus=${() => queueMicrotask(() => app.pause())}
    @change=${(/** @type {Event} */ event) => timeline && seekTyped(app, timeline, event)}>`;
  const speeds = SPEEDS.map(speedChoice);

  return html`<fieldset id="bar" class=${isFull ? "full" : ""} aria-label=${words.t("bar")}
    ?disabled=${!timeline}>
    ${isFull ? icon("first", (line) => seek(app, line, 1)) : nothing}
    ${icon("back", (line) => stepBy(app, line, -1))}
    <button type="button" id="toggle" class="primary"
      @click=${() => timeline && togglePlay(app, timeline)}>
      ${words.t(state.playing && timeline ? "bar.pause" : "bar.play")}</button>
    ${icon("forward", (line) => stepBy(app, line, 1))} ${isFull ? icon("last", toLast) : nothing}
    <input type="range" id="scrubber" aria-label=${words.t("bar.progress")} min="1" max=${length}
      .value=${live(String(position))} @input=${scrub}>
    <span class="counter" id="counter">
      ${isFull ? typed : position ? words.value(position) : nothing}
      <span id="length">${length ? `/ ${total}${unfinished ? "+" : ""}` : ""}</span>
    </span>
    ${isFull ? menu("speed", words.t("bar.speed"), speeds, state.speed, (speed) => app.setSpeed(speed)) : nothing}
  </fieldset>`;
}

/** @param {App} app @param {Timeline} timeline */
export function togglePlay(app, timeline) {
  if (app.state.playing) return app.pause();
  if (timeline.atEnd) timeline.seek(1);
  app.play();
}

/** @param {App} app @param {Timeline} timeline @param {number} steps */
export function stepBy(app, timeline, steps) {
  const to = (timeline.target ?? timeline.position) + steps;
  if (timeline.stepOut && (to < 1 || to > timeline.length)) timeline.stepOut(steps);
  else seek(app, timeline, to);
}

/** @param {App} app @param {Timeline} timeline @param {number} position */
export function seek(app, timeline, position) {
  app.stopPlaying();
  timeline.seek(Math.max(1, Math.min(timeline.limit ?? timeline.length, position)));
}

/**
 * Head for a place that only Python can find, such as the next tour.
 * @param {App} app @param {string} to
 */
export function jumpTo(app, to) {
  app.pause();
  app.headFor({ to });
}

/** @param {App} app @param {Timeline} timeline @param {Event} event */
function seekTyped(app, timeline, event) {
  const text = textOf(event);
  const position = Number(text.normalize("NFKC").replace(/[,\s]/g, ""));
  const limit = timeline.limit ?? timeline.length;
  // The field shows where the timeline is, which may turn out not to be what was typed.
  /** @type {HTMLInputElement} */ (event.target).value = String(timeline.position);
  if (!Number.isInteger(position) || position < 1 || position > limit) {
    return app.tell(app.words.t("bar.range", { text: text.slice(0, 40), limit }));
  }
  if (app.board.zoomable) followKnight(app, true);
  // From afar the move could not be read, so the view closes in, and follows the knight there.
  if (!app.board.showsSquares) app.board.visit(app.board.cursor);
  seek(app, timeline, position);
}
