// The header: the tabs, the notation, the language, How it works and Share.

import { html } from "lit-html";
import { addressOf, NOTATIONS } from "../app/link.js";
import { remember } from "../app/storage.js";
import { button, segments } from "./controls.js";
import { rove } from "./keys.js";
import { linkOnScreen, share } from "./share.js";

/** @import { App } from "../app/app.js" */

/** @param {App} app */
export function header(app) {
  const { state, words } = app;
  const tabs = Object.keys(app.tabs).map((mode) => {
    const open = mode === state.link.mode;
    return html`<button type="button" role="tab" id="tab-${mode}" aria-selected=${open}
      tabindex=${open ? 0 : -1}
      @click=${() => app.switchTab(mode)}>${words.t(`tab.${mode}`)}</button>`;
  });
  /** @param {string} notation @returns {[string, string, string]} */
  const sample = (notation) => [
    notation,
    words.t(`notation.${notation}`),
    words.t(`notation.${notation}Hint`),
  ];
  const notations = segments(
    "notation",
    words.t("notation"),
    NOTATIONS.map(sample),
    words.notation,
    (to) => chooseNotation(app, to),
  );
  const other = words.language === "en" ? "zh" : "en";
  const translate = () => {
    remember("language", other);
    app.amend({ lang: other });
  };
  const shareThis = () => {
    // A tour that is playing is shared whole; anything else, at the step on screen.
    if (!app.tab.playsAtOnce) app.pause();
    app.onceRead(() => {
      if (!state.error) share(app, addressOf(linkOnScreen(app)), app.view?.unshared);
    });
  };

  return html`<header>
    <h1>${words.t("title")}</h1>
    <div role="tablist" aria-label=${words.t("tabs")} @keydown=${rove}>${tabs}</div>
    <div id="tools">
      ${notations}
      <button type="button" id="language" class="plain" lang=${other === "zh" ? "zh-Hans" : "en"}
        @click=${translate}>${words.t("otherLanguage")}</button>
      ${button("how", words.t("how"), () => app.amend({ how: "1" }), { kind: "plain" })}
      ${button("share", words.t("share"), shareThis)}
    </div>
  </header>`;
}

/** What was refused may read well in the new notation. @param {App} app @param {string} notation */
export function chooseNotation(app, notation) {
  remember("notation", notation);
  app.amend({ notation });
  if (app.state.error) app.ask();
}
