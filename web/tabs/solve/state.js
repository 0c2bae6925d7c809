// Solve's part of the state, and its actions.

/** @import { App } from "../../app/app.js" */
/** @import { Part } from "../../app/state.js" */

/**
 * @typedef {object} SolveState
 * @property {boolean} hasGallery
 * @property {boolean} hasCount
 * @property {boolean} countsWholeBoard
 * @property {{question: string, steps: number}} budget As "Keep trying" raised it, for one question.
 */

/** @type {Part<SolveState>} */
export const SOLVE = {
  name: "solve",
  empty: {
    hasGallery: false,
    hasCount: false,
    countsWholeBoard: false,
    budget: { question: "", steps: 0 },
  },
  stored: ["hasGallery", "hasCount", "countsWholeBoard"],
};

/** @param {App} app @param {boolean} hasGallery */
export function showGallery(app, hasGallery) {
  app.update(SOLVE, { hasGallery });
}

/** @param {App} app @param {boolean} hasCount */
export function showCount(app, hasCount) {
  app.update(SOLVE, { hasCount });
}

/** @param {App} app @param {boolean} countsWholeBoard */
export function countWholeBoard(app, countsWholeBoard) {
  app.update(SOLVE, { countsWholeBoard });
}

/** @param {App} app @param {SolveState["budget"]} budget */
export function raiseBudget(app, budget) {
  app.update(SOLVE, { budget });
}
