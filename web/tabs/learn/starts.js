// Every start: how long plain backtracking takes from each, by estimate.

import { html, nothing } from "lit-html";
import { only, PUZZLE_KEYS } from "../../app/link.js";
import { answerCard, unanswered } from "../../ui/answer.js";
import { linkTo } from "../../ui/controls.js";
import { quickTests, rateOf, rateRow, whySoLong } from "../../ui/cost.js";
import { field, form } from "../../ui/fields.js";
import { colourKey, openingNote, progress, takeAway } from "./map.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Shown } from "../../app/tabs.js" */
/** @import { Mark } from "../../board/scene.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @import { Cost } from "../../types.js" */

// Times are logarithms of seconds.
const FEELS_SLOW = 1;
const KEY = { second: -1, minute: 1.8, hour: 3.6, day: 4.9, year: 7.5, ages: 10.5 };

/** @param {App} app @returns {Shown} */
export function everyStart(app) {
  const { words, setup } = app;
  const { start } = app.link;
  const question = only(app.link, ["board", "holes", "end", "closed", "order", "n", "rate"]);
  // The chosen start is asked for by itself as well, so that it does not wait its turn.
  /** @type {Request<Cost>} */
  const one = app.want("estimating.estimate", { ...question, start });
  /** @type {Request<object, Cost>} */
  const all = app.want("estimating.every_start", question);
  const known = all.parts.find(({ square }) => String(square) === start);
  const cost = one.value ?? (known?.status === "gave_up" ? undefined : known);

  const marks = all.parts.map((each) => timeMark(words, each));
  if (setup.start) marks.push({ square: setup.start, kind: "anchor" });
  const samples = Object.entries(KEY).map(([name, magnitude]) => ({
    text: words.t(`starts.${name}`),
    shade: shadeOf(magnitude),
  }));
  const table = all.status === "done" ? () => tableOf(app, all.parts) : null;
  return {
    scene: { start: null, knight: null, marks },
    under: colourKey(words.t("table.time"), samples),
    cards: html`
      ${answerCard(app, cost ? answerOf(app, cost) : unanswered(app, one))}
      ${cost && cost.magnitude > 0 ? quickTests(app) : nothing}
      <div id="starts-tools">
        ${all.status === "done" ? legend(words) : progress(app, all)} ${openingNote(app)}
        <div class="row">
          ${rateRow(app)} ${form(app, "nth-form", field(app, "n", { hint: "1" }))}
        </div>
        ${takeAway(app, "knights-tour-starts", table)}
      </div>`,
  };
}

/** @param {Words} words */
function legend(words) {
  return html`<p class="hint">${words.t("starts.legend")}</p>`;
}

/** @param {App} app @param {Cost} cost @returns {Answer} */
function answerOf(app, { square, status, magnitude, sentence, time }) {
  const { words } = app;
  const question = only(app.link, [...PUZZLE_KEYS, "order", "method", "rate"]);
  const isSlow = magnitude > FEELS_SLOW;
  const tour = linkTo(app, { ...question, n: app.link.n }, words.t("starts.show"));
  const watch = linkTo(app, { ...question, mode: "search" }, words.t("starts.watch"));
  const more = html`<p class="links">
    ${status === "found" ? tour : nothing} ${isSlow ? whySoLong(app) : watch}
  </p>`;
  if (status === "found" && isSlow) {
    const lines = [words.t("starts.from", { square, sentence })];
    return { headline: words.t("slow.headline"), lines, more };
  }
  const headline = words.t(status === "found" ? "starts.quick" : "starts.impossible", {
    square,
    time,
  });
  return { headline, lines: [words.say(sentence)], more };
}

/** @param {App} app @param {Cost[]} costs */
function tableOf(app, costs) {
  const { words } = app;
  const header = ["start", "result", "pushes", "exact", "timeAt"].map((key) =>
    words.t(`table.${key}`, { rate: rateOf(app) }),
  );
  const inOrder = costs.toSorted((a, b) => a.square[0] - b.square[0] || a.square[1] - b.square[1]);
  const rows = inOrder.map(({ square, status, pushes, exact, time }) => {
    const start = words.square(square);
    if (status === "gave_up") return [start, words.t("starts.unknown"), "", "", ""];
    const kind = words.t(exact ? "table.counted" : "table.estimated");
    const count = exact ? pushes : scientific(pushes);
    return [start, words.t(`table.${status}`), count, kind, words.say(time)];
  });
  return [header, ...rows];
}

/** As a spreadsheet writes it: 2.5E+19. It may be too large for a Number. @param {string} digits */
function scientific(digits) {
  const factor = `${digits[0]}.${digits.slice(1)}`.replace(/\.?0*$/, "");
  return `${factor}E+${digits.length - 1}`;
}

/** @param {Words} words @param {Cost} cost @returns {Mark} */
function timeMark(words, { square, status, magnitude, brief, time }) {
  if (status === "impossible") return { square, kind: "tried", label: words.t("starts.noTour") };
  if (status === "gave_up")
    return { square, kind: "spent", text: "?", label: words.t("starts.unknown") };
  const shade = shadeOf(magnitude);
  return { square, kind: "value", text: words.say(brief), shade, label: words.say(time) };
}

/** All that is under a second looks alike, and stands apart. @param {number} magnitude */
function shadeOf(magnitude) {
  return magnitude < 0 ? 0 : Math.min(1, 0.15 + (0.85 * magnitude) / KEY.ages);
}
