// What is being checked: the text in the box, or some files. A file is copied as it is chosen, so
// a verdict is about one version of it, and the copies are stored, so a reload loses nothing.

import { delMany, get, keys, set } from "idb-keyval";
import { prepared } from "../../engine/prepared.js";

/** @import { App } from "../../app/app.js" */

/**
 * @typedef {object} Paper
 * @property {string} id What Python knows it by.
 * @property {string} name Empty for a paste.
 * @property {Blob} blob
 * @property {boolean} typed If not, its encoding is unknown.
 */

const PREFIX = "knights-tour:files ";
const KEPT_MS = 24 * 3600 * 1000;
const MOST_MEGABYTES = 500;

export class Desk {
  #app;
  /** @type {{id: string, papers: Paper[]}} */
  #held = { id: "", papers: [] };

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const { id, hasFiles } = this.work;
    if (hasFiles) this.#restore(id);
  }

  /** `id` names what was handed in, and is empty while the box holds something else. */
  get work() {
    return this.#app.work("check", {
      text: "",
      id: "",
      hasFiles: false,
      file: 0,
      place: -1,
      notationFor: "",
    });
  }

  /** @returns {Paper[]} */
  get papers() {
    const { id, hasFiles, text } = this.work;
    if (id && !hasFiles && this.#held.id !== id) {
      this.#held = { id, papers: [{ id, name: "", blob: new Blob([text]), typed: true }] };
    }
    return id && this.#held.id === id ? this.#held.papers : [];
  }

  /** The verdict belongs to what is shown, so it goes as soon as that changes. @param {string} text */
  type(text) {
    this.#begin({ text, id: "", hasFiles: false });
  }

  checkText() {
    this.#begin({ id: newId(), hasFiles: false });
    this.#app.ask();
  }

  /** @param {string} text Too long for a text box, which would freeze the page. */
  checkLongText(text) {
    const id = newId();
    this.#hold(id, [{ id, name: "", blob: new Blob([text]), typed: true }]);
  }

  /** @param {{name: string, file: File}[]} files */
  async checkFiles(files) {
    const { words, requests } = this.#app;
    const { limits } = prepared;
    // One byte past Python's limit is enough for it to refuse a file.
    const blobs = files.map(({ file }) => file.slice(0, limits.bytes + 1));
    if (!files.length) throw words.t("check.noFiles");
    if (files.length > limits.files) throw words.t("check.tooMany", { limit: limits.files });
    if (blobs.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 1e6) {
      throw words.t("check.tooMuch", { limit: MOST_MEGABYTES });
    }
    const id = newId();
    /** @type {Paper[]} */
    const papers = [];
    await requests.errand(async (_, progress, signal) => {
      for (const [place, { name }] of files.entries()) {
        // A file that cannot be read gets the row of an empty one, and does not stop the rest.
        const copy = await blobs[place].arrayBuffer().catch(() => "");
        papers.push({ id: `${id} ${place}`, name, blob: new Blob([copy]), typed: false });
        progress(place, files.length);
        signal.throwIfAborted();
      }
    });
    papers.sort((a, b) => a.name.localeCompare(b.name, words.language, { numeric: true }));
    this.#hold(id, papers);
  }

  /** Show a file, or one of its tours. -1 is the first with a fault. @param {{file?: number, place: number}} where */
  open(where) {
    this.#begin(where);
  }

  /** @param {string} id @param {Paper[]} papers */
  #hold(id, papers) {
    const before = this.#held.id;
    this.#held = { id, papers };
    this.#begin({ id, hasFiles: true, file: 0 });
    this.#app.ask();
    store(id, papers, before).catch(() => {}); // without storage, only a reload loses them
  }

  /** @param {string} id */
  async #restore(id) {
    const papers = await get(PREFIX + id).catch(() => null);
    if (this.work.id !== id) return;
    if (papers) this.#held = { id, papers };
    else this.type(this.work.text);
    this.#app.redraw();
  }

  /** @param {object} changes */
  #begin(changes) {
    const { state } = this.#app;
    Object.assign(this.work, { place: -1, ...changes });
    state.playing = state.on.rescued = false;
    this.#app.amend({ step: "" });
  }
}

/** It begins with the time, by which old copies are found. */
function newId() {
  return `${Date.now()} ${Math.random()}`;
}

/** @param {string} id @param {Paper[]} papers @param {string} replaced */
async function store(id, papers, replaced) {
  const ours = (await keys()).map(String).filter((key) => key.startsWith(PREFIX));
  /** @param {string} key */
  const isOld = (key) => Number.parseInt(key.slice(PREFIX.length), 10) < Date.now() - KEPT_MS;
  await delMany([PREFIX + replaced, ...ours.filter(isOld)]);
  await set(PREFIX + id, papers);
}
