// All that the user has in hand. The address, the form and the board are drawn from it, and
// Python's answers are not in it: requests.js keeps each under its question.

import { DEFAULTS } from "./link.js";

/** @import { Reason } from "../types.js" */
/** @import { Flaw, Link, QuestionKey } from "./link.js" */

/**
 * A question that Python has still to read.
 * @typedef {object} Reading
 * @property {Link} link
 * @property {Drafts} typed
 * @property {boolean} fromAddress If so, there is no earlier question to go on showing.
 * @property {number} chance From 0 to 1, so that asking twice for a random start is two questions.
 *
 * @typedef {{key: QuestionKey, reason: Reason}} Mistake
 * @typedef {Partial<Record<QuestionKey, string>>} Drafts
 */

/**
 * @typedef {object} State
 * @property {Link} link The question on show, as Python has read it.
 * @property {Reading | null} reading
 * @property {Drafts} drafts What stands in a field, and has not been accepted.
 * @property {Mistake | null} error What Python found wrong with it.
 * @property {Flaw | null} flaw What is wrong with the page's own keys in the address.
 * @property {Partial<Link> | null} asked The puzzle that the user chose last, in any tab.
 * @property {Record<string, Pick<State, "link" | "asked" | "drafts">>} left Each tab, as it was left.
 * @property {boolean} playing
 * @property {string} speed
 * @property {{to: string, limit?: number} | null} jump Where the playback is heading.
 * @property {boolean} ownRule Whether the search runs the user's code, which no link carries.
 * @property {"" | "holes" | "end"} brush What a touch on the board marks.
 * @property {Record<string, boolean>} on The switches: what is unfolded, and what is ticked.
 * @property {Record<string, any>} work What each tab keeps, under a name of its own.
 */

/** @returns {State} */
export function newState() {
  return {
    link: { ...DEFAULTS },
    reading: null,
    drafts: {},
    error: null,
    flaw: null,
    asked: null,
    left: {},
    playing: false,
    speed: "4",
    jump: null,
    ownRule: false,
    brush: "",
    on: {},
    work: {},
  };
}
