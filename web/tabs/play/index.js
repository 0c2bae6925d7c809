// The Play tab: a tour by hand. The game is the link's `moves`, and Python is the referee.

import { html, nothing } from "lit-html";
import { only, PUZZLE_KEYS, sizeOf } from "../../app/link.js";
import { answerCard, unanswered, unfinished } from "../../ui/answer.js";
import { ruledOut } from "../../ui/marks.js";
import { playbackBar } from "../../ui/playback.js";
import { Player } from "../../ui/player.js";
import { exportRows, features } from "../../ui/tour.js";
import { advise, bringUp, topicOf, wentBack } from "./advice.js";
import { gameButtons, questionCard, undoByKey } from "./controls.js";
import { gameOf, record } from "./game.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Shown, Tab } from "../../app/tabs.js" */
/** @import { Mark } from "../../board/scene.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @import { Square, Tour } from "../../types.js" */
/** @import { Verdict } from "./advice.js" */

/**
 * @typedef {object} Position
 * @property {Square[]} route
 * @property {Tour | null} tour
 * @property {{square: Square, direction: string, exits: number}[]} legal
 *
 * @typedef {Omit<Shown, "cards"> & {answer: Answer}} Outcome
 */

/** @type {string[]} */
export const parts = [];
export const needsStart = true;
export const keepsMoves = true;

const VERDICT_MARKS = /** @type {const} */ ({
  found: "good",
  impossible: "bad",
  gave_up: "option",
});

/** A game under way is never replaced by what was asked in another tab. @type {Tab["arriving"]} */
export function arriving({ left, asked, from }) {
  return left && (left.moves || !asked)
    ? left
    : (asked ?? (from.mode === "check" ? {} : only(from, PUZZLE_KEYS)));
}

/** @param {App} app */
export function mount(app) {
  const player = new Player(app);
  /** Quick clicks wait their turn, since each is judged on the position after the last. @type {Square[]} */
  const clicks = [];
  /** It stays on show until the next one on the same board arrives. @type {{board: string, position?: Position}} */
  let shown = { board: "" };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => undoByKey(app, event);

  const show = () => {
    addEventListener("keydown", onKey);
    record(app);
    /** @type {Request<Position>} */
    const request = app.want("position", gameOf(app), { quiet: true });
    const board = JSON.stringify(only(app.state.link, PUZZLE_KEYS));
    const stays = shown.board === board && !request.error && !app.held;
    const position = request.value ?? (stays ? shown.position : undefined);
    shown = { board, position };
    const click = request.value && !app.state.reading && clicks.shift();
    if (click && position) move(app, position, click);

    /** @type {Outcome} */
    const outcome = !position
      ? { answer: unanswered(app, request), scene: {} }
      : position.tour
        ? won(app, player, position.tour)
        : underWay(app, position, Boolean(request.value));
    return {
      ...outcome,
      under: html`${gameButtons(app, position)}${outcome.timeline ? playbackBar(app, outcome.timeline) : nothing}`,
      cards: html`${answerCard(app, outcome.answer)} ${questionCard(app)}
        ${position?.tour ? exportRows(app, app.setup, position.tour) : nothing}`,
      /** @param {import("../../types.js").Square} square */
      pick(square) {
        // With no position in sight, a click can only mean a start, and must not end a game.
        if (position) clicks.push(square);
        else if (!(app.state.reading?.link ?? app.state.link).moves)
          app.ask({ start: String(square) });
        app.redraw();
      },
    };
  };
  const leave = () => {
    removeEventListener("keydown", onKey);
    clicks.length = 0;
  };
  return { show, leave };
}

/** @param {App} app @param {Position} position @param {Square} square */
function move(app, { route, legal }, square) {
  const chosen = legal.find((each) => String(each.square) === String(square));
  if (chosen) {
    app.amend({ moves: app.state.link.moves + chosen.direction, step: "" });
    if (route.length + 1 === sizeOf(app.setup)) bringUp(app, "won");
  } else if (route.length === 1) app.ask({ start: String(square) });
  else {
    const visited = route.some((each) => String(each) === String(square));
    app.tell(app.words.t(visited ? "play.visited" : "play.notAMove", { square }));
  }
}

/** @param {App} app @param {Player} player @param {Tour} tour @returns {Outcome} */
function won(app, player, tour) {
  const { words } = app;
  const { topic, values } = topicOf(app);
  const helped = topic === "finished";
  return {
    ...player.show(tour, { source: gameOf(app) }),
    answer: {
      headline: words.t(topic === "won" ? "play.won" : helped ? "play.finished" : "play.complete"),
      lines: [
        words.t(tour.closed ? "play.wonClosed" : "play.wonOpen", { size: tour.length }),
        helped && values.dropped > 0 && wentBack(words, values),
      ],
      tone: helped ? "" : "won",
      more: features(app, tour),
    },
  };
}

/** @param {App} app @param {Position} position @param {boolean} isCurrent @returns {Outcome} */
function underWay(app, { route, legal }, isCurrent) {
  const { words, setup, state } = app;
  const size = sizeOf(setup);
  const knight = route[route.length - 1];
  const { verdicts, request, ...advice } = isCurrent ? advise(app) : {};
  const marks = legal.map((each) => moveMark(app, each, verdicts));
  if (!legal.length) marks.push({ square: knight, kind: "dead", label: words.t("cell.dead") });

  const left = size - route.length;
  /** @type {Answer} */
  const plain = legal.length
    ? {
        headline: words.t("play.progress", { count: route.length, size }),
        lines: [words.t(route.length > 1 ? "play.next" : "play.first")],
      }
    : {
        headline: words.t("play.stuck"),
        lines: [words.t(left ? "play.stuckDetail" : "play.wrongEnd", { left })],
        tone: "bad",
      };
  const answer = { ...plain, ...advice, more: request && unfinished(app, request) };
  const goals = [
    state.link.closed && words.t("play.mustClose"),
    setup.end && words.t("play.mustEnd", { square: setup.end }),
  ];
  const crosses = route.length === 1 ? ruledOut(app) : [];
  answer.lines = [
    ...(answer.lines ?? []),
    ...goals,
    crosses.length > 0 && words.t("form.ruledOut"),
  ];
  return {
    answer,
    scene: { route, position: route.length, knight, marks, ruledOut: crosses, view: "both" },
  };
}

/** @param {App} app @param {Position["legal"][number]} move @param {Verdict[] | undefined} verdicts @returns {Mark} */
function moveMark({ words, state }, { square, exits }, verdicts) {
  const status = verdicts?.find((each) => String(each.square) === String(square))?.status;
  const label = words.t(status ? `hint.${status}` : "cell.option");
  const kind = status ? VERDICT_MARKS[status] : "option";
  if (!state.on.exits) return { square, kind, label, text: status === "gave_up" ? "?" : "" };
  const weight = words.t("candidates.weight", { weight: exits });
  return {
    square,
    kind,
    label: label + words.t("comma") + weight,
    text: String(exits),
    unit: words.t("cell.exits"),
  };
}
