// The default question needs no waiting: the build has asked Python about all 64 starts.

import { prepared } from "../engine/prepared.js";
import { agree, DEFAULTS, QUESTION_KEYS } from "./link.js";

/** @import { Link } from "./link.js" */
/** @import { Read } from "./reading.js" */
/** @import { Reading } from "./state.js" */

const ALL_BUT_THE_START = QUESTION_KEYS.filter((key) => key !== "start");

/** @param {Link} link */
export function preparedResult(link) {
  return agree(link, DEFAULTS, ALL_BUT_THE_START) ? prepared.solve[link.start] : undefined;
}

/**
 * What Python would read, if this is the default question with a plainly written start.
 * @param {Reading} reading @param {number} first @param {boolean} needsStart
 * @returns {Read | undefined}
 */
export function preparedReading({ link, typed, chance }, first, needsStart) {
  const { start: text, ...rest } = { ...link, ...typed };
  if (
    !agree(
      { ...rest, board: rest.board.replace(/^8x8$/, needsStart ? "" : "8x8") },
      DEFAULTS,
      ALL_BUT_THE_START,
    )
  ) {
    return undefined;
  }
  /** @param {string} start @param {Read["written"]} written @returns {Read | undefined} */
  const read = (start, written) => ({
    question: { start, board: "" },
    written,
    error: null,
    note: null,
  });
  const starts = Object.keys(prepared.solve);
  if (!text) return read(needsStart ? starts[Math.floor(chance * starts.length)] : "", null);
  if (Object.hasOwn(prepared.names, text)) return read(prepared.names[text], "name");

  const shift = "start" in typed ? 1 - first : 0;
  const start = /^\d,\d$/.test(text) ? text.replace(/\d/g, (digit) => `${+digit + shift}`) : "";
  return starts.includes(start) ? read(start, "pair") : undefined;
}
