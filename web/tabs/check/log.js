// A log of pushes, replayed on the board, with the time that its search still needs.

import { nothing } from "lit-html";
import { rateRow } from "../../ui/cost.js";
import { walk } from "../../ui/player.js";

/** @import { App } from "../../app/app.js" */
/** @import { Origin } from "../../ui/player.js" */
/** @import { Square } from "../../types.js" */
/** @import { Report } from "./report.js" */

/** @param {App} app @param {Report} report @param {Origin} origin */
export function replay(app, report, { source, options }) {
  const timeline = walk(app, report.pushes ?? 0);
  /** @type {Square[] | undefined} */
  const fetched = app.want(
    "replay",
    { ...source, push: timeline.position },
    { ...options, quiet: true },
  ).value?.route;
  // The stack on screen stays until the next has come, and playback waits for it.
  const route = fetched ?? app.view?.scene.route ?? [];
  if (!fetched) timeline.advance = () => {};

  const outlook = report.valid
    ? app.want("outlook", { ...source, rate: app.state.link.rate }, options)
    : null;
  const words = app.words.on(report.setup);
  return {
    timeline,
    scene: { route, position: route.length, knight: route.at(-1) ?? null, numbers: null },
    lines: [words.say(outlook?.value?.reason)],
    under: outlook?.value?.reason ? rateRow(app) : nothing,
  };
}
