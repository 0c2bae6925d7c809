// The copies of the files in Check, as the browser stores them.

import { del, delMany, get, keys, set } from "idb-keyval";

/** @import { Paper } from "./desk.js" */

const PREFIX = "knights-tour:files ";
const KEPT_MS = 24 * 3600 * 1000;

/** It begins with the time, by which old copies are found. */
export function newId() {
  return `${Date.now()} ${Math.random()}`;
}

/** @param {string} id @param {Paper[]} papers */
export async function store(id, papers) {
  await set(PREFIX + id, papers);
  await dropOld();
}

/** @param {string} id @returns {Promise<Paper[] | undefined>} */
export async function recall(id) {
  return get(PREFIX + id);
}

/** @param {string} id */
export async function unstore(id) {
  await del(PREFIX + id);
}

async function dropOld() {
  const ours = (await keys()).map(String).filter((key) => key.startsWith(PREFIX));
  /** @param {string} key */
  const isOld = (key) => Number.parseInt(key.slice(PREFIX.length), 10) < Date.now() - KEPT_MS;
  await delMany(ours.filter(isOld));
}
