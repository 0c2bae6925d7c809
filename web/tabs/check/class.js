// A whole class: one row a file. A row opens its file on the board.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { unfinished } from "../../ui/answer.js";
import { button } from "../../ui/controls.js";
import { save } from "../../ui/share.js";
import { askedOf } from "./asked.js";

/** @import { App } from "../../app/app.js" */
/** @import { Options, Request } from "../../app/requests.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Reason } from "../../types.js" */
/** @import { Desk } from "./desk.js" */

/**
 * @typedef {object} Row
 * @property {string} file
 * @property {"right" | "wrong" | "unread"} verdict
 * @property {number} found
 * @property {number} valid
 * @property {number} doubts
 * @property {Reason} headline
 * @property {Reason | null} fault
 * @property {Reason | null} cause
 * @property {Reason | null} search
 */

const SIGNS = { right: "✓", wrong: "✗", unread: "?" };

/** @param {App} app @param {Desk} desk */
export function classCard(app, desk) {
  const { words, state } = app;
  const marking = mark(app, desk, false);
  // Naming the search takes far longer than marking, so it is done only when asked for.
  const naming = state.on.recognise && marking.status === "done" ? mark(app, desk, true) : null;
  const rows = marking.parts.map((row, place) => naming?.parts[place] ?? row);
  const request = naming ?? marking;
  const right = rows.filter(({ verdict }) => verdict === "right").length;
  const counts = { right, done: rows.length, count: desk.papers.length };
  const same = marking.value?.same ?? [];

  const body = rows.map((row, place) => {
    const open = place === desk.work.file;
    if (state.on.onlyWrong && row.verdict === "right") return nothing;
    return guard([row, open, words.language, words.notation], () =>
      tableRow(words, row, open, () => desk.open({ file: place, place: -1 })),
    );
  });
  const saveCsv = async () => {
    const args = { rows, language: words.language, first: words.first };
    const { csv } = await app.requests.errand((run) => run("class_table", args));
    save(new Blob([csv], { type: "text/csv" }), "knights-tour-marks.csv");
  };
  const twins = html`<details id="same"><summary>${words.t("class.same", { count: same.flat().length })}</summary>
    <p>${words.t("class.sameHint")}</p><ul>${same.map((names) => html`<li>${names.join(words.t("comma"))}</li>`)}</ul></details>`;

  return html`<section class="card" id="class">
    <h2 id="class-title" role="status">${words.t(marking.status === "done" ? "class.right" : "class.soFar", counts)}</h2>
    <div class="scroll"><table aria-labelledby="class-title">
      <thead><tr>${["file", "verdict", "valid", "note"].map((key) => html`<th>${words.t(`class.${key}`)}</th>`)}</tr></thead>
      <tbody>${body}</tbody>
    </table></div>
    ${unfinished(app, request)} ${same.length ? twins : nothing}
    <div class="row">
      ${button("only-wrong", words.t("class.onlyWrong"), () => app.toggle("onlyWrong"), { pressed: Boolean(state.on.onlyWrong) })}
      ${button("recognise", words.t("class.recognise"), () => app.toggle("recognise"), { pressed: Boolean(state.on.recognise) })}
      <span class="last">${button("class-save", words.t("table.save"), () => app.attempt(saveCsv), { disabled: request.status !== "done" })}</span>
    </div>
  </section>`;
}

/** @param {App} app @param {Desk} desk @param {boolean} recognise @returns {Request<{same: string[][]}, Row>} */
function mark(app, { papers, work }, recognise) {
  const args = { asked: askedOf(app), recognise };
  /** @type {Options["script"]} */
  const script = async (run, addRow, progress) => {
    const rows = [];
    for (const paper of papers) {
      rows.push(await run("mark", { ...args, name: paper.name }, { file: paper }));
      addRow(rows.at(-1));
      progress(rows.length, papers.length);
    }
    return run("class_table", { rows, language: "en", first: 1 });
  };
  return app.want("class", { ...args, id: work.id }, { script });
}

/** @param {Words} words @param {Row} row @param {boolean} open @param {() => void} show */
function tableRow(
  words,
  { file, verdict, headline, found, valid, fault, cause, search, doubts },
  open,
  show,
) {
  // The files' boards may differ, and a chess name means nothing without its board.
  const pairs = words.on({ rows: 0, cols: Infinity });
  const note = pairs.say(search ?? cause ?? fault);
  return html`<tr aria-current=${open} @click=${show}>
    <th scope="row"><button type="button" class="plain">${file}</button></th>
    <td class=${verdict}>${SIGNS[verdict]} ${pairs.say(headline)}${doubts ? words.t("class.doubt") : ""}</td>
    <td>${verdict === "unread" ? "" : `${valid}/${found}`}</td>
    <td class="note" title=${note}>${note}</td>
  </tr>`;
}
