// Writes the address bar. Browsers allow only so many writes (Safari, 100 in half a minute), so
// after a burst it is written once a second.

const BURST = 60;
const WINDOW_MS = 30_000;
const PAUSE_MS = 1000;

/** @typedef {{ownRule: boolean}} Unlinked What belongs to an entry, and cannot go into a link. */

export class AddressBar {
  /** When the history was lately written. @type {number[]} */
  #writes = [];
  /** @type {{address: string, unlinked: Unlinked} | null} */
  #waiting = null;
  #timer = 0;

  /** Change the entry that is open. @param {string} address @param {Unlinked} unlinked */
  replace(address, unlinked) {
    this.#waiting = isWritten(address, unlinked) ? null : { address, unlinked };
    this.#writes = this.#writes.filter((time) => performance.now() - time < WINDOW_MS);
    if (this.#writes.length < BURST) this.#catchUp();
    else this.#timer ||= setTimeout(() => this.#catchUp(), PAUSE_MS);
  }

  /**
   * Add an entry, from which Back leads here.
   * @param {string} address @param {Unlinked} unlinked
   */
  push(address, unlinked) {
    this.#catchUp();
    if (!isWritten(address, unlinked)) this.#write("pushState", address, unlinked);
  }

  /** The user has gone to another entry, so a write that is still waiting is not for it. */
  forget() {
    this.#waiting = null;
  }

  #catchUp() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#waiting) this.#write("replaceState", this.#waiting.address, this.#waiting.unlinked);
    this.#waiting = null;
  }

  /**
   * @param {"pushState" | "replaceState"} how @param {string} address @param {Unlinked} unlinked
   */
  #write(how, address, unlinked) {
    this.#writes.push(performance.now());
    try {
      history[how](unlinked, "", address);
    } catch {
      // Refused as too many. The address is written again whenever the page is drawn.
    }
  }
}

/** @param {string} address @param {Unlinked} unlinked */
function isWritten(address, { ownRule }) {
  return address === location.href && ownRule === Boolean(history.state?.ownRule);
}
