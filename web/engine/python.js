// Starts Pyodide from the site's own files, and installs packages into it.

import { loadPyodide } from "pyodide";
import { address, download, downloadLater, nameOf, offer, unpacked } from "./downloads.js";
import { keep, kept, snapshotAddress } from "./kept.js";
import { assets, lock } from "./release.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Asset, Extra } from "./release.js" */
/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files */
/** @typedef {Awaited<ReturnType<typeof startPython>>} Python */

// Runs in Python. Only strings and numbers come back from it, so no proxy is left to destroy.
// Nearly every visit needs `questions` and `solving`, so they are imported for the snapshot to hold.
const FRONT_DOOR = `
from knights_tour import bridge
from knights_tour.bridge import advance, cancel, questions, solving

def begin(job_id, task, args_json, data):
    bridge.begin(job_id, task, args_json, None if data is None else data.to_bytes())
`;

/**
 * @param {RequestCache} cache
 * @param {(loaded: number, total: number) => void} onProgress
 */
export async function startPython(cache, onProgress) {
  const runtime = [assets.glue, assets.wasm, assets.stdlib];
  const runtimeSize = runtime.reduce((sum, asset) => sum + asset.size, 0);
  const total = runtimeSize + assets.solver.size;
  let loaded = 0;
  let onRuntimeArrived = () => {};
  /** @param {Asset} asset */
  const get = (asset) =>
    download(asset, { cache }, (size) => {
      loaded += size;
      onProgress(Math.min(loaded, total), total);
      if (loaded >= runtimeSize) onRuntimeArrived();
    });
  const [glue, wasm, stdlib] = runtime.map(get);
  // Our own package comes last, so that the line is busy while Pyodide starts.
  const solver = new Promise((resolve) => {
    onRuntimeArrived = () => resolve(undefined);
  }).then(() => get(assets.solver).bytes);

  // Starting is mostly importing, so a return visit takes up the memory that the first one left.
  const snapshot = cache === "reload" ? undefined : kept(snapshotAddress());
  offer(assets.wasm, wasm.response);
  offer(assets.stdlib, stdlib.bytes.then(unpacked));
  const checked = Promise.all([glue.bytes, wasm.bytes, stdlib.bytes, solver]);
  // Pyodide imports its glue from the browser's cache, and compiles while the rest arrives.
  // On a bad file it hangs or fails obscurely, so the checks have the first word.
  const booted = glue.bytes
    .then(async () => {
      const [module, memory] = await Promise.all([import(address(assets.glue)), snapshot]);
      return boot(module.default, memory ? { _loadSnapshot: memory } : { _makeSnapshot: true });
    })
    .catch(async (error) => {
      await checked;
      throw error;
    });
  const [pyodide] = await Promise.all([booted, checked]);

  const python = await withSolver(pyodide, await solver);
  if (!(await snapshot)) keep(snapshotAddress(), /** @type {any} */ (pyodide).makeMemorySnapshot());
  return python;
}

/**
 * Behind the wall nothing can be fetched, so the page hands the files over, the glue as a script.
 * @param {Files} files
 */
export async function startWalledPython({ wasm, stdlib, solver, library, snapshot }) {
  offer(assets.wasm, Promise.resolve(new Response(wasm)));
  offer(assets.stdlib, Promise.resolve(unpacked(stdlib)));
  const pyodide = await boot(Reflect.get(self, "glue"), { _loadSnapshot: snapshot });
  if (library)
    pyodide.runPython(`import sys; sys.path.append("${save(pyodide, assets.library, library)}")`);
  return withSolver(pyodide, solver);
}

/** @param {PyodideAPI} pyodide @param {Uint8Array<ArrayBuffer>} solver */
async function withSolver(pyodide, solver) {
  await addToPath(pyodide, assets.solver, solver);
  const names = pyodide.toPy({});
  pyodide.runPython(FRONT_DOOR, { globals: names });
  return {
    /** @type {(id: number, task: string, args: string, bytes?: Uint8Array) => void} */
    begin: names.get("begin"),
    /** @type {(id: number, seconds: number, reply: string) => string} */
    advance: names.get("advance"),
    /** @type {(id: number) => void} */
    cancel: names.get("cancel"),
    install: installer(pyodide),
  };
}

/**
 * Pyodide's requests never leave the worker: downloads.js answers them by name.
 * @param {any} glue @param {object} snapshot Options that Pyodide does not promise to keep.
 */
async function boot(glue, snapshot) {
  const folder = "file:///";
  return loadPyodide({
    indexURL: folder,
    stdLibURL: folder + nameOf(assets.stdlib.url),
    packageBaseUrl: folder,
    lockFileContents: lock,
    createPyodideModule: glue,
    env: { PYTHONHASHSEED: "0" }, // so that a set has the same order in every run
    ...snapshot,
  });
}

/**
 * Gives a function that installs one of the site's wheels with micropip.
 * @param {PyodideAPI} pyodide
 */
function installer(pyodide) {
  /** @type {Map<string, Promise<void>>} */
  const done = new Map();
  /**
   * @param {string} name
   * @param {() => Promise<void>} work tried again by the next request, if it fails
   */
  const once = (name, work) => {
    const result = done.get(name) ?? work();
    done.set(name, result);
    result.catch(() => done.delete(name));
    return result;
  };
  /** @param {Extra} name @param {Files} [files] Behind the wall, the page hands them over. */
  return (name, files) => {
    /** @param {keyof typeof assets} role */
    const get = (role) => files?.[role] ?? downloadLater(assets[role]);
    const addMicropip = async () => {
      const roles = /** @type {const} */ (["stdlibForWheels", "micropip"]);
      const contents = await Promise.all(roles.map(get));
      for (const [i, role] of roles.entries()) await addToPath(pyodide, assets[role], contents[i]);
    };
    return once(name, async () => {
      const [bytes] = await Promise.all([get(name), once("micropip", addMicropip)]);
      const wheel = save(pyodide, assets[name], bytes);
      await pyodide.runPythonAsync(
        `import micropip; await micropip.install("emfs:${wheel}", deps=False)`,
      );
    });
  };
}

/**
 * Python imports straight from an archive, which is quicker than extracting its files.
 * @param {PyodideAPI} pyodide
 * @param {Asset} asset
 * @param {Uint8Array<ArrayBuffer>} packed
 */
async function addToPath(pyodide, asset, packed) {
  const bytes = new Uint8Array(await unpacked(packed).arrayBuffer());
  pyodide.runPython(`import sys; sys.path.append("${save(pyodide, asset, bytes)}")`);
}

/**
 * @param {PyodideAPI} pyodide
 * @param {Asset} asset
 * @param {Uint8Array} bytes
 */
function save(pyodide, asset, bytes) {
  const path = `/tmp/${nameOf(asset.url)}`;
  pyodide.FS.writeFile(path, bytes);
  return path;
}
