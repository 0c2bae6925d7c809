// The list of tabs, and what a tab is. A new tab is a folder in ../tabs/ and a line here.

import * as search from "../tabs/learn/index.js";
import * as play from "../tabs/play/index.js";
import * as check from "../tabs/program/index.js";
import * as solve from "../tabs/solve/index.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Square } from "../types.js" */
/** @import { App } from "./app.js" */
/** @import { Link } from "./link.js" */

/**
 * What the playback bar steps through: a tour, a search or a log.
 * @typedef {object} Timeline
 * @property {number} position
 * @property {number} length
 * @property {boolean} atEnd
 * @property {(position: number) => void} seek
 * @property {(steps: number) => void} advance While playing. Infinity is as fast as can be.
 * @property {number} [target] Where it was last sent, so that quick steps add up.
 * @property {number} [limit] How far it may go, if it goes on past `length`.
 * @property {boolean} [unfinished] Whether `length` is only as far as has been seen.
 * @property {() => unknown} [toLast]
 */

/**
 * What a tab shows, worked out from the state.
 * @typedef {object} Shown
 * @property {Partial<Scene>} scene What is on the question's board, or another board.
 * @property {unknown} cards The column beside the board.
 * @property {Timeline | null} [timeline]
 * @property {unknown} [under] What stands under the board, in place of the playback bar.
 * @property {(square: Square) => void} [pick]
 * @property {string} [unshared] A sentence on what its link leaves out.
 *
 * @typedef {Shown & {scene: Scene, leave: () => void}} View
 * @typedef {{left?: Link, asked: Partial<Link> | null, from: Link}} Arrival
 */

/**
 * @typedef {object} Tab
 * @property {(app: App) => {show: () => Shown, leave: () => void}} mount
 * @property {(arrival: Arrival) => Partial<Link>} arriving Its question, after a change of tab.
 * @property {(link: Link, app: App) => Link} [opening] Its question, given a link.
 * @property {string[]} parts The values that it gives to the link's `part`.
 * @property {boolean} needsStart If so, a missing start is picked at random.
 * @property {boolean} [playsAtOnce]
 * @property {string} [keeps] A new condition drops `n`, and a whole tour's `moves`, but not this.
 */

/** @type {Record<string, Tab>} */
export const TABS = { solve, search, play, check };
