// Handing in: a text box, files or a folder; and the line that makes a silent program talk.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { prepared } from "../../engine/prepared.js";
import { button, disclosure, textOf } from "../../ui/controls.js";
import { copy } from "../../ui/share.js";
import { assignment, offer } from "./asked.js";
import { chosenFiles } from "./files.js";

/** @import { App } from "../../app/app.js" */
/** @import { Desk } from "./desk.js" */

const LONGEST_IN_BOX = 100_000;

/** @param {App} app @param {Desk} desk */
export function inputCard(app, desk) {
  const { words, state } = app;
  const { text, hasFiles } = desk.work;
  const { opener, fields } = assignment(app, desk);
  const forText = hasFiles
    ? button("to-text", words.t("check.toText"), () => desk.type(text))
    : button("check", words.t("check.check"), () => desk.checkText(), { kind: "primary" });
  const folded = html`<div class="row last">
    ${opener} ${disclosure(app, "silent", words.t("check.silent"))}
  </div>`;

  return html`<section class="card compact" id="hand-in">
    ${hasFiles ? heldLine(app, desk) : textBox(app, desk)}
    <div class="row">
      ${forText} ${chooser(app, desk, "files")} ${chooser(app, desk, "folder")}
      ${classButtons(app, desk)} ${desk.isClass ? nothing : folded}
    </div>
    ${fields} ${offer(app)} ${state.on.silent && !desk.isClass ? logLines(app) : nothing}
  </section>`;
}

/** @param {App} app @param {Desk} desk */
function classButtons({ words }, desk) {
  const count = desk.classSize;
  if (!count) return nothing;
  const back = button("to-class", words.t("class.back", { count }), () => desk.showClass());
  const clear = button("class-clear", words.t("class.clear"), () => desk.clearClass());
  return html`${desk.isClass ? nothing : back} ${clear}`;
}

/** A paste is checked at once. @param {App} app @param {Desk} desk */
function textBox({ words }, desk) {
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_IN_BOX) return;
    event.preventDefault();
    desk.checkLongText(pasted);
  };
  /** @param {InputEvent} event */
  const type = (event) => {
    desk.type(textOf(event));
    if (event.inputType === "insertFromPaste") desk.checkText();
  };
  return html`<textarea id="paste" rows="4" wrap="off" spellcheck="false"
    aria-label=${words.t("check.paste")} placeholder=${words.t("check.placeholder")}
    .value=${live(desk.work.text)} @input=${type} @paste=${paste}></textarea>`;
}

/** @param {App} app @param {Desk} desk @param {"files" | "folder"} id */
function chooser(app, desk, id) {
  /** @param {Event} event */
  const choose = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const files = [...(input.files ?? [])];
    input.value = ""; // so that the same file, mended, can be chosen again
    if (files.length) app.attempt(() => desk.checkFiles(chosenFiles(files)));
  };
  const open = () => document.getElementById(id)?.click();
  const label = desk.classSize && id === "files" ? "class.add" : `check.${id}`;
  return html`${button(`choose-${id}`, app.words.t(label), open)}
    <input type="file" id=${id} multiple ?webkitdirectory=${id === "folder"} hidden
      @change=${choose}>`;
}

/** @param {App} app @param {Desk} desk */
function heldLine({ words }, { papers, work }) {
  const count = work.replaced;
  if (count) return html`<p id="held">${words.t("class.replaced", { count })}</p>`;
  if (papers.length !== 1) return nothing;
  const [{ name, blob }] = papers;
  const size = Math.ceil(blob.size / 1000);
  return html`<p id="held">${words.t(name ? "check.held" : "check.long", { name, size })}</p>`;
}

/** @param {App} app */
function logLines(app) {
  const { words } = app;
  const lines = Object.entries(prepared.log_lines).map(([language, line]) => {
    const take = () => app.attempt(() => copy(app, line));
    return html`<li>
      <strong>${language}</strong> <code>${line}</code>
      ${button(`log-${language}`, words.t("copy"), take)}
    </li>`;
  });
  return html`<p>${words.t("check.silentHint")}</p><ul id="log-lines">${lines}</ul>`;
}
