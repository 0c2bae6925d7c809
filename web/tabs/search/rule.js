// The editor for the user's own rule. The code stays in this browser: no link carries it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { remember } from "../../app/storage.js";
import { button, textOf } from "../../ui/controls.js";
import { choose, ruleOf } from "./strategy.js";

/** @import { App } from "../../app/app.js" */

const FEWEST_LINES = 6;

/** @param {App} app @param {string} printed */
export function ruleCard(app, printed) {
  const { words, state } = app;
  const { code, running } = ruleOf(app);
  /** @param {Event} event */
  const edit = (event) => {
    state.work.rule.code = textOf(event);
    if (!remember("rule", textOf(event))) app.tell(words.t("rule.notKept"));
    app.redraw();
  };
  const apply = () => {
    const { rule } = state.work;
    if (rule.running === rule.code) return;
    rule.running = rule.code;
    if (state.ownRule) choose(app, "own");
  };
  /** @param {string} part */
  const run = (part) => {
    apply();
    choose(app, "own");
    app.ask({ part });
  };
  const reset = () => {
    const editor = /** @type {HTMLTextAreaElement} */ (document.getElementById("rule"));
    editor.focus();
    editor.select();
    type(words.t("rule.template"));
  };
  const lines = Math.max(FEWEST_LINES, code.split("\n").length + 1);

  return html`<section class="card" id="own">
    <div id="editor">
      <pre aria-hidden="true">${Array.from({ length: lines }, (_, i) => i + 1).join("\n")}</pre>
      <textarea id="rule" rows=${lines} wrap="off" spellcheck="false" autocapitalize="off" aria-label=${words.t("rule.code")}
        aria-describedby="rule-hint" .value=${live(code)} @input=${edit} @blur=${apply} @keydown=${indent}></textarea>
    </div>
    <div class="row">
      ${button("rule-run", words.t("rule.run"), () => run("rule"), { kind: "primary" })}
      ${button("rule-score", words.t("rule.score"), () => run("compare"))} ${button("rule-reset", words.t("rule.reset"), reset)}
      ${state.ownRule ? nothing : html`<span class="hint">${words.t("rule.idle")}</span>`}
      ${state.ownRule && code !== running ? html`<span class="unfinished">${words.t("rule.edited")}</span>` : nothing}
    </div>
    ${printed ? html`<pre id="printed" tabindex="0" role="log" aria-label=${words.t("rule.printed")}>${printed}</pre>` : nothing}
    <p class="hint" id="rule-hint">${words.t("rule.hint")}</p>
  </section>`;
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
