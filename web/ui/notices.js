// What the page says beside the answer: errors, and the progress of long work.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { LONGEST_LINK } from "../app/link.js";
import { EngineError, InputError } from "../engine/client.js";
import { button, reveal } from "./controls.js";
import { chooseNotation } from "./header.js";

/** @import { App } from "../app/app.js" */
/** @import { Words } from "../i18n/words.js" */

/** @param {App} app @param {unknown} unreadable Why the question could not be read at all. */
export function notices(app, unreadable) {
  const { state, words, requests } = app;
  const { update, clickError } = state;
  const { python } = requests;
  const failure = python.phase === "failed" ? new EngineError(python.fault) : unreadable;
  const error = failure ?? clickError;
  const text = error ? explain(words, error) : complaint(app);
  const retry = () => requests.retry();
  const inField = !error && !app.question.linkError && app.question.error;
  return html`
    <div id="notice" class=${text && !inField ? "card" : "unseen"}
      ${ref(clickError ? reveal : undefined)}>
      <p id="alert" role="alert">${text}</p>
      ${failure ? button("retry", words.t("retry"), retry, { kind: "primary" }) : nothing}
      ${inField ? nothing : fromZeroButton(app)}
    </div>
    ${update ? button("update", words.t("update"), update) : nothing}`;
}

/**
 * What is wrong with a typed value stands beside its field. The alert says it to a screen reader.
 * @param {App} app
 */
export function mistake(app) {
  const { words } = app;
  if (app.question.linkError) return nothing;
  return html`<div id="mistake" class="row" ${ref(reveal)}>
    <p aria-hidden="true">${words.say(app.question.error?.reason)}</p> ${fromZeroButton(app)}
  </div>`;
}

/** @param {App} app */
function fromZeroButton(app) {
  if (app.question.error?.reason.code !== "input.from_zero") return nothing;
  return button("from-zero", app.words.t("notation.useZero"), () => chooseNotation(app, "zero"));
}

/** It floats over the page, so that nothing moves when work begins or ends. @param {App} app */
export function workBar({ requests, words, isUnread }) {
  const { python } = requests;
  const [work] = requests.busy;
  const loading = python.phase === "loading";
  if (!loading && !work) return nothing;
  const progress = loading ? python.loaded / python.total : work.progress;
  const isAwaited = work || isUnread;
  const label = loading ? (isAwaited ? "loading.headline" : "loading") : "working";
  return html`<div id="work" class=${loading ? "loading" : ""} ?data-awaited=${isAwaited}>
    <label for="progress">${words.t(label)}</label>
    <progress id="progress" value=${progress ?? nothing}></progress>
    ${loading ? nothing : button("stop", words.t("stop"), () => requests.stop())}
  </div>`;
}

/** Any failure, as a sentence. @param {Words} words @param {unknown} error */
export function explain(words, error) {
  if (error instanceof InputError) return words.say(error.reason);
  if (error instanceof EngineError) return words.t(`fault.${error.fault}`);
  if (typeof error === "string") return error;
  console.error(error);
  return words.t("fault.page");
}

/** What is wrong with the link, or with what was typed. @param {App} app */
function complaint({ question: { linkError, error }, words }) {
  const why = words.say(error?.reason);
  if (!linkError || (linkError.key === "value" && !error)) return why;
  const key = linkError.allowed
    ? "link.choice"
    : `link.${linkError.key === "lesson" ? "step" : linkError.key}`;
  return words.t(key, { ...linkError, name: linkError.key, why, limit: LONGEST_LINK });
}
