// The game and its history. A game is a part of the link, so whatever replaces one, be it a move,
// Restart, a new board or another link, is recorded in the same way and can be undone.

import { agree, only, PUZZLE_KEYS } from "../../app/link.js";

/** @import { App } from "../../app/app.js" */
/** @import { Link } from "../../app/link.js" */
/** @typedef {Partial<Link> & {moves: string}} Game */

const KEYS = [...PUZZLE_KEYS, /** @type {const} */ ("moves")];
const MOST_REMEMBERED = 2000;

/** @param {App} app @returns {Game} */
export function gameOf(app) {
  return only(app.state.link, KEYS);
}

/** Call whenever the tab is shown. @param {App} app */
export function record(app) {
  const history = historyOf(app);
  const game = gameOf(app);
  if (app.held || (history.present && agree(history.present, game, KEYS))) return;
  if (history.present) history.past = [...history.past, history.present].slice(-MOST_REMEMBERED);
  Object.assign(history, { present: game, future: [] });
}

/** @param {App} app */
export function canUndo(app) {
  return !app.held && Boolean(historyOf(app).past.length || app.state.link.moves);
}

/** @param {App} app */
export function canRedo(app) {
  return !app.held && historyOf(app).future.length > 0;
}

/** The moves that came with a link are taken back one by one. @param {App} app */
export function undo(app) {
  if (!canUndo(app)) return;
  const history = historyOf(app);
  const game = gameOf(app);
  history.future.push(game);
  history.present = history.past.pop() ?? { ...game, moves: game.moves.slice(0, -1) };
  restore(app, history.present);
}

/** @param {App} app */
export function redo(app) {
  if (!canRedo(app)) return;
  const history = historyOf(app);
  history.past.push(gameOf(app));
  history.present = history.future.pop() ?? null;
  restore(app, history.present);
}

/** @param {App} app @param {Game | null} game */
function restore(app, game) {
  // Whatever was typed, or refused, was about the game that is being left.
  Object.assign(app.state, { drafts: {}, error: null, reading: null });
  app.amend({ ...game, step: "" });
}

/** @param {App} app @returns {{past: Game[], present: Game | null, future: Game[]}} */
function historyOf(app) {
  return app.work("games", { past: [], present: null, future: [] });
}
