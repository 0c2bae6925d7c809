// "How many?": exact counts. They arrive as text, since they outgrow JavaScript's numbers.

import { html, nothing } from "lit-html";
import { only } from "../../app/link.js";
import { unanswered, unfinished } from "../../ui/answer.js";
import { button } from "../../ui/controls.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Reason, Square } from "../../types.js" */
/** @import { Outcome } from "./index.js" */

const LONGEST_ON_A_SQUARE = 9;

/** @param {App} app */
export function countCard(app) {
  const { state, words } = app;
  if (!state.on.count) return nothing;
  const whole = Boolean(state.on.countWhole);
  /** @type {Request<{reason: Reason}>} */
  const request = app.want("count", {
    ...only(state.link, ["board", "holes", "closed"]),
    start: whole ? "" : state.link.start,
  });
  return html`<section class="card" id="counting">
    <div class="row">
      ${button("count-start", words.t("count.start"), () => app.toggle("countWhole", false), { pressed: !whole })}
      ${button("count-all", words.t("count.all"), () => app.toggle("countWhole", true), { pressed: whole })}
      ${button("count-each", words.t("count.each"), () => app.ask({ part: "counts" }))}
    </div>
    <div id="count-answer" role="status">
      <p>${words.say(request.value?.reason)}</p>${unfinished(app, request)}
      ${state.link.end || state.link.moves ? html`<p>${words.t("count.ignored")}</p>` : nothing}
    </div>
  </section>`;
}

/** @param {App} app @returns {Outcome} */
export function countsOnBoard(app) {
  const { state, words } = app;
  /** @type {Request<{counts: {square: Square, count: string}[]}>} */
  const request = app.want("count_each", only(state.link, ["board", "holes", "closed"]));
  const back = html`<div class="row">${button("count-back", words.t("count.back"), () => app.ask({ part: "" }))}</div>`;
  if (!request.value) {
    const answer = unanswered(app, request);
    return { answer: { ...answer, more: html`${answer.more}${back}` }, scene: { knight: null } };
  }

  const { counts } = request.value;
  const most = Math.max(...counts.map(({ count }) => magnitude(count)));
  const marks = counts.map(({ square, count }) => ({
    square,
    kind: /** @type {const} */ ("value"),
    text:
      count.length > LONGEST_ON_A_SQUARE ? `${count[0]}.${count[1]}e${count.length - 1}` : count,
    shade: count === "0" ? 0 : 0.15 + 0.5 * 10 ** (magnitude(count) - most),
    label: words.t("count.cell", { count }),
  }));
  const shortened = counts.some(({ count }) => count.length > LONGEST_ON_A_SQUARE);
  const exact = html`<details><summary>${words.t("count.exact")}</summary>
    ${counts.map(({ square, count }) => html`<p>${words.t("count.line", { square, count: BigInt(count) })}</p>`)}</details>`;
  return {
    answer: {
      headline: words.t("count.eachTitle"),
      lines: [words.t(state.link.closed ? "count.eachClosed" : "count.eachOpen")],
      more: html`${shortened ? exact : nothing}${back}`,
    },
    scene: { knight: null, start: null, marks },
  };
}

/** The logarithm of a number of any length. @param {string} digits */
function magnitude(digits) {
  return digits.length + Math.log10(Number(`0.${digits.slice(0, 15)}`));
}
