// What is being checked: the text in the box, or some files. A file is copied as it is chosen, so
// a verdict is about one version of it, and the copies are stored, so a reload loses nothing.
// A class stays until it is cleared: more files join it, and a paste only sets it aside.

import { prepared } from "../../engine/prepared.js";
import { newId, recall, store, unstore } from "./copies.js";

/** @import { App } from "../../app/app.js" */
/** @import { Named } from "./files.js" */
/** @import { Row } from "./table.js" */

/**
 * @typedef {object} Paper
 * @property {string} id What Python knows it by.
 * @property {string} name Empty for a paste.
 * @property {Blob} blob
 * @property {boolean} typed If not, its encoding is unknown.
 */

const MOST_MEGABYTES = 500;

/** What the state keeps of it. */
const EMPTY = {
  text: "",
  /** It names what was handed in, and is empty while the box holds something else. */
  id: "",
  hasFiles: false,
  marksAreHoles: false,
  /** The file on show, and its tour. With no place, that is the first one with a fault. */
  file: 0,
  place: /** @type {number | null} */ (null),
  notationAdopted: false,
  /** How many files of the class gave way to the last ones chosen. */
  replaced: 0,
  /** The class, on show or not, and how it was last shown. */
  kept: /** @type {{id: string, file: number, marksAreHoles: boolean} | null} */ (null),
};

export class Desk {
  #app;
  #classRestored;
  /** @type {{id: string, papers: Paper[]}} */
  #held = { id: "", papers: [] };
  /** @type {Paper[]} */
  #class = [];
  /** @type {Map<string, Row[]>} */
  #rows = new Map();

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const { id, hasFiles, kept } = this.work;
    if (hasFiles && id !== kept?.id) this.#restore(id);
    this.#classRestored = kept && this.#restoreClass(kept.id);
  }

  get work() {
    return this.#app.work("check", EMPTY);
  }

  /** @returns {Paper[]} */
  get papers() {
    const { id, hasFiles, text, kept } = this.work;
    if (id === kept?.id) return this.#class;
    if (id && !hasFiles && this.#held.id !== id) this.#held = { id, papers: [pasted(id, text)] };
    return id && this.#held.id === id ? this.#held.papers : [];
  }

  get isClass() {
    return this.papers.length > 1;
  }

  get classSize() {
    return this.#class.length;
  }

  /** The rows marked so far, to go on from after Stop or another tab. @param {object} question */
  rowsFor(question) {
    const key = JSON.stringify(question);
    const rows = this.#rows.get(key) ?? [];
    this.#rows.set(key, rows);
    return rows;
  }

  /** The verdict belongs to what is shown, so it goes as that changes. @param {string} text */
  type(text) {
    this.#replace({ text });
  }

  checkText() {
    this.#replace({ id: newId() });
    this.#app.ask();
  }

  /** @param {string} text Too long for a text box, which would freeze the page. */
  checkLongText(text) {
    const id = newId();
    this.#hold(id, [pasted(id, text)]);
  }

  /** @param {Named[]} files */
  async checkFiles(files) {
    const { words, requests } = this.#app;
    const { limits } = prepared;
    // One byte past Python's limit is enough for it to refuse a file.
    const blobs = files.map(({ file }) => file.slice(0, limits.bytes + 1));
    if (!files.length) throw words.t("check.noFiles");
    await this.#classRestored;
    const names = new Set(files.map(({ name }) => name));
    const papers = this.#class.filter(({ name }) => !names.has(name));
    const replaced = this.#class.length - papers.length;
    const all = [...blobs, ...papers.map(({ blob }) => blob)];
    if (all.length > limits.files) throw words.t("check.tooMany", { limit: limits.files });
    if (all.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 1e6) {
      throw words.t("check.tooMuch", { limit: MOST_MEGABYTES });
    }
    const id = newId();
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
    if (papers.length === 1) return this.#hold(id, papers);
    const file = papers.findIndex(({ name }) => names.has(name));
    const marksAreHoles = Boolean(this.work.kept?.marksAreHoles);
    this.#dropClass();
    this.#class = papers;
    this.work.kept = { id, file, marksAreHoles };
    this.showClass(replaced);
    store(id, papers).catch(() => {});
  }

  showClass(replaced = 0) {
    this.#replace({ ...this.work.kept, hasFiles: true, replaced });
    this.#app.ask();
  }

  clearClass() {
    this.#dropClass();
    this.#replace({});
  }

  /** Show a file, or one of its tours. @param {{file?: number, place?: number}} where */
  open(where) {
    this.#change({ place: null, ...where });
  }

  /** @param {boolean} marksAreHoles */
  readMarks(marksAreHoles) {
    this.#change({ marksAreHoles });
  }

  /**
   * Squares are shown as the program writes them, until the user says otherwise.
   * @param {string | null} notation
   */
  adopt(notation) {
    if (!notation || this.isClass || this.work.notationAdopted) return;
    this.work.notationAdopted = true;
    this.#app.amend({ notation });
  }

  /** @param {string} id @param {Paper[]} papers */
  #hold(id, papers) {
    this.#replace({ id, hasFiles: true });
    this.#held = { id, papers };
    this.#app.ask();
    store(id, papers).catch(() => {}); // without storage, only a reload loses them
  }

  /** @param {string} id */
  async #restore(id) {
    const papers = await recall(id).catch(() => null);
    if (this.work.id !== id) return;
    if (papers) this.#held = { id, papers };
    else this.type(this.work.text);
    this.#app.redraw();
  }

  /** @param {string} id */
  async #restoreClass(id) {
    const papers = await recall(id).catch(() => null);
    if (this.work.kept?.id !== id) return;
    if (papers) this.#class = papers;
    else if (this.work.id === id) this.clearClass();
    else this.#dropClass();
    this.#app.redraw();
  }

  #dropClass() {
    const { kept } = this.work;
    if (kept) unstore(kept.id).catch(() => {});
    this.work.kept = null;
    this.#class = [];
    this.#rows.clear();
  }

  /** Nothing carries over from the last thing handed in. @param {Partial<typeof EMPTY>} next */
  #replace(next) {
    const { id, hasFiles, text, kept } = this.work;
    if (hasFiles && id !== kept?.id) unstore(id).catch(() => {});
    this.#app.mishap = null;
    this.#change({ ...EMPTY, text, kept, ...next });
  }

  /** @param {Partial<typeof EMPTY>} changes */
  #change(changes) {
    const { state } = this.#app;
    const { id, file, marksAreHoles, kept } = Object.assign(this.work, changes);
    if (id === kept?.id) this.work.kept = { id, file, marksAreHoles };
    state.playing = state.on.rescued = false;
    this.#app.amend({ step: "" });
  }
}

/** @param {string} id @param {string} text @returns {Paper} */
function pasted(id, text) {
  return { id, name: "", blob: new Blob([text]), typed: true };
}
