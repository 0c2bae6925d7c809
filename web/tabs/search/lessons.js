// The lessons, as links in plain view. The one that is open says what to watch.

import { html, nothing } from "lit-html";
import { afresh, agree, QUESTION_KEYS, setupOf } from "../../app/link.js";
import { LESSONS } from "../../teaching/lessons.js";
import { linkTo } from "../../ui/controls.js";

/** @import { App } from "../../app/app.js" */

/** @param {App} app */
export function lessonsCard(app) {
  const { state, words } = app;
  const lessons = LESSONS.map(({ link, title, watch, values }) => {
    const question = afresh(state.link, link);
    const own = words.on(setupOf(question));
    const open = !state.ownRule && agree(question, state.link, ["mode", "part", ...QUESTION_KEYS]);
    return {
      link,
      open,
      title: own.fill(title[words.language], values),
      watch: own.fill(watch[words.language], values),
    };
  });
  const current = lessons.find(({ open }) => open);
  return html`<nav id="lessons" aria-label=${words.t("lessons")}>
    <ol class="links">
      ${lessons.map(({ link, title, watch, open }) => html`<li title=${watch}>${linkTo(app, link, title, open)}</li>`)}
    </ol>
    ${current ? html`<p id="watch">${current.watch}</p>` : nothing}
  </nav>`;
}
