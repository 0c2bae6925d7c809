// The classes that this browser keeps, in IndexedDB. docs/links.md has the format.
// Without storage they are still in memory, until the page is closed.

import { delMany, get, keys, set } from "idb-keyval";

/** @import { HandIn, Row } from "./types.js" */

/**
 * @typedef {object} Class
 * @property {1} version
 * @property {string} name
 * @property {HandIn[]} handIns
 *
 * @typedef {object} Marks
 * @property {Record<string, string>} asked The assignment that the rows are about.
 * @property {Record<string, string>} inputs By student, where the teacher gave one.
 * @property {Record<string, Row>} rows By student.
 */

const [CLASS, MARKS, FILES] = ["class", "marks", "files"].map((kind) => `knights-tour:${kind} `);

export class Store {
  /** Null for one whose files, as an earlier release kept them, are still to be unpacked. @type {Map<string, Class | null>} */
  classes = new Map();
  isLoaded = false;
  /** @type {Map<string, Marks>} */
  #marks = new Map();
  #onChange;

  /** @param {(couldNotKeep: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.loaded = this.#load()
      .catch(() => {})
      .then(() => {
        this.isLoaded = true;
        onChange(false);
      });
  }

  /** @param {string} id @returns {Marks} */
  marksOf(id) {
    return this.#marks.get(id) ?? { asked: {}, inputs: {}, rows: {} };
  }

  /** @param {string} name @param {HandIn[]} handIns @returns {string} Its id. */
  keep(name, handIns, id = `${CLASS}${Date.now()} ${Math.random()}`) {
    /** @type {Class} */
    const kept = { version: 1, name, handIns };
    this.classes.set(id, kept);
    set(id, kept).catch(() => this.#onChange(true));
    return id;
  }

  /** @param {string} id @param {Partial<Marks>} changes */
  mark(id, changes) {
    if (!this.classes.has(id)) return;
    this.#marks.set(id, { ...this.marksOf(id), ...changes });
    set(MARKS + id, this.marksOf(id)).catch(() => {});
    this.#onChange(false);
  }

  /** @param {string} id */
  async clear(id) {
    this.classes.delete(id);
    this.#marks.delete(id);
    await delMany([id, MARKS + id]).catch(() => {});
    this.#onChange(false);
  }

  /** @param {string} id @returns {Promise<{name: string, file: Blob}[]>} */
  async earlierFiles(id) {
    /** @type {{name: string, blob: Blob}[]} */
    const files = (await get(id)) ?? [];
    return files.map(({ name, blob }) => ({ name: name || "output.txt", file: blob }));
  }

  async #load() {
    for (const id of (await keys()).map(String)) {
      if (id.startsWith(FILES)) this.classes.set(id, null);
      if (!id.startsWith(CLASS)) continue;
      const [kept, marks] = await Promise.all([get(id), get(MARKS + id)]);
      if (kept) this.classes.set(id, kept);
      if (marks) this.#marks.set(id, marks);
    }
  }
}
