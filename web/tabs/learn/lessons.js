// The lessons, as links in plain view. The one that is open says what to watch.

import { html } from "lit-html";
import { afresh, agree, QUESTION_KEYS, setupOf } from "../../app/link.js";
import { LESSONS } from "../../teaching/lessons.js";
import { linkTo } from "../../ui/controls.js";

/** @import { App } from "../../app/app.js" */

/** @param {App} app */
export function lessonsCard(app) {
  const { link: shown, ownRule } = app.state;
  const lessons = LESSONS.map(({ link, title, watch, values }) => {
    const question = afresh(shown, link);
    const words = app.words.on(setupOf(question));
    return {
      link,
      open: !ownRule && agree(question, shown, ["mode", ...QUESTION_KEYS]),
      title: title[words.language],
      watch: words.fill(watch[words.language], values),
    };
  });
  const links = lessons.map(
    ({ link, title, watch, open }) =>
      html`<li title=${watch}>${linkTo(app, link, title, open)}</li>`,
  );
  const current = lessons.find(({ open }) => open);
  return html`
    <nav id="lessons" aria-label=${app.words.t("lessons")}><ol class="links">${links}</ol></nav>
    <p id="watch" class=${current ? "open" : "hint"}>
      ${current?.watch ?? app.words.t("lessons.hint")}
    </p>`;
}
