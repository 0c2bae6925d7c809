// From what was typed, clicked or linked to the question on show. Python does the reading.

import { agree, DEFAULTS, only, PUZZLE_KEYS, QUESTION_KEYS, setupOf, sizeOf } from "./link.js";
import { preparedReading } from "./prepared.js";
import { recall, remember } from "./storage.js";

/** @import { Reason } from "../types.js" */
/** @import { App } from "./app.js" */
/** @import { Link } from "./link.js" */
/** @import { Mistake, Reading } from "./state.js" */

/**
 * @typedef {object} Read
 * @property {Partial<Link>} question A bad value is left at its default.
 * @property {Mistake | null} error
 * @property {Reason | null} note What had to give way to a new board or new holes.
 * @property {"name" | "pair" | null} written How the start was written.
 */

const IN_FIELDS = ["board", "start", "end", "holes", "moves", "order"];
/** A change to any of these makes a whole tour, given as `moves`, the wrong answer. */
const ABOUT_THE_TOUR = QUESTION_KEYS.filter((key) => key !== "moves" && key !== "rate");

/**
 * The question as it would be after some changes.
 * @param {App} app @param {Partial<Link>} changes
 * @returns {Reading}
 */
export function changedQuestion({ state, tab }, changes) {
  const before = state.reading?.link ?? state.link;
  const replaced = QUESTION_KEYS.filter((key) => key in changes);
  for (const key of replaced) delete state.drafts[key];
  // A link's bad value was not the user's own, so it does not block their next question.
  if (state.flaw && state.error && replaced.length) delete state.drafts[state.error.key];
  const typed = { ...state.drafts };
  const after = { ...before, ...changes, ...typed };
  const link = { ...before };

  if (!agree(before, after, ABOUT_THE_TOUR) || before.moves !== after.moves) link.step = "";
  const sameList = agree(before, after, [...PUZZLE_KEYS, "method", "style", "moves"]);
  if (!sameList && tab.keeps !== "n") link.n = "";
  // Moves go from the start, so a new start or board leaves them behind.
  const moved = !agree(before, after, ["start", "board"]);
  const whole =
    state.link.moves.length + 1 === sizeOf(setupOf(state.link)) && tab.keeps !== "moves";
  if (moved || (whole && !agree(before, after, ABOUT_THE_TOUR))) link.moves = "";
  return { link: { ...link, ...changes }, typed, fromAddress: false, chance: Math.random() };
}

/**
 * Have the waiting question read, and show it once it is.
 * @param {App} app @param {Reading} reading
 * @returns {unknown} Why it could not be read at all, if so.
 */
export function read(app, reading) {
  const { first } = app.words;
  const { needsStart } = app.tab;
  const args = {
    ...only(reading.link, QUESTION_KEYS),
    ...reading.typed,
    typed: Object.keys(reading.typed),
    first,
    gives_way: !reading.fromAddress,
    needs_start: needsStart,
    chance: reading.chance,
  };
  const atOnce = preparedReading(reading, first, needsStart);
  const request = atOnce ? null : app.requests.want("read", args, { quiet: true });
  /** @type {Read | undefined} */
  const result = atOnce ?? request?.value;
  if (result?.error) refuse(app, reading, result.question, result.error);
  else if (result) accept(app, reading, result);
  return request?.error;
}

/** @param {App} app @param {Reading} reading @param {Read} result */
function accept(app, reading, { question, note, written }) {
  const { state, tab } = app;
  const link = { ...reading.link, ...question };
  if (tab.needsStart && link.board === "8x8") link.board = "";
  link.notation = notationFor(app, reading, written);
  for (const key of QUESTION_KEYS) {
    if (state.drafts[key] === reading.typed[key]) delete state.drafts[key];
  }
  const chosen = reading.fromAddress
    ? !agree(reading.link, DEFAULTS, PUZZLE_KEYS)
    : !agree(link, state.link, [...PUZZLE_KEYS, "order"]);
  if (chosen && tab.needsStart) state.asked = only(link, [...PUZZLE_KEYS, "order"]);
  Object.assign(state, { reading: null, error: null });
  app.show(link, !reading.fromAddress);
  if (note) app.tell(app.words.say(note));
}

/**
 * The bad value stays in its field, to be mended.
 * @param {App} app @param {Reading} reading @param {Partial<Link>} rest @param {Mistake} error
 */
function refuse({ state }, reading, rest, error) {
  Object.assign(state, { reading: null, error, playing: false, jump: null });
  if (!reading.fromAddress) return;
  if (IN_FIELDS.includes(error.key)) state.drafts[error.key] = reading.link[error.key];
  state.link = { ...reading.link, ...rest };
  state.flaw ??= { key: "value", text: error.key, allowed: "" };
}

/**
 * Whoever writes 5,2 goes on seeing (5, 2).
 * @param {App} app @param {Reading} reading @param {Read["written"]} written
 */
function notationFor({ words }, { link, typed, fromAddress }, written) {
  const asWritten = written === "name" ? "chess" : words.notation === "zero" ? "zero" : "one";
  if (written && "start" in typed && asWritten !== words.notation) {
    remember("notation", asWritten);
    return asWritten;
  }
  const undecided = fromAddress && !link.notation && !recall("notation");
  return written && undecided ? asWritten : link.notation;
}
