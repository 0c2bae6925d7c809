// What the browser keeps. Storage may be blocked or full, and the page works without it.

/** @import { State } from "./state.js" */

const PREFIX = "knights-tour:";
const SESSION_VERSION = 1;

/** A setting, as plain text. @param {string} name @returns {string | null} */
export function recall(name) {
  return orNull(() => localStorage.getItem(PREFIX + name));
}

/** @param {string} name @param {string} value @returns {boolean} Whether it was kept. */
export function remember(name, value) {
  return orNull(() => localStorage.setItem(PREFIX + name, value)) !== null;
}

/**
 * The state before a reload, with its address.
 * @returns {{address: string, state: State} | null}
 */
export function recallSession() {
  const session = orNull(() => JSON.parse(sessionStorage.getItem(sessionKey()) ?? "null"));
  return session?.version === SESSION_VERSION ? session : null;
}

/** @param {State} state */
export function rememberSession(state) {
  const session = { version: SESSION_VERSION, address: location.href, state };
  orNull(() => sessionStorage.setItem(sessionKey(), JSON.stringify(session)));
}

/** One host may serve several copies of the site. */
function sessionKey() {
  return `${PREFIX}session ${location.pathname}`;
}

/** @template T @param {() => T} use @returns {T | null} */
function orNull(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
