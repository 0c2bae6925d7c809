// Why a search seems to hang: the move after which its route could no longer be finished.

import { html, nothing } from "lit-html";
import { only, PUZZLE_KEYS } from "../../app/link.js";
import { button } from "../../ui/controls.js";

/** @import { App } from "../../app/app.js" */
/** @import { Mark } from "../../board/scene.js" */
/** @import { Rescue, Square } from "../../types.js" */
/** @import { Frame } from "./steps.js" */

/** @typedef {{note: unknown, marks: Mark[], number: number}} DeadBranch */

/** @param {App} app @param {Frame} frame @param {boolean} atRest @returns {DeadBranch} */
export function deadBranch(app, { route, moves, action }, atRest) {
  const { words, state } = app;
  /** @type {(Rescue & {cut_off: Square | null}) | undefined} */
  const rescue =
    atRest && action !== "found" && route.length
      ? app.want("rescue", { ...only(state.link, PUZZLE_KEYS), moves }, { quiet: true }).value
      : undefined;
  /** @param {unknown} content */
  const note = (content) =>
    html`<p id="lost" class=${content === nothing ? "row" : "row said"} aria-live="polite">${content}</p>`;
  const unmarked = { marks: [], number: 0 };
  if (!rescue?.certain || rescue.length === route.length)
    return { ...unmarked, note: note(nothing) };
  if (!rescue.length)
    return { ...unmarked, note: note(`${words.t("lost.start")} ${words.say(rescue.why)}`) };

  if (!state.on.lost) {
    const reveal = () => {
      app.toggle("lost", true);
      requestAnimationFrame(() =>
        document.querySelector("#stack .lost")?.scrollIntoView({ block: "nearest" }),
      );
    };
    return {
      ...unmarked,
      note: note(html`${words.t("lost")} ${button("lost-show", words.t("lost.show"), reveal)}`),
    };
  }
  const [square, number, cutOff] = [route[rescue.length], rescue.length + 1, rescue.cut_off];
  /** @type {Mark[]} */
  const marks = [{ square, kind: "anchor", label: words.t("lost.cell") }];
  if (cutOff) marks.push({ square: cutOff, kind: "ring", label: words.t("lost.cutOffCell") });
  const content = html`<span>${words.t("lost.move", { number, square })} ${cutOff ? words.t("lost.cutOff", { square: cutOff }) : ""}</span>
    ${button("lost-hide", words.t("lost.hide"), () => app.toggle("lost", false))}`;
  return { marks, number, note: note(content) };
}
