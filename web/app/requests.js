// Asking Python. While the page is drawn, each part says what it wants; an answer is kept under
// its question, so it cannot be shown under another. Work that nobody wants any more is stopped.

import { Engine, InputError } from "../engine/client.js";

/** @import { EngineState } from "../engine/client.js" */

/**
 * @template Value @template [Part=any]
 * @typedef {object} Request
 * @property {"waiting" | "done" | "stopped" | "failed"} status
 * @property {Value | undefined} value
 * @property {Part[]} parts What has come so far.
 * @property {unknown} error
 */

/**
 * @typedef {object} Options
 * @property {boolean} [quiet] It shows no progress, and Stop leaves it alone.
 * @property {boolean} [bulky] Its answer is not kept once nobody wants it.
 * @property {boolean} [lastPartOnly]
 * @property {number} [patience] How many milliseconds Python may stay silent.
 * @property {"segno" | "charset_normalizer"} [needs]
 * @property {Blob} [bytes]
 * @property {(ask: any) => Promise<unknown>} [onAsk]
 * @property {(part: any) => void} [onPart] For a task of a script.
 * @property {Progress} [onProgress] Likewise.
 * @property {Blob | string} [text] Sent only if Python does not have it already.
 * @property {(tools: Tools) => Promise<any>} [script] For a request that is a series of tasks.
 *
 * @typedef {{run: Run, addPart: (part: any) => void, progress: Progress, signal: AbortSignal}} Tools
 *
 * @typedef {(done: number, total: number) => void} Progress
 * @typedef {(task: string, args: object, options?: Options) => Promise<any>} Run
 * @typedef {{control: AbortController, quiet: boolean, progress: number | null}} Running
 * @typedef {Request<any> & Running & {bulky?: boolean}} Entry
 */

const MOST_KEPT = 200;

