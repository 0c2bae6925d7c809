// The dialogs. Each is open for as long as the state says so.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { linkTo } from "./controls.js";
import { explain } from "./notices.js";

/** @import { App } from "../app/app.js" */
/** @import { Dialog } from "../app/state.js" */

const HELP = ["solve", "search", "check", "play", "board", "keys", "large"];

/** @param {App} app */
export function dialogs(app) {
  const { state, words, link } = app;
  const { dialog } = state;
  if (dialog?.name === "share") return html`${frame(app, "share", toTakeAway(app, dialog))}`;
  if (dialog?.name === "picture") {
    const picture = html`<p>${words.t("picture.hint")}</p>
      <img src=${dialog.address} alt=${words.t("picture")}>`;
    return html` ${frame(app, "picture", picture)}`;
  }
  return link.how ? frame(app, "how", help(app)) : nothing;
}

/** @param {App} app @param {string} name @param {unknown} content */
function frame(app, name, content) {
  return html`
    <dialog id="${name}-dialog" aria-labelledby="${name}-title" @close=${() => app.closeDialog()}
      ${ref(showModal)}>
      <form method="dialog" class="row">
        <h2 id="${name}-title">${app.words.t(name)}</h2>
        <button class="last">${app.words.t("close")}</button>
      </form>
      ${content}
    </dialog>`;
}

/** It can be opened only once it is in the page. @param {Element | undefined} dialog */
function showModal(dialog) {
  queueMicrotask(() => {
    if (dialog instanceof HTMLDialogElement && dialog.isConnected && !dialog.open)
      dialog.showModal();
  });
}

/** @param {App} app */
function help(app) {
  const { words } = app;
  const topics = HELP.map((topic) => {
    const title = words.t(topic in app.tabs ? `tab.${topic}` : `help.${topic}Title`);
    return html`<dt>${title}</dt><dd>${words.t(`help.${topic}`)}</dd>`;
  });
  return html`<p>${words.t("help")} ${linkTo(app, { mode: "search", lesson: "1" }, words.t("help.learn"))}</p>
    <dl id="help">${topics}</dl>
    <p><a href="licenses.txt">${words.t("help.licences")}</a></p>`;
}

/** @param {App} app @param {Dialog & {name: "share"}} dialog */
function toTakeAway({ requests, words }, { text, note, isLink }) {
  const code = isLink
    ? requests.want("showing.qr", { text }, { quiet: true, needs: "segno" })
    : null;
  const waiting = code?.error ? explain(words, code.error) : code && words.t("share.making");
  const qr = code?.value
    ? html`<img id="qr" src=${code.value.png} alt=${words.t("share.qr")}>`
    : html`<p id="qr-note">${waiting}</p>`;
  /** @param {Event} event */
  const selectAll = ({ target }) => /** @type {HTMLTextAreaElement} */ (target).select();
  return html`<p id="share-note">${note}</p>
    <textarea id="share-text" readonly rows=${isLink ? 3 : 9} aria-labelledby="share-note"
      .value=${text} @focus=${selectAll}></textarea>
    ${qr}`;
}
