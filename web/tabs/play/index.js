// The Play tab: a tour by hand. The game is the link's `moves`, and Python is the referee.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { follow } from "../../app/plain.js";
import { same } from "../../board/scene.js";
import { play } from "../../i18n/play.js";
import { Words } from "../../i18n/words.js";
import { answerCard, unanswered, uncoverAnswer } from "../../ui/answer.js";
import { rove } from "../../ui/keys.js";
import { playbackBar } from "../../ui/playback.js";
import { Player } from "../../ui/player.js";
import { rescue } from "./advice.js";
import { gameButtons, levelButtons, optionsForm, undoByKey } from "./controls.js";
import { firstNotWon, LEVELS, levelOf, openLevel, rememberWin } from "./levels.js";
import { noGame, taskOf, underWay, won } from "./outcome.js";
import {
  adviceOf,
  followLink,
  isKnownLost,
  noteLoss,
  ownMoves,
  positionOf,
  puzzleOf,
  recover,
} from "./state.js";

/** @import { App } from "../../app/app.js" */
/** @import { Request } from "../../app/requests.js" */
/** @import { Screen, Shown } from "../../app/tabs.js" */
/** @import { Square, Tour } from "../../types.js" */
/** @import { Outcome } from "./outcome.js" */

/**
 * @typedef {object} Position
 * @property {Square[]} route
 * @property {Tour | null} tour
 * @property {{square: Square, direction: string, exits: number}[]} legal
 */

Words.add(play);

/** @param {App} app @returns {Screen} */
export function mount(app) {
  const player = new Player(app);
  /** The last position stays on show until the next one of the same puzzle arrives. */
  let last = { puzzle: "", position: /** @type {Position | undefined} */ (undefined) };
  /** @returns {Request<Position>} */
  const request = () => app.want("playing.position", positionOf(app), { quiet: true });
  const isOwnWin = () => Boolean(last.position?.tour) && ownMoves(app) !== "some";

  const react = () => {
    if (app.question.isRead && !app.question.linkError && !app.link.start) {
      return openLevel(app, firstNotWon(), false);
    }
    if (!app.isUnread && !app.question.linkError) followLink(app);
    const { value, error } = request();
    const puzzle = JSON.stringify(puzzleOf(app));
    const stays = last.puzzle === puzzle && !error && !app.isHeld;
    last = { puzzle, position: value ?? (stays ? last.position : undefined) };
    if (value && !value.tour) app.stopPlaying();
    if (value?.tour && ownMoves(app) === "all" && levelOf(app.link) >= 0)
      rememberWin(levelOf(app.link));
    const topic = adviceOf(app)?.topic;
    const isStuck = value && !value.tour && !value.legal.length;
    const isTold = (topic === "hint" || isStuck) && !isKnownLost(app);
    const loss = isTold ? rescue(app, true).value : undefined;
    if (loss?.certain && loss.length <= app.link.moves.length) noteLoss(app, loss.length);
    const way = topic === "rewind" || topic === "finish" ? rescue(app, false).value : undefined;
    const hasWork = topic === "finish" || (way && way.length <= app.link.moves.length);
    if (way?.tour && hasWork) recover(app, way, topic === "finish");
  };

  /** @returns {Outcome} */
  const outcome = () => {
    const { position } = last;
    if (position?.tour) return won(app, player, position.tour, isOwnWin());
    if (position) return underWay(app, position, Boolean(request().value) && !app.isUnread);
    if (app.question.linkError) return { answer: noGame(app), scene: {} };
    const { start } = app.setup;
    const route = start ? follow(start, app.link.moves) : [];
    const scene = { route, position: route.length, knight: route.at(-1) ?? null };
    return { answer: unanswered(app, request()), scene };
  };

  /** @param {Square} square @param {boolean} isChoosingStart */
  const pick = (square, isChoosingStart) => {
    const isHole = app.setup.holes.some((hole) => same(hole, square));
    if (isChoosingStart && !isHole) app.ask({ start: String(square) });
    else app.ask({}, { click: square });
  };

  /** @returns {Shown} */
  const show = () => {
    const { words, link } = app;
    const { position } = last;
    const { answer, timeline, scene, isChoosingStart = false } = outcome();
    const level = levelOf(link);
    const title = words.t(level < 0 ? "play.own" : "play.level", {
      level: level + 1,
      count: LEVELS.length,
    });
    return {
      scene,
      timeline,
      cards: html`<p class="hint">${title}</p>
        <h2 id="task" ${ref(answer.tone ? uncoverAnswer : undefined)}>${taskOf(app)}</h2>
        ${answerCard(app, answer)} ${timeline ? playbackBar(app, timeline) : nothing}
        <div id="levels" role="toolbar" aria-label=${words.t("play.levels")} @keydown=${rove}>
          ${levelButtons(app)}
        </div>
        ${optionsForm(app, position)}`,
      under: gameButtons(app, isChoosingStart ? undefined : position, isOwnWin()),
      pick: (square) => pick(square, isChoosingStart),
      tour: position?.tour && { setup: app.setup, tour: position.tour },
      // A won game would give its solution away.
      shared: position?.tour ? { moves: "", step: "" } : {},
      unshared: position?.tour ? words.t("play.challenged") : "",
    };
  };
  return { react, show, onKey: (event) => undoByKey(app, event) };
}
