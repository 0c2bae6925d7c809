// One text: its verdict, the tour that is on show, and the search behind it.

import { html, nothing } from "lit-html";
import { answerCard, unanswered, unfinished } from "../../ui/answer.js";
import { button, checkbox, linkTo, textOf } from "../../ui/controls.js";
import { exportRows, features } from "../../ui/tour.js";
import { askedOf } from "./asked.js";
import { replay } from "./log.js";
import { rescue } from "./rescue.js";

/** @import { App } from "../../app/app.js" */
/** @import { Link } from "../../app/link.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Shown } from "../../app/tabs.js" */
/** @import { Mark } from "../../board/scene.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Origin, Player } from "../../ui/player.js" */
/** @import { Reason, Setup, Square, Tour } from "../../types.js" */
/** @import { Desk, Paper } from "./desk.js" */

/**
 * @typedef {object} Checked
 * @property {number} count
 * @property {number} first_to_show One wrong tour must not hide among a hundred.
 * @property {Reason | null} shortfall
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

/** @param {App} app @param {Desk} desk @param {Player} player @param {Paper} paper @returns {Shown} */
export function examine(app, desk, player, paper) {
  const text = { id: paper.id, typed: paper.typed, asked: askedOf(app) };
  const options = { file: paper };
  /** @type {Request<Checked>} */
  const checking = app.want("check", { text }, options);
  const checked = checking.value;
  if (!checked) return { scene: {}, cards: answerCard(app, unanswered(app, checking)) };
  adoptNotation(app, desk, checked);

  const place =
    desk.work.place < 0 ? checked.first_to_show : Math.min(desk.work.place, checked.count - 1);
  const origin = { source: { text, place }, options };
  /** @type {Request<Report>} */
  const reporting = app.want("report", origin.source, options);
  const report = reporting.value;
  const many =
    checked.count > 1
      ? manyCard(app, desk, { ...origin, source: { text } }, checked.count, place, report)
      : nothing;
  if (!report)
    return { scene: {}, cards: html`${answerCard(app, unanswered(app, reporting))} ${many}` };

  const words = app.words.on(report.setup);
  const walked = report.pushes
    ? replay(app, report, origin)
    : { ...player.show(report, origin, report.valid), lines: [], under: undefined };
  const help = rescue(app, player, report);
  if (help.shown) return { ...help.shown, cards: html`${help.shown.cards} ${many}` };

  /** @type {{sentence: Reason, link: Partial<Link>} | undefined} */
  const search = app.want("recognise", origin.source, { ...options, quiet: true }).value?.search;
  const short = report.valid && !report.pushes ? checked.shortfall : null;
  const verdict = short
    ? words.t("check.tooFew")
    : report.valid && !report.pushes
      ? words.t("check.valid")
      : words.say(report.headline);
  const numbered =
    checked.count > 1 && !short ? words.t("check.nth", { n: place + 1, verdict }) : verdict;
  const holes = checkbox(
    "marks-are-holes",
    words.t("check.marksAreHoles"),
    text.asked.marks_are_holes,
    (on) => app.toggle("marksAreHoles", on),
  );
  const answer = answerCard(app, {
    headline:
      desk.papers.length > 1
        ? words.t("check.nameOf", { name: paper.name, verdict: numbered })
        : numbered,
    tone: report.valid && !short ? "won" : "bad",
    lines: [
      words.say(short),
      words.say(report.message),
      words.say(report.cause),
      help.line,
      ...walked.lines,
      search && words.t("check.looksLike", { search: search.sentence }),
    ],
    more: html`
      ${report.doubts.map((doubt) => html`<p class="doubt">${words.say(doubt)}</p>`)}
      <p class="hint">${words.say(report.reading)}</p>
      <div class="row">${report.has_marks ? holes : nothing} ${search ? linkTo(app, search.link, words.t("check.watch")) : nothing} ${help.button}</div>
      ${walked.under} ${report.tour && !report.pushes ? features(app, report.tour) : nothing}`,
  });
  const marks = walked.timeline.atEnd ? [...faultMarks(words, report), ...help.marks] : [];
  const view = report.valid && !report.pushes ? {} : { view: /** @type {const} */ ("both") };
  return {
    scene: {
      ...report.setup,
      numbers: report.numbers,
      firstNumber: report.first_number,
      ...view,
      ...walked.scene,
      marks,
    },
    timeline: walked.timeline.length ? walked.timeline : null,
    cards: html`${answer} ${many} ${report.tour ? exportRows(app, report.setup, report.tour, origin) : nothing}`,
  };
}

/** Squares are shown as the program writes them, until the user says otherwise. @param {App} app @param {Desk} desk @param {Checked} checked */
function adoptNotation(app, { work, papers }, { notation }) {
  if (!notation || papers.length > 1 || work.notationFor === work.id) return;
  app.state.work.check.notationFor = work.id;
  app.amend({ notation });
}

/** @param {Words} words @param {Report} report @returns {Mark[]} */
function faultMarks(words, { wrong_squares, last_good, unfinished: stops }) {
  /** @type {Mark[]} */
  const marks = wrong_squares.map((square) => ({
    square,
    kind: "fault",
    label: words.t("cell.fault"),
  }));
  if (last_good && stops === null)
    marks.push({ square: last_good, kind: "lastGood", label: words.t("cell.lastGood") });
  return marks;
}

/** @param {App} app @param {Desk} desk @param {Origin} origin @param {number} count @param {number} place @param {Report | undefined} report */
function manyCard(app, desk, { source, options }, count, place, report) {
  const { words } = app;
  /** @type {Request<{summary: Reason[]}>} */
  const request = app.want("summary", source, options);
  const next = report?.next_invalid ?? null;
  /** @param {Event} event */
  const open = (event) =>
    desk.open({ place: Math.max(1, Math.min(count, Math.round(Number(textOf(event))))) - 1 });
  return html`<section class="card" id="many">
    <ul id="summary" aria-live="polite">
      ${request.value?.summary.map((sentence) => html`<li>${words.on(report?.setup ?? app.setup).say(sentence)}</li>`)}
    </ul>
    ${unfinished(app, request)}
    <div class="row">
      <label for="which">${words.t("check.which")}</label>
      <input type="number" id="which" min="1" max=${count} .value=${String(place + 1)} @change=${open}>
      <span>${words.t("check.of", { count })}</span>
      ${next === null ? nothing : button("next-invalid", words.t("check.nextInvalid"), () => desk.open({ place: next }))}
    </div>
  </section>`;
}
