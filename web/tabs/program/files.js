// The files that were chosen or dropped, each under the name that its row will have.

import { prepared } from "../../engine/prepared.js";

/** @typedef {{name: string, file: File}} Named */

/** From an input, which may have been given a folder. @param {File[]} files @returns {Named[]} */
export function chosenFiles(files) {
  return files.flatMap((file) => {
    const path = withoutTop(file.webkitRelativePath);
    return isHidden(path) ? [] : { name: path || file.name, file };
  });
}

/** Call during the drop: afterwards, the browser gives nothing. @param {DataTransfer} drop */
export function droppedFiles(drop) {
  const entries = [...drop.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const hasFolder = entries.some(({ isDirectory }) => isDirectory);
  return hasFolder ? filesIn(entries) : chosenFiles([...drop.files]);
}

/** Stops one past the limit, which is enough for a refusal. @param {FileSystemEntry[]} dropped */
async function filesIn(dropped) {
  /** @type {Named[]} */
  const files = [];
  const entries = [...dropped];
  for (const entry of entries) {
    if (files.length > prepared.limits.files) break;
    if (isHidden(entry.name)) continue;
    if (entry.isDirectory) {
      entries.push(...(await entriesIn(/** @type {FileSystemDirectoryEntry} */ (entry))));
    } else {
      const path = entry.fullPath.slice(1);
      const file = await fileOf(/** @type {FileSystemFileEntry} */ (entry));
      files.push({ name: dropped.length === 1 ? withoutTop(path) : path, file });
    }
  }
  return files;
}

/** A browser lists a folder a batch at a time. @param {FileSystemDirectoryEntry} folder */
async function entriesIn(folder) {
  const reader = folder.createReader();
  const entries = [];
  while (true) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return entries;
    entries.push(...batch);
  }
}

/**
 * One that cannot be opened stands as an empty one, and does not stop the rest.
 * @param {FileSystemFileEntry} entry @returns {Promise<File>}
 */
function fileOf(entry) {
  return new Promise((resolve) => entry.file(resolve, () => resolve(new File([], entry.name))));
}

/** @param {string} path */
function withoutTop(path) {
  return path.slice(path.indexOf("/") + 1);
}

/** Such as .DS_Store, which nobody handed in. @param {string} path */
function isHidden(path) {
  return /(^|\/)\./.test(path);
}
