// The Play tab: a tour by hand. The game is the link's `moves`, and Python is the referee.

import { html, nothing } from "lit-html";
import { only, PUZZLE_KEYS, sizeOf } from "../../app/link.js";
import { answerCard, unanswered } from "../../ui/answer.js";
import { wished } from "../../ui/form.js";
import { playbackBar } from "../../ui/playback.js";
import { Player } from "../../ui/player.js";
import { exportRows } from "../../ui/tour.js";
import { bringUp } from "./advice.js";
import { gameButtons, questionCard, undoByKey } from "./controls.js";
import { gameOf, record } from "./game.js";
import { underWay, won } from "./outcome.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Shown, Tab } from "../../app/tabs.js" */
/** @import { Square, Tour } from "../../types.js" */
/** @import { Outcome } from "./outcome.js" */

/**
 * @typedef {object} Position
 * @property {Square[]} route
 * @property {Tour | null} tour
 * @property {{square: Square, direction: string, exits: number}[]} legal
 */

/** @type {string[]} */
export const parts = [];
export const needsStart = true;
export const keeps = "moves";

/** A game under way is never replaced by what was asked in another tab. @type {Tab["arriving"]} */
export function arriving({ left, asked, from }) {
  if (left && (left.moves || !asked)) return left;
  return asked ?? (from.mode === "check" ? {} : only(from, PUZZLE_KEYS));
}

/** @param {App} app */
export function mount(app) {
  const player = new Player(app);
  /** Quick clicks wait their turn: each is judged after the one before. @type {Square[]} */
  const clicks = [];
  /** The last position stays on show until the next one of the same puzzle arrives. */
  let last = { puzzle: "", position: /** @type {Position | undefined} */ (undefined) };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => undoByKey(app, event);

  /** @param {Request<Position>} request */
  const positionOnShow = ({ value, error }) => {
    const puzzle = JSON.stringify(only(app.state.link, PUZZLE_KEYS));
    const stays = last.puzzle === puzzle && !error && !app.held;
    last = { puzzle, position: value ?? (stays ? last.position : undefined) };
    return last.position;
  };

  /** @type {(position: Position | undefined, request: Request<Position>) => Outcome} */
  const outcomeOf = (position, request) => {
    if (!position) return { answer: unanswered(app, request), scene: {} };
    if (position.tour) return won(app, player, position.tour);
    return underWay(app, position, Boolean(request.value) && !clicks.length);
  };

  /** @param {Square} square */
  const pick = (square) => {
    const refereed = app.requests.python.phase === "ready" && !app.state.flaw;
    // With no referee, a click can only mean a start, and must not end a game.
    if (refereed) clicks.push(square);
    else if (!wished(app).moves) app.ask({ start: String(square) });
    app.redraw();
  };

  /** @returns {Shown} */
  const show = () => {
    const { state } = app;
    addEventListener("keydown", onKey);
    delete state.drafts.moves; // a link's bad moves have no field here to be mended in
    record(app);
    /** @type {Request<Position>} */
    const request = app.want("position", gameOf(app), { quiet: true });
    const position = positionOnShow(request);
    if (request.error) clicks.length = 0;
    if (request.value && !request.value.tour) state.playing = false;

    const { answer, timeline, scene } = outcomeOf(position, request);
    const click = request.value && !state.reading && clicks.shift();
    if (click && position) move(app, position, click);

    const cards = html`
      ${answerCard(app, answer)} ${timeline ? playbackBar(app, timeline) : nothing}
      ${questionCard(app)} ${position?.tour ? exportRows(app, app.setup, position.tour) : nothing}`;
    return { scene, timeline, cards, pick, under: gameButtons(app, position) };
  };
  const leave = () => {
    removeEventListener("keydown", onKey);
    clicks.length = 0;
  };
  return { show, leave };
}

/** @param {App} app @param {Position} position @param {Square} square */
function move(app, { route, legal }, square) {
  /** @param {Square} other */
  const isClicked = (other) => String(other) === String(square);
  const chosen = legal.find((each) => isClicked(each.square));
  if (chosen) {
    app.amend({ moves: app.state.link.moves + chosen.direction, step: "" });
    if (route.length + 1 === sizeOf(app.setup)) bringUp(app, "won");
  } else if (isClicked(route[route.length - 1]))
    app.redraw(); // the second of a double click
  else if (route.length === 1) app.ask({ start: String(square) });
  else app.tell(app.words.t(route.some(isClicked) ? "play.visited" : "play.notAMove", { square }));
}
