// The card that answers the question: a headline, a few sentences, and ways on from there.

import { html, nothing } from "lit-html";
import { EngineError } from "../engine/client.js";
import { button } from "./controls.js";
import { explain } from "./notices.js";

/** @import { TemplateResult } from "lit-html" */
/** @import { App } from "../app/app.js" */
/** @import { Request } from "../app/requests.js" */

/**
 * @typedef {object} Answer
 * @property {string} headline
 * @property {(string | TemplateResult | false | null | undefined)[]} [lines]
 * @property {"" | "bad" | "won"} [tone]
 * @property {unknown} [more]
 */

/** @param {App} app @param {Answer} answer */
export function answerCard({ state }, { headline, lines = [], tone = "", more }) {
  // A screen reader could not keep up with a search that is playing.
  return html`<section id="answer" data-tone=${tone}>
    <div role="status" id="status" tabindex="-1" aria-busy=${state.jump !== null}>
      <h2 id="headline">${headline}</h2>
      <div id="detail">${lines.map((line) => (line ? html`<p>${line}</p>` : nothing))}</div>
    </div>
    ${more}
  </section>`;
}

/**
 * As a `ref`, for news that must be seen though the cards were scrolled under a phone's board.
 * While its beginning shows, nothing moves. @param {Element | undefined} element
 */
export function uncoverAnswer(element) {
  requestAnimationFrame(() => {
    const answer = document.getElementById("answer");
    if (!element || !answer) return;
    const { x, y } = answer.getBoundingClientRect();
    const isCovered = !answer.contains(document.elementFromPoint(x + 5, y + 5));
    if (isCovered) answer.scrollIntoView({ block: "nearest" });
  });
}

/** A sentence on what to click, which a printout leaves out. @param {string} sentence */
export function onScreen(sentence) {
  return html`<span class="on-screen">${sentence}</span>`;
}

/**
 * What to say of a request that has no value.
 * @param {App} app @param {Request<unknown>} request
 * @returns {Answer}
 */
export function unanswered(app, request, working = app.words.t("working")) {
  const { words, requests } = app;
  if (app.question.linkError)
    return { headline: words.t("unanswered"), lines: [words.t("link.mend")] };
  if (requests.python.phase === "failed") return { headline: words.t("unanswered") };
  if (requests.python.phase === "loading") {
    return { headline: words.t("loading.headline"), lines: [words.t("loading.detail")] };
  }
  if (request.status === "waiting") return { headline: working };
  if (request.status === "stopped") {
    return {
      headline: words.t("stopped"),
      lines: [words.t("stopped.detail")],
      more: retryRow(app),
    };
  }
  const more = request.error instanceof EngineError ? retryRow(app) : nothing;
  return {
    headline: words.t("unanswered"),
    lines: [explain(words, request.error)],
    tone: "bad",
    more,
  };
}

/**
 * A line that marks figures as unfinished, for as long as they are.
 * @param {App} app @param {Request<unknown>} request
 */
export function unfinished(app, request) {
  const { words } = app;
  if (request.status === "done") return nothing;
  if (request.status === "waiting") {
    const cannotStart = app.question.linkError || app.requests.python.phase === "failed";
    return cannotStart ? nothing : html`<p class="hint">${words.t("working")}</p>`;
  }
  const why =
    request.status === "stopped" ? words.t("stopped.unfinished") : explain(words, request.error);
  const retry = () => app.requests.retry();
  const again = html`<button type="button" @click=${retry}>${words.t("retry")}</button>`;
  const mayWorkNextTime = request.status === "stopped" || request.error instanceof EngineError;
  return html`<p class="row unfinished">${why} ${mayWorkNextTime ? again : nothing}</p>`;
}

/** @param {App} app */
function retryRow({ words, requests }) {
  return html`<div class="row">${button("again", words.t("retry"), () => requests.retry())}</div>`;
}
