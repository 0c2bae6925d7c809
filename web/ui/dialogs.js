// The dialogs. Each is open for as long as the state says so.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { until } from "lit-html/directives/until.js";
import { linkTo } from "./controls.js";
import { explain } from "./notices.js";
import { programBox } from "./program.js";

/** @import { App } from "../app/app.js" */

/** @param {App} app */
export function dialogs(app) {
  const { state, words, handout, picture } = app;
  const putAway = () => {
    URL.revokeObjectURL(picture);
    Object.assign(app, { handout: null, picture: "" });
    app.redraw();
  };
  const closeHow = () => app.amend({ how: "" });
  const closeProgram = () => app.toggle("program", false);
  const image = html`<p>${words.t("picture.hint")}</p>
    <img src=${picture} alt=${words.t("picture")}>`;

  return html`
    ${state.link.how ? dialog(app, "how", howItWorks(app), closeHow) : nothing}
    ${state.on.program ? dialog(app, "program", programBox(app), closeProgram) : nothing}
    ${handout ? dialog(app, "share", handoutBox(app, handout), putAway) : nothing}
    ${picture ? dialog(app, "picture", image, putAway) : nothing}`;
}

/** @param {App} app @param {string} name @param {unknown} content @param {() => void} close */
function dialog({ words }, name, content, close) {
  return html`
    <dialog id="${name}-dialog" aria-labelledby="${name}-title" @close=${close} ${ref(showModal)}>
      <form method="dialog" class="row">
        <h2 id="${name}-title">${words.t(name)}</h2>
        <button class="last">${words.t("close")}</button>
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

/** Its words and figures are fetched when it is first opened. @param {App} app */
function howItWorks(app) {
  const words = app.words.on({ rows: 8, cols: 8 });
  const load = () =>
    import("../teaching/how.js").then(
      (how) => how.howItWorks(words, (link, label) => linkTo(app, link, label)),
      () => html`<p>${words.t("fault.chunk")}</p>`,
    );
  return guard([words.language, words.notation], () => until(load(), words.t("working")));
}

/** @param {App} app @param {NonNullable<App["handout"]>} handout */
function handoutBox({ requests, words }, { text, note, isLink }) {
  const code = isLink ? requests.want("qr", { text }, { quiet: true, needs: "segno" }) : null;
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
