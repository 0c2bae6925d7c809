// Your own rule: an editor, and the search that it gives. No link carries the code.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, textOf } from "../../ui/controls.js";
import { chooseMethod, editRule, ruleOf } from "./state.js";
import { boardAndSentence } from "./steps.js";
import { ruleFault } from "./strategy.js";

/** @import { App } from "../../app/app.js" */
/** @import { Shown } from "../../app/tabs.js" */
/** @import { Moment } from "./frames.js" */

const FEWEST_LINES = 6;

/** @param {App} app @param {Moment} moment @returns {Shown} */
export function ownRule(app, moment) {
  const { words } = app;
  const isOn = app.link.method === "own";
  const { code, running } = ruleOf(app);
  const shown = boardAndSentence(app, moment);
  const fault = ruleFault(moment.request.error)?.values;
  const wrongLine = code === running ? Number(fault?.line) : 0;
  const printed = moment.frame?.printed ?? fault?.printed;

  /** @param {string} part */
  const run = (part) => chooseMethod(app, "own", { part });
  const reset = () => {
    const area = /** @type {HTMLTextAreaElement} */ (document.getElementById("rule"));
    area.focus();
    area.select();
    type(words.t("rule.template"));
  };
  const idle = html`<p class="hint">${words.t("rule.idle")}</p>`;
  const edited = html`<p class="unfinished">${words.t("rule.edited")}</p>`;
  const output = html`<pre id="printed" tabindex="0" role="log"
    aria-label=${words.t("rule.printed")}>${printed}</pre>`;

  // The editor comes first, so that no answer can move its buttons.
  const cards = html`<section class="card" id="own">
      ${editor(app, code, wrongLine)}
      <div class="row">
        ${button("rule-run", words.t("rule.run"), () => run("rule"), { kind: "primary" })}
        ${button("rule-score", words.t("rule.score"), () => run("compare"))}
        ${button("rule-reset", words.t("rule.reset"), reset)}
        ${isOn ? nothing : idle} ${isOn && code !== running ? edited : nothing}
      </div>
    </section>
    ${shown.cards} ${printed ? output : nothing}
    <p class="hint" id="rule-hint">${words.t("rule.hint")}</p>`;
  return { ...shown, cards };
}

/** @param {App} app @param {string} code @param {number} wrongLine */
function editor(app, code, wrongLine) {
  const { words } = app;
  /** @param {Event} event */
  const edit = (event) => editRule(app, textOf(event));
  const length = Math.max(FEWEST_LINES, code.split("\n").length + 1);
  const numbers = Array.from({ length }, (_, i) => i + 1).map(
    (line) => html`<div class=${line === wrongLine ? "wrong" : ""}>${line}</div>`,
  );
  return html`<div id="rule-editor">
    <div id="line-numbers" aria-hidden="true">${numbers}</div>
    <textarea id="rule" rows=${length} wrap="off" spellcheck="false" autocapitalize="off"
      aria-label=${words.t("rule.code")} aria-describedby="rule-hint"
      .value=${live(code)} @input=${edit} @keydown=${indent}></textarea>
  </div>`;
}

/** Enter keeps the indentation, and deepens it after a colon. @param {KeyboardEvent} event */
function indent(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const { value, selectionStart } = /** @type {HTMLTextAreaElement} */ (event.target);
  const line = value.slice(0, selectionStart).split("\n").at(-1) ?? "";
  type(`\n${/^ */.exec(line)?.[0]}${line.trimEnd().endsWith(":") ? "    " : ""}`);
}

/** Type over the selection, in a way that Ctrl+Z can undo. @param {string} text */
function type(text) {
  document.execCommand("insertText", false, text);
}
