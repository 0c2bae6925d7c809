// Small controls that every card uses.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { addressOf, afresh } from "../app/link.js";

/** @import { App } from "../app/app.js" */
/** @import { Link } from "../app/link.js" */
/** @typedef {[value: string, label: string, hint?: string]} Choice */

/**
 * @param {string} id @param {unknown} label @param {() => unknown} action
 * @param {{kind?: string, disabled?: boolean, pressed?: boolean, hint?: string}} options
 */
export function button(id, label, action, { kind, disabled, pressed, hint } = {}) {
  return html`<button type="button" id=${id} class=${kind ?? nothing} ?disabled=${disabled}
    aria-pressed=${pressed ?? nothing} title=${hint ?? nothing} @click=${action}>${label}</button>`;
}

/**
 * A button that unfolds something.
 * @param {string} id @param {string} label @param {boolean} isOpen
 * @param {(isOpen: boolean) => void} action @param {string} unfolded The id of that.
 */
export function disclosure(id, label, isOpen, action, unfolded) {
  const toggle = () => {
    action(!isOpen);
    if (!isOpen) bringIntoView(`#${unfolded}`);
  };
  return html`<button type="button" id=${id} aria-expanded=${isOpen} @click=${toggle}>${label}</button>`;
}

/** A button with a list of others under it. @param {string} id @param {unknown} label @param {unknown} items */
export function dropdown(id, label, items) {
  return html`<details class="dropdown" @toggle=${() => bringIntoView(".dropdown[open] > div")}>
    <summary id=${id}>${label}</summary><div>${items}</div></details>`;
}

/** Once the page has been drawn. @param {string} selector */
export function bringIntoView(selector) {
  requestAnimationFrame(() =>
    document.querySelector(selector)?.scrollIntoView({ block: "nearest" }),
  );
}

/** As a `ref`, for news that a phone's board may cover. @param {Element | undefined} element */
export function reveal(element) {
  if (element) bringIntoView(`#${element.id}`);
}

/** Any click but the one that opens it closes a dropdown, and so does Escape. */
export function closeDropdowns() {
  /** @param {Event} event */
  const close = ({ target, type }) => {
    const summary = document.querySelector(".dropdown[open] > summary");
    if (!(summary instanceof HTMLElement && target instanceof Node)) return;
    if (type === "click" && summary.contains(target)) return;
    if (summary.parentElement?.contains(target)) summary.focus();
    summary.parentElement?.removeAttribute("open");
  };
  addEventListener("click", close, { capture: true });
  addEventListener("keydown", (event) => event.key === "Escape" && close(event));
}

/**
 * @param {string} id @param {string} label @param {boolean} checked
 * @param {(on: boolean) => void} action
 */
export function checkbox(id, label, checked, action) {
  return html`<label class="tick"><input type="checkbox" id=${id} .checked=${live(checked)}
    @change=${() => action(!checked)}> ${label}</label>`;
}

/**
 * @param {string} id @param {string} label @param {Choice[]} choices @param {string} chosen
 * @param {(value: string) => void} action
 */
export function menu(id, label, choices, chosen, action) {
  const options = choices.map(
    ([value, text]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
  );
  return html`<select id=${id} aria-label=${label}
    @change=${(/** @type {Event} */ event) => action(textOf(event))}>${options}</select>`;
}

/**
 * A row of buttons, one of which is pressed.
 * @param {string} id @param {string} label @param {Choice[]} choices @param {string} chosen
 * @param {(value: string) => void} action
 */
export function segments(id, label, choices, chosen, action) {
  const buttons = choices.map(([value, text, hint]) =>
    button(`${id}-${value}`, text, () => action(value), { pressed: value === chosen, hint }),
  );
  return html`<div class="segments" id=${id} role="group" aria-label=${label}>${buttons}</div>`;
}

/**
 * A real link to another question, which opens without loading the page again.
 * @param {App} app @param {Partial<Link>} question @param {unknown} label
 */
export function linkTo(app, question, label) {
  const link = afresh(app.linkOnShow, question);
  /** @param {MouseEvent} event */
  const follow = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // a new tab or window
    event.preventDefault();
    goTo(app, link);
  };
  return html`<a href=${addressOf(link)} @click=${follow}>${label}</a>`;
}

/** Another question, read from its top. @param {App} app @param {Link} link */
export function goTo(app, link, isNewEntry = true) {
  app.open(link, isNewEntry);
  scrollTo(0, 0);
  document.querySelector(".side")?.scrollTo(0, 0);
}

/** What a field holds, as it is being changed. @param {Event} event */
export function textOf({ target }) {
  return /** @type {HTMLInputElement} */ (target).value;
}
