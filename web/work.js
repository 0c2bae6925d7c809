// Asking Python: only the latest request is answered, and long ones show progress and stop.

import { $, write } from "./dom.js";
import { Engine } from "./engine/client.js";
import { complain, on } from "./notices.js";
import { t } from "./words.js";

/**
 * @typedef {object} Options
 * @property {boolean} [quiet] Background work: no progress bar, and no Stop.
 * @property {() => void} [onStop]
 * @property {(part: any) => void} [onPart]
 * @property {Uint8Array} [bytes]
 * @property {number} [patience]
 * @property {"segno" | "charset_normalizer"} [needs]
 */

/** @type {Engine} */
let engine;
let phase = "loading";
let question = new AbortController();
/** @type {Set<() => void>} How to stop each thing that the user is waiting for. */
const awaited = new Set();

/** @param {() => void} onReady */
export function startPython(onReady) {
  engine = new Engine((news) => {
    phase = news.phase;
    if (news.phase === "loading") showProgress(news.loaded, news.total);
    if (news.phase === "ready") onReady();
    if (news.phase === "failed") {
      complain(t(`fault.${news.fault}`));
      $("retry").hidden = false;
    }
    showState();
  });
  showState();
}

export function reviveIfFailed() {
  if (phase === "failed") engine.restart();
}

export function isReady() {
  return phase === "ready";
}

/** Drop all work on the last question. @returns {AbortSignal} Aborts at the next one. */
export function newQuestion() {
  question.abort();
  question = new AbortController();
  return question.signal;
}

/** Requests of one kind. Each overtakes the one before, which then rejects as aborted. */
export class Lane {
  #latest = new AbortController();

  /** @param {string} task @param {object} args @param {Options} options @returns {Promise<any>} */
  async run(task, args, { quiet, onStop, ...rest } = {}) {
    this.cancel();
    const mine = new AbortController();
    this.#latest = mine;
    question.signal.addEventListener("abort", () => mine.abort(), { signal: mine.signal });
    const onProgress = quiet ? undefined : showProgress;
    const outcome = engine.run(task, args, { ...rest, onProgress, signal: mine.signal });
    const stop = () => {
      mine.abort();
      onStop?.();
    };
    return quiet ? outcome : waitFor(outcome, stop);
  }

  cancel() {
    this.#latest.abort();
  }
}

/**
 * Show the page as working until this settles.
 * @template T @param {Promise<T>} outcome @param {() => void} stop @returns {Promise<T>}
 */
export async function waitFor(outcome, stop = () => {}) {
  if (isReady()) $("progress").removeAttribute("value");
  awaited.add(stop);
  showState();
  try {
    return await outcome;
  } finally {
    awaited.delete(stop);
    // Later, so that one request leading to the next does not flash "ready" in between.
    setTimeout(showState);
  }
}

on("stop", "click", () => {
  for (const stop of awaited) stop();
});

/** @param {number} done @param {number} total */
function showProgress(done, total) {
  if (total) $("progress").setAttribute("value", String(done / total));
}

function showState() {
  const state = isReady() && awaited.size ? "working" : phase;
  document.documentElement.dataset.state = state;
  if (state !== "working" && document.activeElement === $("stop")) {
    $("status").focus({ preventScroll: true });
  }
  $("work").hidden = state !== "working" && state !== "loading";
  $("stop").hidden = state !== "working";
  write($("progress-label"), t(state === "loading" ? "loading" : "working"));
}
