// "How many?": exact counts. They arrive as text, since they outgrow JavaScript's numbers.

import { html, nothing } from "lit-html";
import { only } from "../../app/link.js";
import { unanswered, unfinished } from "../../ui/answer.js";
import { button } from "../../ui/controls.js";
import { countWholeBoard, SOLVE } from "./state.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Mark } from "../../board/scene.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Reason, Square } from "../../types.js" */
/** @import { Outcome } from "./index.js" */
/** @typedef {{square: Square, count: string}} Count */

const LONGEST_ON_A_SQUARE = 9;
const COUNTED = /** @type {const} */ (["board", "holes", "closed"]);

/** @param {App} app */
export function countCard(app) {
  const { words } = app;
  const { start, end, moves } = app.link;
  const whole = app.part(SOLVE).countsWholeBoard;
  /** @type {Request<{reason: Reason}>} */
  const request = app.want("counts.count", {
    ...only(app.link, COUNTED),
    start: whole ? "" : start,
  });
  /** @param {string} name @param {boolean} countsWhole */
  const choice = (name, countsWhole) =>
    button(`count-${name}`, words.t(`count.${name}`), () => countWholeBoard(app, countsWhole), {
      pressed: whole === countsWhole,
    });
  return html`<section class="card" id="counting">
    <div class="row">
      ${choice("start", false)} ${choice("all", true)}
      ${button("count-each", words.t("count.each"), () => app.ask({ part: "counts" }))}
    </div>
    <div id="count-answer" role="status">
      <p>${words.say(request.value?.reason)}</p>
      ${unfinished(app, request)}
      ${end || moves ? html`<p>${words.t("count.ignored")}</p>` : nothing}
    </div>
  </section>`;
}

/** @param {App} app @returns {Outcome} */
export function countsOnBoard(app) {
  const { words } = app;
  /** @type {Request<{counts: Count[]}>} */
  const request = app.want("counts.count_each", only(app.link, COUNTED));
  const back = html`<div class="row">
    ${button("count-back", words.t("count.back"), () => app.ask({ part: "" }))}</div>`;
  const bare = { knight: null, start: null, end: null };
  if (!request.value) {
    const answer = unanswered(app, request);
    return { answer: { ...answer, more: html`${answer.more}${back}` }, scene: bare };
  }

  const { counts } = request.value;
  const shortened = counts.some(({ count }) => count.length > LONGEST_ON_A_SQUARE);
  return {
    answer: {
      headline: words.t("count.eachTitle"),
      lines: [
        words.t(app.link.closed ? "count.eachClosed" : "count.eachOpen"),
        (app.link.end || app.link.moves) && words.t("count.ignored"),
      ],
      more: html`${back}${shortened ? inFull(words, counts) : nothing}`,
    },
    scene: { ...bare, marks: marksOf(words, counts) },
  };
}

/**
 * The more tours, the darker the square.
 * @param {Words} words @param {Count[]} counts @returns {Mark[]}
 */
function marksOf(words, counts) {
  const most = Math.max(...counts.map(({ count }) => magnitude(count)));
  return counts.map(({ square, count }) => {
    const short = `${count[0]}.${count[1]}e${count.length - 1}`;
    return {
      square,
      kind: "value",
      text: count.length > LONGEST_ON_A_SQUARE ? short : count,
      shade: count === "0" ? 0 : 0.15 + 0.5 * 10 ** (magnitude(count) - most),
      label: words.t("count.cell", { count }),
    };
  });
}

/** @param {Words} words @param {Count[]} counts */
function inFull(words, counts) {
  const lines = counts.map(
    ({ square, count }) => html`<p>${words.t("count.line", { square, count: BigInt(count) })}</p>`,
  );
  return html`<details><summary>${words.t("count.exact")}</summary>${lines}</details>`;
}

/** The logarithm of a number of any length. @param {string} digits */
function magnitude(digits) {
  return digits.length + Math.log10(Number(`0.${digits.slice(0, 15)}`));
}