export class Requests {
  /** @type {EngineState} */
  python = { phase: "loading", loaded: 0, total: 1 };
  /** @type {Engine | null} */
  #engine = null;
  /** @type {{rule: string, engine: Promise<Engine>} | null} */
  #ruled = null;
  /** @type {() => void} */
  #begin = () => {};
  /** @type {Promise<void>} */
  #begun = new Promise((resolve) => {
    this.#begin = resolve;
  });
  /** Least lately wanted first. @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {Set<string>} */
  #wanted = new Set();
  /** What a click asked for, such as a file. @type {Set<Entry>} */
  #clicked = new Set();
  #onNews;

  /** @param {(urgent: boolean) => void} onNews */
  constructor(onNews) {
    this.#onNews = onNews;
  }

  get isReady() {
    return this.python.phase === "ready";
  }

  /** @returns {Promise<void>} Once it is up. */
  startPython() {
    return new Promise((resolve) => {
      this.#engine = new Engine((python) => {
        this.python = python;
        this.#onNews(python.phase !== "loading");
        if (python.phase === "ready") resolve();
      });
      this.#begin();
    });
  }

  /** @param {string} task @param {object} args @param {Options} options @returns {Request<any>} */
  want(task, args, options = {}) {
    const key = keyOf(task, args);
    const entry = this.#entries.get(key) ?? this.#start(task, args, options);
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    this.#wanted.add(key);
    entry.bulky = options.bulky;
    return entry;
  }

  /**
   * Keep an answer that came another way.
   * @param {string} task @param {object} args @param {any} value
   */
  keep(task, args, value) {
    this.#entries.set(keyOf(task, args), { ...newEntry(true), status: "done", value });
  }

  /** Call after each drawing of the page. */
  dropUnwanted() {
    for (const [key, entry] of this.#entries) {
      if (this.#wanted.has(key)) continue;
      if (entry.status === "done" && !entry.bulky && this.#entries.size <= MOST_KEPT) continue;
      entry.control.abort();
      this.#entries.delete(key);
    }
    this.#wanted.clear();
  }

  /**
   * Work that a click asks for once. It shows progress, and Stop makes it reject.
   * @template T @param {(run: Run, progress: Progress, signal: AbortSignal) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async once(work) {
    const entry = newEntry(false);
    this.#clicked.add(entry);
    this.#onNews(true);
    const progress = this.#meter(entry);
    try {
      /** @type {Run} */
      const run = (task, args, options = {}) => this.#run(task, args, options, entry, progress);
      return await work(run, progress, entry.control.signal);
    } finally {
      this.#clicked.delete(entry);
      this.#onNews(true);
    }
  }

  /** The work that the user is waiting for. */
  get busy() {
    const all = [...this.#clicked, ...this.#entries.values()];
    return all.filter(({ status, quiet }) => status === "waiting" && !quiet);
  }

  /** Whether any work at all is under way. */
  get isActive() {
    const entries = [...this.#entries.values()];
    return this.#clicked.size > 0 || entries.some(({ status }) => status === "waiting");
  }

  stop() {
    for (const entry of this.busy) {
      entry.status = "stopped";
      entry.control.abort();
    }
    this.#onNews(true);
  }

  /** Forget what failed or was stopped, so that it is asked for again. */
  retry() {
    for (const [key, { status }] of this.#entries) {
      if (status === "stopped" || status === "failed") this.#entries.delete(key);
    }
    if (this.python.phase === "failed") this.#engine?.restart();
    this.#onNews(true);
  }

  /** @param {string} task @param {object} args @param {Options} options */
  #start(task, args, options) {
    const entry = newEntry(Boolean(options.quiet));
    const progress = this.#meter(entry);
    const outcome = options.script
      ? options.script({
          run: (step, values, more = {}) =>
            this.#run(step, values, more, entry, more.onProgress ?? (() => {})),
          addPart: (part) => this.#addPart(entry, part, options),
          progress,
          signal: entry.control.signal,
        })
      : this.#run(task, args, options, entry, progress, true);
    /** @param {Partial<Entry>} news */
    const settle = (news) => {
      if (entry.control.signal.aborted) return;
      Object.assign(entry, news);
      this.#onNews(true);
    };
    outcome.then(
      (value) => settle({ status: "done", value }),
      (error) => settle({ status: "failed", error }),
    );
    return entry;
  }

  /**
   * @param {string} task @param {object} args @param {Options} options
   * @param {Entry} entry @param {Progress} onProgress
   * @param {boolean} showsParts If not, the parts are handed over at the end, with the value.
   */
  async #run(task, args, options, entry, onProgress, showsParts = false) {
    await this.#begun;
    const engine = await this.#engineFor(args);
    const { patience, needs, bytes, text, onAsk } = options;
    /** @type {any[]} */
    const parts = [];
    /** @param {any} part */
    const onPart = (part) => (showsParts ? this.#addPart(entry, part, options) : parts.push(part));
    const usual = {
      signal: entry.control.signal,
      patience,
      needs,
      onProgress,
      onAsk,
      onPart: options.onPart ?? onPart,
    };
    /** @param {Blob | string} part */
    const send = async (part) => {
      const buffer = await new Blob([part]).arrayBuffer();
      return engine.run(task, args, { ...usual, bytes: new Uint8Array(buffer) });
    };
    /** @param {unknown} error */
    const remind = (error) => {
      const isForgotten = error instanceof InputError && error.reason.code === "page.forgotten";
      return text !== undefined && isForgotten ? send(text) : Promise.reject(error);
    };
    const value = await (bytes ? send(bytes) : engine.run(task, args, usual).catch(remind));
    return showsParts ? value : { ...value, parts };
  }

  /** The user's own rule is code, so each has a Python of its own. @param {{rule?: unknown}} args */
  async #engineFor({ rule }) {
    if (typeof rule !== "string") return /** @type {Engine} */ (this.#engine);
    if (this.#ruled?.rule !== rule) {
      this.#ruled?.engine.then(
        (engine) => engine.close(),
        () => {},
      );
      const engine = import("../engine/walled.js").then(({ walledEngine }) => walledEngine(false));
      this.#ruled = { rule, engine };
      engine.catch(() => (this.#ruled = null));
    }
    return this.#ruled.engine;
  }

  /** @param {Entry} entry @param {any} part @param {Options} options */
  #addPart(entry, part, { lastPartOnly }) {
    if (lastPartOnly) entry.parts.length = 0;
    entry.parts.push(part);
    this.#onNews(false);
  }

  /** @param {Entry} entry @returns {Progress} */
  #meter(entry) {
    return (done, total) => {
      entry.progress = total ? done / total : null;
      if (!entry.quiet) this.#onNews(false);
    };
  }
}

/** A request that cannot be made yet. @returns {Request<any>} */
export function notYet() {
  return newEntry(true);
}

/** @param {boolean} quiet @returns {Entry} */
function newEntry(quiet) {
  const control = new AbortController();
  return {
    status: "waiting",
    value: undefined,
    parts: [],
    error: null,
    control,
    quiet,
    progress: null,
  };
}

/** @param {string} task @param {object} args */
function keyOf(task, args) {
  return `${task} ${JSON.stringify(args)}`;
}
