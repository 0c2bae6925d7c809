// Source and input go in, and a trace comes out. Each program has a fresh worker behind the wall.

import { downloadScript } from "../engine/downloads.js";
import { EngineError } from "../engine/errors.js";
import { walledWorker } from "../engine/wall.js";
import { walledEngine } from "../engine/walled.js";
import { compile } from "./compiler.js";
import { exchange } from "./exchange.js";

/** @import { Engine } from "../engine/client.js" */
/** @import { Translated } from "./compile.js" */
/** @import { Plan, Program, Trace } from "./trace.js" */

/**
 * @typedef {object} Runner
 * @property {(input: string, plan: Plan) => Promise<Trace>} run Runs take their turns.
 * @property {() => void} close
 */

/** For a program that is stuck inside a library, where its work is not counted. */
const EXTRA_SECONDS = 5;
/** @type {Record<string, string | undefined>} */
const ENDINGS = { stuck: "work", memory: "memory" };

/** Python takes seconds to start, so the next one starts early. @type {Promise<Engine> | null} */
let sparePython = null;

/**
 * @param {Program} program @param {AbortSignal} signal It ends the program at once.
 * @param {(loaded: number, total: number) => void} onDownload
 * @returns {Runner}
 */
export function runnerFor(program, signal, onDownload) {
  const { run, close } =
    program.language === "Python" ? python(program) : native(program, signal, onDownload);
  signal.addEventListener("abort", close);
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  return {
    run(input, plan) {
      const trace = queue.then(() =>
        signal.aborted ? Promise.reject(signal.reason) : run(input, plan),
      );
      queue = trace.catch(() => {});
      return trace;
    },
    close() {
      signal.removeEventListener("abort", close);
      close();
    },
  };
}

/** @param {Program} program @returns {Runner} */
function python({ files }) {
  const engine = (sparePython ?? walledEngine(true)).catch(() => walledEngine(true));
  sparePython = null;
  return {
    async run(input, plan) {
      const patience = 1000 * (plan.seconds + EXTRA_SECONDS);
      const started = await engine;
      return started.run("runs.python", { files, input, plan }, { patience }).catch((error) => {
        if (!(error instanceof EngineError)) throw error;
        return {
          ending: ENDINGS[error.fault] ?? "unsupported",
          detail: error.detail.slice(0, 200),
        };
      });
    },
    close() {
      engine.then(
        (each) => each.close(),
        () => {},
      );
      sparePython ??= walledEngine(true);
      sparePython.catch(() => {});
    },
  };
}

/**
 * @param {Program} program @param {AbortSignal} signal
 * @param {(loaded: number, total: number) => void} onDownload @returns {Runner}
 */
function native(program, signal, onDownload) {
  /** @type {Translated | undefined} */
  let translated;
  /** @type {Worker | null} */
  let worker = null;
  /** The builds that the worker has, by whether they are optimised. @type {Set<boolean>} */
  const builds = new Set();
  const close = () => {
    worker?.terminate();
    worker = null;
    builds.clear();
  };
  return {
    async run(input, plan) {
      const job = { program, translated, isOptimised: plan.is_long };
      const built = builds.has(plan.is_long) ? null : await compile(job, signal, onDownload);
      if (built && "refusal" in built) return { ending: "not_compiled", detail: built.refusal };
      translated = built?.translated ?? translated;
      const script = worker ? "" : await downloadScript("run-worker.js");
      signal.throwIfAborted();
      worker ??= walledWorker(script);
      builds.add(plan.is_long);
      const patience = 1000 * (plan.seconds + EXTRA_SECONDS);
      const trace = await exchange(worker, { build: built?.build, input, plan }, patience, signal);
      if (!trace) close();
      return { ending: "work", ...trace, sites: translated?.sites, compared: translated?.compared };
    },
    close,
  };
}
