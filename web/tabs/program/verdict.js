// What is said of one tour or log: the verdict, its likely cause, and the search behind it.

import { html, nothing } from "lit-html";
import { linkTo } from "../../ui/controls.js";
import { features } from "../../ui/tour.js";
import { marksAreHolesBox } from "./asked.js";
import { outlook } from "./log.js";

/** @import { App } from "../../app/app.js" */
/** @import { Link } from "../../app/link.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @import { Origin } from "../../ui/player.js" */
/** @import { Reason } from "../../types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Opened, Report } from "./report.js" */

/**
 * @param {App} app @param {Desk} desk @param {Opened} opened
 * @param {Report} report @param {Origin} origin @param {{line: string, button: unknown}} help
 * @returns {Answer}
 */
export function verdict(app, desk, opened, report, origin, help) {
  const { count, place, shortfall, repeats } = opened;
  const words = app.words.on(report.setup);
  const isTour = report.valid && !report.pushes;
  const tooFew = isTour ? shortfall : null;
  const said = isTour ? words.t("check.valid") : words.say(report.headline);
  const headline = count > 1 ? words.t("check.nth", { n: place + 1, verdict: said }) : said;

  const ahead = outlook(app, report, origin);
  /** @type {{sentence: Reason, link: Partial<Link>} | undefined} */
  const search = app.want("recognise", origin.source, { ...origin.options, quiet: true }).value
    ?.search;
  const looksLike = search && words.t("check.looksLike", { search: search.sentence });
  const warning = tooFew ? null : repeats; // too few tours already names the repeats
  const goodTone = warning ? "" : "won";
  return {
    headline: tooFew ? words.t("check.tooFew") : headline,
    tone: report.valid && !tooFew ? goodTone : "bad",
    lines: [
      words.say(tooFew),
      words.say(report.message),
      words.say(report.cause),
      help.line,
      ahead.line || looksLike, // the outlook names the search itself
    ],
    more: html`
      ${warning ? html`<p class="doubt" id="repeats">${words.say(warning)}</p>` : nothing}
      ${report.doubts.map((doubt) => html`<p class="doubt">${words.say(doubt)}</p>`)}
      <p class="hint" id="reading">${words.say(report.reading)}</p>
      <div class="row">
        ${report.has_marks ? marksAreHolesBox(app, desk, "marks-are-holes") : nothing}
        ${help.button} ${search ? linkTo(app, search.link, words.t("check.watch")) : nothing}
      </div>
      ${ahead.more} ${isTour && report.tour ? features(app, report.tour) : nothing}`,
  };
}
