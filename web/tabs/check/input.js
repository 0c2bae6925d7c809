// Handing in: a text box, files, a folder, or a drop; and the line that makes a program talk.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { prepared } from "../../engine/prepared.js";
import { button, disclosure, textOf } from "../../ui/controls.js";
import { copy } from "../../ui/share.js";

/** @import { App } from "../../app/app.js" */
/** @import { Desk } from "./desk.js" */

const LONGEST_IN_BOX = 100_000;

/** @param {App} app @param {Desk} desk */
export function inputCard(app, desk) {
  const { words, state } = app;
  const { text, hasFiles } = desk.work;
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
  /** @param {Event} event */
  const choose = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const files = [...(input.files ?? [])].map((file) => ({
      name: withoutTop(file.webkitRelativePath) || file.name,
      file,
    }));
    input.value = ""; // so that the same file, mended, can be chosen again
    if (files.length)
      app.attempt(() => desk.checkFiles(files.filter(({ name }) => !isHidden(name))));
  };
  /** @param {string} id */
  const chooser = (id) =>
    button(`choose-${id}`, words.t(`check.${id}`), () => document.getElementById(id)?.click());
  const box = html`<textarea id="paste" rows="4" wrap="off" spellcheck="false" aria-label=${words.t("check.paste")}
    placeholder=${words.t("check.placeholder")} .value=${live(text)} @input=${type} @paste=${paste}></textarea>`;
  const lines = Object.entries(prepared.log_lines).map(
    ([language, line]) => html`<li><strong>${language}</strong> <code>${line}</code>
      ${button(`log-${language}`, words.t("copy"), () => copy(app, line))}</li>`,
  );

  return html`<section class="card" id="hand-in">
    ${hasFiles ? heldLine(app, desk) : box}
    <div class="row">
      ${
        hasFiles
          ? button("to-text", words.t("check.toText"), () => desk.type(text))
          : button("check", words.t("check.check"), () => desk.checkText(), { kind: "primary" })
      }
      ${chooser("files")} ${chooser("folder")}
      <span class="last">${disclosure(app, "silent", words.t("check.silent"))}</span>
      <input type="file" id="files" multiple hidden @change=${choose}>
      <input type="file" id="folder" webkitdirectory hidden @change=${choose}>
    </div>
    ${state.on.silent ? html`<p>${words.t("check.silentHint")}</p><ul id="log-lines">${lines}</ul>` : nothing}
  </section>`;
}

/** @param {App} app @param {Desk} desk @param {DragEvent} event */
export function drop(app, desk, event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type !== "drop") return;
  const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const files = [...event.dataTransfer.files].map((file) => ({ name: file.name, file }));
  app.attempt(async () =>
    desk.checkFiles(
      entries.some(({ isDirectory }) => isDirectory) ? await filesIn(entries) : files,
    ),
  );
}

/** @param {App} app @param {Desk} desk */
function heldLine({ words }, { papers }) {
  if (papers.length !== 1) return nothing;
  const [{ name, blob }] = papers;
  return html`<p id="held">${words.t(name ? "check.held" : "check.long", { name, size: Math.ceil(blob.size / 1000) })}</p>`;
}

/** Stops one past the limit, which is enough for a refusal. @param {FileSystemEntry[]} dropped */
async function filesIn(dropped) {
  const files = [];
  const entries = [...dropped];
  for (const entry of entries) {
    if (files.length > prepared.limits.files) break;
    if (isHidden(entry.name)) continue;
    if (entry.isDirectory)
      entries.push(...(await entriesIn(/** @type {FileSystemDirectoryEntry} */ (entry))));
    else {
      /** @type {File} */
      const file = await new Promise((resolve) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, () => resolve(new File([], ""))),
      );
      const path = entry.fullPath.slice(1);
      files.push({ name: dropped.length === 1 ? withoutTop(path) : path, file });
    }
  }
  return files;
}

/** A browser lists a folder a batch at a time. @param {FileSystemDirectoryEntry} folder */
async function entriesIn(folder) {
  const reader = folder.createReader();
  const entries = [];
  while (true) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return entries;
    entries.push(...batch);
  }
}

/** @param {string} path */
function withoutTop(path) {
  return path.slice(path.indexOf("/") + 1);
}

/** Such as .DS_Store, which nobody handed in. @param {string} path */
function isHidden(path) {
  return /(^|\/)\./.test(path);
}
