// A route that is legal but stops early: how much of it could be kept, and a way to finish it.

import { html, nothing } from "lit-html";
import { keysOf } from "../../app/link.js";
import { answerCard } from "../../ui/answer.js";
import { button } from "../../ui/controls.js";
import { exportRows } from "../../ui/tour.js";

/** @import { App } from "../../app/app.js" */
/** @import { Shown } from "../../app/tabs.js" */
/** @import { Mark } from "../../board/scene.js" */
/** @import { Player } from "../../ui/player.js" */
/** @import { Rescue } from "../../types.js" */
/** @import { Report } from "./report.js" */

/**
 * @param {App} app @param {Player} player @param {Report} report
 * @returns {{line: string, marks: Mark[], button: unknown, shown?: Shown}} `shown`, once it is finished.
 */
export function rescue(
  app,
  player,
  { setup, unfinished: moves, squares, first_number: firstNumber },
) {
  const { state } = app;
  const words = app.words.on(setup);
  const none = { line: "", marks: [], button: nothing };
  /** @type {Rescue | undefined} */
  const rescued =
    moves === null
      ? undefined
      : app.want("rescue", { ...keysOf(setup), closed: state.link.closed, moves }).value;
  if (!rescued || !squares) return none;
  const { length, certain, tour } = rescued;
  if (!tour) return { ...none, line: words.t(certain ? "rescue.never" : "play.undecided") };

  const square = squares[length - 1];
  const number = length - 1 + firstNumber;
  /** @param {boolean} on */
  const finish = (on) => {
    app.toggle("rescued", on);
    app.amend({ step: on ? String(length) : "" });
    state.playing = on;
  };
  if (state.on.rescued) {
    const { scene, timeline } = player.show(tour, { source: {} });
    const more = html`<div class="row">${button("rescue-back", words.t("rescue.back"), () => finish(false))}</div>`;
    const answer = {
      headline: words.t("rescue.finished"),
      lines: [words.t("rescue.finishedDetail", { number })],
      more,
    };
    const cards = html`${answerCard(app, answer)} ${exportRows(app, setup, tour)}`;
    return { ...none, shown: { scene: { ...setup, firstNumber, ...scene }, timeline, cards } };
  }
  const kind = length === squares.length ? "whole" : certain ? "last" : "lastKnown";
  return {
    line: words.t(`rescue.${kind}`, { number, square }),
    marks: [{ square, kind: "anchor", label: words.t("rescue.cell") }],
    button: button("rescue", words.t("rescue.finish", { number }), () => finish(true)),
  };
}
