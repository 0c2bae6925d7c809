// Clang's loader fetches its files. In its worker, it gets those that the page has handed over.

import { unpacked } from "../engine/downloads.js";

/** Packed, by name. @type {Record<string, Uint8Array<ArrayBuffer>>} */
export const files = {};

globalThis.fetch = async (address) => {
  const name = String(address).split("/").at(-1) ?? "";
  const { body } = unpacked(files[name]);
  delete files[name];
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
};
