// A whole class: its files are marked one by one, and the rows saved as a spreadsheet.

import { html, nothing } from "lit-html";
import { unfinished } from "../../ui/answer.js";
import { button } from "../../ui/controls.js";
import { save } from "../../ui/share.js";
import { askedOf } from "./asked.js";
import { table } from "./table.js";

/** @import { App } from "../../app/app.js" */
/** @import { Options, Request } from "../../app/requests.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Row } from "./table.js" */

// Drawing a long table takes longer than marking a short file, so rows are shown in batches.
const MOST_BATCHES = 60;

/** @param {App} app @param {Desk} desk */
export function classCard(app, desk) {
  const { words, state } = app;
  const marking = mark(app, desk, false);
  const marked = marking.status === "done";
  // Naming the search takes far longer than marking, so it is done only when asked for.
  const naming = marked && state.on.recognise ? mark(app, desk, true) : null;
  const request = naming ?? marking;
  const rows = marking.parts.map((row, place) => naming?.parts[place] ?? row);
  const counts = { right: 0, wrong: 0, unread: 0, done: rows.length, count: desk.papers.length };
  for (const { verdict } of rows) counts[verdict]++;

  /** @param {string} name */
  const toggle = (name) =>
    button(name, words.t(`class.${name}`), () => app.toggle(name), {
      pressed: Boolean(state.on[name]),
    });
  const saver = button("class-save", words.t("table.save"), () => saveCsv(app, rows), {
    disabled: request.status !== "done",
  });
  return html`<section class="card" id="class">
    <h2 id="class-title" aria-live="polite" aria-busy=${marking.status === "waiting"}>
      ${words.t(marked ? "class.right" : "class.soFar", counts)}
    </h2>
    ${table(app, desk, rows)}
    <div class="row">
      ${toggle("onlyWrong")} ${toggle("recognise")} <span class="last">${saver}</span>
    </div>
    ${unfinished(app, request)} ${marked ? sameTours(words, rows) : nothing}
  </section>`;
}

/** @param {App} app @param {Desk} desk @param {boolean} recognise @returns {Request<void, Row>} */
function mark(app, desk, recognise) {
  const { papers, work } = desk;
  const args = { asked: askedOf(app, desk), recognise };
  /** @type {Options["script"]} */
  const script = async (run, addRow, progress) => {
    const rows = desk.rowsFor(args);
    const perBatch = Math.ceil(papers.length / MOST_BATCHES);
    for (let first = 0; first < papers.length; first += perBatch) {
      const end = Math.min(papers.length, first + perBatch);
      for (let place = first; place < end; place++) {
        const file = papers[place];
        rows[place] ??= await run("mark", { ...args, name: file.name }, { file, fileIsNew: true });
      }
      rows.slice(first, end).forEach(addRow);
      progress(end, papers.length);
    }
  };
  return app.want("class", { ...args, id: work.id }, { script });
}

/** @param {App} app @param {Row[]} rows */
function saveCsv(app, rows) {
  const { language, first } = app.words;
  app.attempt(async () => {
    const args = { rows, language, first };
    const { csv } = await app.requests.errand((run) => run("class_table", args));
    save(new Blob([csv], { type: "text/csv" }), "knights-tour-marks.csv");
  });
}

/** @param {Words} words @param {Row[]} rows */
function sameTours(words, rows) {
  /** @type {Record<string, string[]>} */
  const holders = {};
  for (const { digest, file } of rows.filter((row) => row.digest)) {
    holders[digest] ??= [];
    holders[digest].push(file);
  }
  const groups = Object.values(holders).filter((files) => files.length > 1);
  if (!groups.length) return nothing;
  return html`<details id="same">
    <summary>${words.t("class.same", { count: groups.flat().length })}</summary>
    <p>${words.t("class.sameHint")}</p>
    <ul>${groups.map((files) => html`<li>${files.join(words.t("comma"))}</li>`)}</ul>
  </details>`;
}
