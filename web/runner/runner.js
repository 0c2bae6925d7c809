// Source and input go in, and a trace comes out. Each program has a fresh worker behind the wall.

import { downloadScript } from "../engine/downloads.js";
import { EngineError } from "../engine/errors.js";
import { walledAddress } from "../engine/wall.js";
import { numpyFiles, walledEngine } from "../engine/walled.js";
import { compile } from "./compiler.js";
import { exchange } from "./exchange.js";

/** @import { Engine } from "../engine/client.js" */
/** @import { Translated } from "./build.js" */
/** @import { Request, Trace } from "./trace.js" */

/** @typedef {(what: "compiler" | "numpy", loaded: number, total: number) => void} OnDownload */
/** @typedef {{run: (request: Request) => Promise<Trace>, close: () => void}} Sandbox */

const IMPORTS_NUMPY = /^\s*(?:import [^#\n]*|from +)\bnumpy\b/m;
const START_MS = 30_000;
/** @type {Record<string, string | undefined>} */
const ENDINGS = { stuck: "hung", memory: "memory" };

/** Python takes seconds to start, so the next one starts early. @type {Promise<Engine> | null} */
let sparePython = null;

/** @param {AbortSignal} signal @param {OnDownload} onDownload */
export function newRunner(signal, onDownload) {
  /** @type {(Sandbox & {key: string}) | undefined} */
  let sandbox;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  /** Runs take their turns. @param {Request} request */
  const run = ({ program, input, plan }) => {
    const trace = queue.then(() => {
      signal.throwIfAborted();
      // Python takes seconds to start, so it stays for the changed copies of one program.
      const isPython = program.language === "Python";
      const key = JSON.stringify(isPython ? Object.keys(program.files) : program);
      if (key !== sandbox?.key) {
        sandbox?.close();
        sandbox = { ...(isPython ? python : native)(signal, onDownload), key };
      }
      return sandbox.run({ program, input, plan });
    });
    queue = trace.catch(() => {});
    return trace;
  };
  return { run, close: () => sandbox?.close() };
}

/** @param {AbortSignal} signal @param {OnDownload} onDownload @returns {Sandbox} */
function python(signal, onDownload) {
  const engine = Promise.resolve(sparePython)
    .catch(() => null)
    .then((spare) => (spare && !spare.hasFailed ? spare : walledEngine(true)));
  sparePython = null;
  let hasNumpy = false;
  return {
    async run({ program: { files }, input, plan }) {
      if (!hasNumpy && IMPORTS_NUMPY.test(Object.values(files).join("\n"))) {
        const wheels = await numpyFiles(signal, (...news) => onDownload("numpy", ...news));
        await (await engine).run("runs.import_numpy", {}, { needs: "numpy", files: wheels });
        hasNumpy = true;
      }
      const patience = 1000 * plan.patience;
      const started = await engine;
      return started.run("runs.python", { files, input, plan }, { patience }).catch((error) => {
        if (!(error instanceof EngineError)) throw error;
        if (started.hasFailed) throw new EngineError("no-runner", error.detail);
        hasNumpy = false; // the worker may be a new one
        const detail = error.detail.slice(0, 200);
        return { ending: ENDINGS[error.fault] ?? "unsupported", detail };
      });
    },
    close() {
      engine.then((each) => each.close()).catch(() => {});
      sparePython ??= walledEngine(true);
      sparePython.catch(() => {});
    },
  };
}

/** @param {AbortSignal} signal @param {OnDownload} onDownload @returns {Sandbox} */
function native(signal, onDownload) {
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
  /** Only what happens after the worker has answered is the program's doing. @param {object} message @param {number} patience */
  const ask = async (message, patience) => {
    const answer = await exchange(/** @type {Worker} */ (worker), message, patience, signal);
    if (!answer) close();
    if (answer ? answer.failure : "build" in message)
      throw new EngineError("no-runner", answer?.failure);
    return answer;
  };
  return {
    async run({ program, input, plan }) {
      if (!builds.has(plan.is_long)) {
        const job = { program, translated, isOptimised: plan.is_long };
        const built = await compile(job, signal, (...news) => onDownload("compiler", ...news));
        if ("refusal" in built) return { ending: "not_compiled", detail: built.refusal };
        translated = built.translated;
        const address = await walledAddress(await downloadScript("run-worker.js"));
        signal.throwIfAborted();
        worker ??= new Worker(address, { type: "module" });
        await ask({ build: built.build, plan }, START_MS);
        builds.add(plan.is_long);
      }
      const { sites, compared, warnings, encoding } = /** @type {Translated} */ (translated);
      const about = { sites: sites.length, encoding };
      const trace = await ask({ input, plan, about }, 1000 * plan.patience);
      return { ending: "hung", ...trace, sites, compared, warnings };
    },
    close,
  };
}
