// Play's part of the state, and its actions. The game itself is in the link.

import { only, PUZZLE_KEYS } from "../../app/link.js";

/** @import { App } from "../../app/app.js" */
/** @import { Part } from "../../app/state.js" */
/** @import { Rescue, Square } from "../../types.js" */

/**
 * @typedef {"hint" | "rewind" | "finish" | "rewound" | "finished"} Topic
 * @typedef {{length: number, dropped: number, certain: boolean}} Rewound
 *
 * @typedef {object} PlayState
 * @property {boolean} showsExits
 * @property {boolean} warns
 * @property {{puzzle: string, moves: string}} undone The moves that Redo can make again.
 * @property {string} played The puzzle whose last move the user made themselves.
 * @property {{game: string, topic: Topic, rewound?: Rewound} | null} advice What was asked for,
 *   or has just happened. It holds until the position changes.
 */

/** @type {Part<PlayState>} */
export const PLAY = {
  name: "play",
  empty: {
    showsExits: false,
    warns: false,
    undone: { puzzle: "", moves: "" },
    played: "",
    advice: null,
  },
  stored: ["showsExits", "warns", "undone", "played"],
};

/** @param {App} app */
export function gameOf(app) {
  return only(app.link, [...PUZZLE_KEYS, "moves"]);
}

/** @param {App} app */
export function puzzleOf(app) {
  return JSON.stringify(only(app.link, PUZZLE_KEYS));
}

/** @param {App} app */
export function adviceOf(app) {
  const { advice } = app.part(PLAY);
  return advice?.game === JSON.stringify(gameOf(app)) ? advice : null;
}

/** The next move that was undone, if there is one. @param {App} app */
export function undoneMove(app) {
  const { puzzle, moves } = app.part(PLAY).undone;
  const made = app.link.moves;
  return puzzle === puzzleOf(app) && moves.startsWith(made) ? moves.charAt(made.length) : "";
}

/** @param {App} app @param {Partial<Pick<PlayState, "showsExits" | "warns">>} choice */
export function chooseHelp(app, choice) {
  app.update(PLAY, choice);
}

/** @param {App} app @param {Square} square */
export async function move(app, square) {
  app.ask({}, { click: square });
  await app.whenRead();
  app.update(PLAY, { played: puzzleOf(app) });
}

/** @param {App} app */
export async function undo(app) {
  await app.whenRead();
  takeBack(app, app.link.moves.slice(0, -1));
}

/** @param {App} app */
export async function redo(app) {
  await app.whenRead();
  app.adjust({ moves: app.link.moves + undoneMove(app), step: "" });
}

/** Back, and Redo, can bring the game back. @param {App} app */
export async function restart(app) {
  await app.whenRead();
  rememberMoves(app);
  app.ask({ moves: "" }, { plays: false });
}

/** @param {App} app @param {Topic} topic @param {Rewound} [rewound] */
export async function bringUp(app, topic, rewound) {
  if (app.isUnread) await app.whenRead();
  app.update(PLAY, { advice: { game: JSON.stringify(gameOf(app)), topic, rewound } });
  app.requests.retry();
}

/**
 * Go back to the last good move, and perhaps on from there to the end.
 * @param {App} app @param {Rescue} rescue @param {boolean} finishes
 */
export function recover(app, { length, certain, tour }, finishes) {
  const { moves } = app.link;
  takeBack(app, moves.slice(0, length - 1));
  if (finishes) {
    app.update(PLAY, { played: "" });
    app.adjust({ moves: tour?.moves ?? "", step: String(length) });
    app.play();
  }
  bringUp(app, finishes ? "finished" : "rewound", {
    length,
    certain,
    dropped: moves.length + 1 - length,
  });
}

/** @param {App} app @param {string} moves */
function takeBack(app, moves) {
  rememberMoves(app);
  app.update(PLAY, { advice: null });
  app.stopPlaying();
  app.adjust({ moves, step: "" });
}

/** @param {App} app */
function rememberMoves(app) {
  if (!undoneMove(app))
    app.update(PLAY, { undone: { puzzle: puzzleOf(app), moves: app.link.moves } });
}
