// Writes the address bar. Browsers allow only so many writes: Safari, 100 in half a minute.

const MOST_WRITES = 80;
const WINDOW_MS = 30_000;
const RETRY_MS = 1000;

export class AddressBar {
  /** @type {number[]} When the history was lately written. */
  #writes = [];
  #retry = 0;

  /**
   * @param {string} address
   * @param {{ownRule: boolean}} unlinked What belongs to this entry, and cannot go into a link.
   * @param {boolean} newEntry Whether Back should lead to what was there before.
   */
  write(address, unlinked, newEntry) {
    this.forget();
    if (address === location.href && unlinked.ownRule === Boolean(history.state?.ownRule)) return;
    const now = performance.now();
    this.#writes = this.#writes.filter((time) => now - time < WINDOW_MS);
    if (this.#writes.length >= MOST_WRITES && !newEntry) {
      this.#retry = setTimeout(() => this.write(address, unlinked, false), RETRY_MS);
      return;
    }
    this.#writes.push(now);
    try {
      history[newEntry ? "pushState" : "replaceState"](unlinked, "", address);
    } catch {
      this.#retry = setTimeout(() => this.write(address, unlinked, newEntry), RETRY_MS);
    }
  }

  /** Drop a write that is still waiting. */
  forget() {
    clearTimeout(this.#retry);
  }
}
