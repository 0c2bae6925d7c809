// One text on the board: its verdict, and the tour or log that is on show.

import { html, nothing } from "lit-html";
import { InputError } from "../../engine/client.js";
import { answerCard, unanswered } from "../../ui/answer.js";
import { Player } from "../../ui/player.js";
import { exportRows } from "../../ui/tour.js";
import { askedOf } from "./asked.js";
import { LogPlayer } from "./log.js";
import { manyCard } from "./many.js";
import { finished, offer, rescueOf } from "./rescue.js";
import { verdict } from "./verdict.js";

/** @import { App } from "../../app/app.js" */
/** @import { Options, Request } from "../../app/requests.js" */
/** @import { Shown } from "../../app/tabs.js" */
/** @import { Mark } from "../../board/scene.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @import { Reason, Setup, Square, Tour } from "../../types.js" */
/** @import { Desk, Paper } from "./desk.js" */

/**
 * @typedef {object} Checked
 * @property {number} count
 * @property {number} first_to_show One wrong tour must not hide among a hundred.
 * @property {Reason | null} shortfall
 * @property {Reason | null} repeats
 * @property {string | null} notation How the text writes squares.
 */

/**
 * A large board comes without its squares and numbers.
 * @typedef {object} Report
 * @property {Setup} setup
 * @property {boolean} valid
 * @property {boolean} closed
 * @property {Reason} headline
 * @property {Reason} message
 * @property {Reason | null} cause
 * @property {Reason} reading
 * @property {Reason[]} doubts
 * @property {boolean} has_marks Squares that may be unvisited, or may be holes.
 * @property {0 | 1} first_number
 * @property {number} length How many squares make a legal route.
 * @property {Square[] | null} squares
 * @property {[Square, number][] | null} numbers
 * @property {Square[]} wrong_squares
 * @property {Square | null} last_good
 * @property {string | null} unfinished The moves of a route that is legal as far as it goes.
 * @property {Tour | null} tour
 * @property {number | null} pushes Of a log: up to the first wrong one.
 * @property {number | null} next_invalid
 */

/**
 * A text that has been read. Python knows it by `text`, and `place` is the tour on show.
 * @typedef {Checked & {text: object, place: number, options: Options}} Opened
 *
 * @typedef {Omit<Shown, "cards"> & {answer: Answer, exports?: unknown}} Outcome
 */

export class Examiner {
  #app;
  #desk;
  #player;
  #logPlayer;
  /** @type {Report | null} */
  #zoomedTo = null;

  /** @param {App} app @param {Desk} desk */
  constructor(app, desk) {
    this.#app = app;
    this.#desk = desk;
    this.#player = new Player(app);
    this.#logPlayer = new LogPlayer(app);
  }

  /** @param {Paper} paper @returns {Shown} */
  show(paper) {
    const [app, desk] = [this.#app, this.#desk];
    const text = { id: paper.id, typed: paper.typed, asked: askedOf(app, desk) };
    const options = { file: paper };
    /** @type {Request<Checked>} */
    const checking = app.want("check", { text }, options);
    const checked = checking.value;
    const wish = desk.work.place;
    const place = checked ? Math.min(wish ?? checked.first_to_show, checked.count - 1) : 0;
    const opened = checked && { ...checked, text, place, options };
    if (checked) desk.adopt(checked.notation);

    /** @type {Request<Report> | undefined} */
    const reporting = opened && app.want("report", { text, place }, options);
    const report = reporting?.value;
    const { answer, exports, ...shown } =
      opened && report ? this.#judged(opened, report) : this.#unjudged(reporting ?? checking);
    const values = { name: paper.name, verdict: answer.headline };
    const headline = desk.isClass ? app.words.t("check.nameOf", values) : answer.headline;
    const many = opened ? manyCard(app, desk, opened, report) : nothing;
    return {
      ...shown,
      cards: html`${answerCard(app, { ...answer, headline })} ${many} ${exports}`,
    };
  }

  /** @param {Request<unknown>} request @returns {Outcome} */
  #unjudged(request) {
    const answer = unanswered(this.#app, request);
    if (request.error instanceof InputError) answer.headline = this.#app.words.t("check.unread");
    return { scene: {}, answer };
  }

  /** @param {Opened} opened @param {Report} report @returns {Outcome} */
  #judged(opened, report) {
    const app = this.#app;
    const { setup, tour, pushes, valid } = report;
    const origin = { source: { text: opened.text, place: opened.place }, options: opened.options };
    const rescue = rescueOf(app, report);
    if (rescue?.tour && app.state.on.rescued) {
      return finished(app, this.#player, report, rescue.tour, rescue.length);
    }
    const help = offer(app, report, rescue);
    const { scene, timeline } = pushes
      ? this.#logPlayer.show(report, origin)
      : this.#player.show(report, origin, valid);
    const marks = timeline.atEnd ? [...faultMarks(app.words, report), ...help.marks] : [];
    // Only a whole tour can do without its numbers.
    const view = valid && !pushes ? {} : { view: /** @type {const} */ ("both") };
    const numbering = { numbers: report.numbers, firstNumber: report.first_number };
    this.#zoomToFault(report);
    return {
      scene: { ...setup, ...numbering, ...view, ...scene, marks },
      timeline: timeline.length ? timeline : null,
      answer: verdict(app, this.#desk, opened, report, origin, help),
      exports: tour && exportRows(app, setup, tour, origin),
    };
  }

  /** Once, as soon as the board is drawn. A small board stays as it is. @param {Report} report */
  #zoomToFault(report) {
    const square = report.wrong_squares[0] ?? report.last_good;
    if (square && report !== this.#zoomedTo) queueMicrotask(() => this.#app.board.visit(square));
    this.#zoomedTo = report;
  }
}

/** @param {Words} words @param {Report} report @returns {Mark[]} */
function faultMarks(words, { wrong_squares, last_good, unfinished }) {
  const label = words.t("cell.fault");
  /** @type {Mark[]} */
  const marks = wrong_squares.map((square) => ({ square, kind: "fault", label }));
  if (last_good && unfinished === null) {
    marks.push({ square: last_good, kind: "lastGood", label: words.t("cell.lastGood") });
  }
  return marks;
}
