// A class's table: one row a file. A row opens its file on the board.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";

/** @import { App } from "../../app/app.js" */
/** @import { Reason } from "../../types.js" */
/** @import { Desk } from "./desk.js" */

/**
 * @typedef {object} Row
 * @property {string} file
 * @property {"right" | "wrong" | "unread"} verdict
 * @property {number} found
 * @property {number} valid
 * @property {number} doubts
 * @property {string} digest Equal for files that hold the same tours.
 * @property {[rows: number, cols: number]} board A chess name means nothing without it.
 * @property {Reason} headline
 * @property {Reason | null} fault
 * @property {Reason | null} cause
 * @property {Reason | null} search
 */

const COLUMNS = ["file", "verdict", "valid"];
const SIGNS = { right: "✓", wrong: "✗", unread: "?" };

/** @param {App} app @param {Desk} desk @param {Row[]} rows */
export function table(app, desk, rows) {
  const { words, state } = app;
  const { file: opened } = desk.work;
  const listed = rows.map((row) => !state.on.onlyWrong || row.verdict !== "right");
  // A thousand rows are one tab stop, and the arrows go from row to row.
  const stop = listed[opened] ? opened : listed.indexOf(true);
  const body = rows.map((row, place) => {
    if (!listed[place]) return nothing;
    const looks = { isOpen: place === opened, isStop: place === stop };
    const changes = [row, looks.isOpen, looks.isStop, words.language, words.notation];
    return guard(changes, () => tableRow(app, row, looks, (event) => open(desk, place, event)));
  });
  const headings = COLUMNS.map((key) => html`<th class=${key}>${words.t(`class.${key}`)}</th>`);
  return html`<div class="scroll">
    <table aria-labelledby="class-title">
      <thead><tr>${headings}</tr></thead>
      <tbody @keydown=${openNeighbour}>${body}</tbody>
    </table>
  </div>`;
}

/**
 * @param {App} app @param {Row} row
 * @param {{isOpen: boolean, isStop: boolean}} looks @param {(event: MouseEvent) => void} onClick
 */
function tableRow(app, row, { isOpen, isStop }, onClick) {
  const { file, verdict, board, headline, fault } = row;
  const words = app.words.on({ rows: board[0], cols: board[1] });
  const doubt = row.doubts ? words.t("class.doubt") : "";
  const note = verdict === "unread" ? fault : (row.search ?? row.cause);
  return html`<tr aria-current=${isOpen} @click=${onClick}>
    <th scope="row">
      <button type="button" class="plain" tabindex=${isStop ? 0 : -1}>${file}</button>
    </th>
    <td title=${words.say(fault)}>
      <span class=${verdict}>${SIGNS[verdict]} ${words.say(headline)}</span>${doubt}
      ${note ? html`<p class="hint">${words.say(note)}</p>` : nothing}
    </td>
    <td class="valid">${row.found ? `${row.valid}/${row.found}` : ""}</td>
  </tr>`;
}

/** @param {Desk} desk @param {number} file @param {MouseEvent} event */
function open(desk, file, event) {
  desk.open({ file });
  const row = /** @type {Element} */ (event.currentTarget);
  row.querySelector("button")?.focus({ preventScroll: true });
  // On a small screen the verdict and the board are far below, and a tap would seem to do nothing.
  const parts = [...document.querySelectorAll("#headline, #board")];
  const isBelow = parts.some((part) => part.getBoundingClientRect().bottom > innerHeight);
  const byKey = event.detail === 0;
  if (isBelow && !byKey) document.getElementById("answer")?.scrollIntoView();
}

/** @param {KeyboardEvent} event */
function openNeighbour(event) {
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  const row = /** @type {Element} */ (event.target).closest("tr");
  const next = event.key === "ArrowDown" ? row?.nextElementSibling : row?.previousElementSibling;
  const opener = next?.querySelector("button");
  opener?.focus();
  opener?.click();
}
