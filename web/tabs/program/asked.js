// What the assignment asked for. It is in the link, so a teacher can hand out a self-check.

import { html, nothing } from "lit-html";
import { DEFAULTS, only, PUZZLE_KEYS } from "../../app/link.js";
import { button, checkbox, disclosure } from "../../ui/controls.js";
import { field, form } from "../../ui/fields.js";
import { wished } from "../../ui/form.js";

/** @import { App } from "../../app/app.js" */
/** @import { Link } from "../../app/link.js" */
/** @import { Tab } from "../../app/tabs.js" */
/** @import { Desk } from "./desk.js" */

const KEYS = /** @type {const} */ (["board", "holes", "start", "closed", "tours"]);

/** @param {App} app @param {Desk} desk */
export function askedOf({ state }, { work }) {
  return { ...only(state.link, KEYS), marks_are_holes: work.marksAreHoles };
}

/**
 * Released links to Check carry whatever board and start were last used in Solve. They never have
 * `tours`, `notation` or the default board. If a link could be one, its keys are only offered.
 * @type {NonNullable<Tab["opening"]>}
 */
export function opening(link, app) {
  const isAssignment = link.tours || link.notation || ["8", "8x8"].includes(link.board);
  const board = link.board || (link.start || link.holes ? "8x8" : ""); // a square implies a board
  offered(app).keys = isAssignment ? {} : { ...only(link, KEYS), board };
  return isAssignment ? link : { ...link, ...only(DEFAULTS, [...PUZZLE_KEYS, "moves"]) };
}

/** @param {App} app */
function offered(app) {
  return app.work("checkOffer", { keys: /** @type {Partial<Link>} */ ({}) });
}

/** What the link named, and a button that holds answers to it. @param {App} app */
export function offer(app) {
  const { words, state } = app;
  const { keys } = offered(app);
  const named = Object.entries(keys).filter(([, value]) => value);
  if (!named.length || state.link.tours) return nothing;
  const parts = named.map(([key, value]) => words.t(`offer.${key}`, { value }));
  const hold = () => {
    offered(app).keys = {};
    app.open({ ...state.link, ...keys, tours: "1" });
  };
  return html`<div class="row" id="offer">
    <p>${words.t("offer.named", { parts: parts.join(words.t("comma")) })}</p>
    ${button("hold", words.t("offer.hold"), hold)}
  </div>`;
}

/** With `tours`, a link is sure to be taken for an assignment: see `opening`. @param {App} app */
export function keepInLink(app) {
  const { link, reading } = app.state;
  const settled = !reading && !app.held;
  if (settled && !link.tours && PUZZLE_KEYS.some((key) => link[key])) app.amend({ tours: "1" });
}

/**
 * The fields, and the button that unfolds them. What bears on the verdict is never folded away.
 * @param {App} app @param {Desk} desk
 */
export function assignment(app, desk) {
  const { words, state } = app;
  const { tours, ...puzzle } = only(wished(app), KEYS);
  const stated = Number(tours) > 1 || Object.values(puzzle).some(Boolean);
  const mistaken = KEYS.some((key) => key === state.error?.key);
  const staysOpen = stated || mistaken;
  if (staysOpen) state.on.assignment = true;
  const opener = disclosure(app, "assignment", words.t("asked"));
  return {
    opener: html`<span class=${staysOpen ? "needless" : ""}>${opener}</span>`,
    fields: state.on.assignment || desk.isClass ? fields(app, desk) : nothing,
  };
}

/** @param {App} app @param {Desk} desk @param {string} id */
export function marksAreHolesBox({ words }, desk, id) {
  const { marksAreHoles } = desk.work;
  return checkbox(id, words.t("check.marksAreHoles"), marksAreHoles, (on) => desk.readMarks(on));
}

/** @param {App} app @param {Desk} desk */
function fields(app, desk) {
  const { words, state } = app;
  const { board } = state.reading?.fromAddress ? state.reading.link : state.link;
  const hint = words.t("asked.any");
  /** @param {boolean} on */
  const close = (on) => app.ask({ closed: on ? "1" : "" });
  // Ticked beside one file of a class, it holds for them all.
  const forAll = desk.isClass && desk.work.marksAreHoles;
  const content = html`<div class="row" role="group" aria-labelledby="asked-title">
    <strong id="asked-title">${words.t("asked.title")}</strong>
    ${field(app, "board", { hint, value: board.replace("x", "×") })}
    ${field(app, "start", { hint })}
    ${field(app, "tours", { hint: "1" })}
    ${checkbox("closed", words.t("asked.closed"), Boolean(wished(app).closed), close)}
    ${field(app, "holes", { hint: words.t("asked.none") })}
    ${forAll ? marksAreHolesBox(app, desk, "marks-are-holes-in-all") : nothing}
  </div>`;
  return form(app, "asked", content);
}
