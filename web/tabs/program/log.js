// A log of pushes, replayed on the board, with the time that its search still needs.

import { html, nothing } from "lit-html";
import { unfinished } from "../../ui/answer.js";
import { rateRow } from "../../ui/cost.js";
import { walk } from "../../ui/player.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Origin } from "../../ui/player.js" */
/** @import { Reason, Square } from "../../types.js" */
/** @import { Report } from "./report.js" */

export class LogPlayer {
  #app;
  /** The stack on screen stays until the next has come. @type {WeakMap<Report, Square[]>} */
  #stacks = new WeakMap();

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {Report} report @param {Origin} origin */
  show(report, { source, options }) {
    const app = this.#app;
    const timeline = walk(app, report.pushes ?? 0);
    const args = { ...source, push: timeline.position };
    const { value } = app.want("replay", args, { ...options, quiet: true });
    if (value) this.#stacks.set(report, value.route);
    else timeline.advance = () => {}; // playback waits for it
    const route = this.#stacks.get(report) ?? [];
    const knight = route.at(-1) ?? null;
    return { timeline, scene: { route, position: route.length, knight, numbers: null } };
  }
}

/** Of a log that is right so far. @param {App} app @param {Report} report @param {Origin} origin */
export function outlook(app, { pushes, valid, tour, setup }, { source, options }) {
  if (!pushes || !valid || tour) return { line: "", more: nothing };
  /** @type {Request<{reason: Reason | null}>} */
  const request = app.want("outlook", { ...source, rate: app.state.link.rate }, options);
  const line = app.words.on(setup).say(request.value?.reason);
  const nothingToSay = request.value && !line;
  return { line, more: nothingToSay ? nothing : html`${rateRow(app)} ${unfinished(app, request)}` };
}
