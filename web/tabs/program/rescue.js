// A route that is legal but stops early: how much of it could be kept, and a way to finish it.

import { html, nothing } from "lit-html";
import { keysOf } from "../../app/link.js";
import { button } from "../../ui/controls.js";
import { exportRows } from "../../ui/tour.js";

/** @import { App } from "../../app/app.js" */
/** @import { Mark } from "../../board/scene.js" */
/** @import { Player } from "../../ui/player.js" */
/** @import { Rescue, Tour } from "../../types.js" */
/** @import { Outcome, Report } from "./report.js" */

/** @param {App} app @param {Report} report @returns {Rescue | undefined} */
export function rescueOf(app, { setup, unfinished: moves }) {
  if (moves === null) return undefined;
  return app.want("rescue", { ...keysOf(setup), closed: app.state.link.closed, moves }).value;
}

/**
 * @param {App} app @param {Report} report @param {Rescue | undefined} rescue
 * @returns {{line: string, marks: Mark[], button: unknown}}
 */
export function offer(app, { setup, squares, first_number }, rescue) {
  const words = app.words.on(setup);
  const none = { line: "", marks: [], button: nothing };
  if (!rescue || !squares) return none;
  const { length, certain, tour } = rescue;
  if (!tour) return { ...none, line: words.t(certain ? "rescue.never" : "play.undecided") };

  const [square, number] = [squares[length - 1], length - 1 + first_number];
  const partly = certain ? "rescue.last" : "rescue.lastKnown";
  return {
    line: words.t(length === squares.length ? "rescue.whole" : partly, { number, square }),
    marks: [{ square, kind: "anchor", label: words.t("rescue.cell") }],
    button: button("rescue", words.t("rescue.finish", { number }), () => playFrom(app, length)),
  };
}

/**
 * The finished route, in place of the program's own.
 * @param {App} app @param {Player} player @param {Report} report
 * @param {Tour} tour @param {number} kept How many of its squares are the program's.
 * @returns {Outcome}
 */
export function finished(app, player, { setup, first_number: firstNumber }, tour, kept) {
  const { words } = app;
  const { scene, timeline } = player.show(tour, { source: {} });
  const back = button("rescue", words.t("rescue.back"), () => playFrom(app, null));
  const answer = {
    headline: words.t("rescue.finished"),
    lines: [words.t("rescue.finishedDetail", { number: kept - 1 + firstNumber })],
    more: html`<div class="row">${back}</div>`,
  };
  const exports = exportRows(app, setup, tour);
  return { scene: { ...setup, firstNumber, ...scene }, timeline, answer, exports };
}

/** @param {App} app @param {number | null} step Null goes back to the program's own route. */
function playFrom(app, step) {
  app.state.playing = app.state.on.rescued = step !== null;
  app.amend({ step: String(step ?? "") });
}
