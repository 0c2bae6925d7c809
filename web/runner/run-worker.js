// Behind the wall: runs the builds of one program in C or C++.

import { runNative } from "./native.js";

/** By whether it is optimised. @type {Map<boolean, Promise<WebAssembly.Module>>} */
const modules = new Map();

self.onmessage = async (/** @type {MessageEvent} */ { data: { build, input, plan } }) => {
  if (build) modules.set(plan.is_long, WebAssembly.compile(build));
  try {
    const module = /** @type {WebAssembly.Module} */ (await modules.get(plan.is_long));
    postMessage(await runNative(module, input, plan));
  } catch (error) {
    postMessage({ ending: "unsupported", detail: String(error) });
  }
};
