// What the browser keeps. Storage may be blocked or full, and the page works without it.

const PREFIX = "knights-tour:";

/** A setting, as plain text. @param {string} name @returns {string | null} */
export function recall(name) {
  return orNull(() => localStorage.getItem(PREFIX + name));
}

/** @param {string} name @param {string} value @returns {boolean} Whether it was kept. */
export function remember(name, value) {
  return orNull(() => localStorage.setItem(PREFIX + name, value)) !== null;
}

/** What is kept until the browser's tab is closed. @param {string} name @returns {any} */
export function recallForTab(name) {
  return orNull(() => JSON.parse(sessionStorage.getItem(keyForTab(name)) ?? "null"));
}

/** @param {string} name @param {object} value @returns {boolean} Whether it was kept. */
export function rememberForTab(name, value) {
  return orNull(() => sessionStorage.setItem(keyForTab(name), JSON.stringify(value))) !== null;
}

/** One host may serve several copies of the site. @param {string} name */
function keyForTab(name) {
  return `${PREFIX}${name} ${location.pathname}`;
}

/** @template T @param {() => T} use @returns {T | null} */
function orNull(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
