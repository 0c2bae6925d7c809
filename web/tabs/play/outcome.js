// What a position looks like, and what is said of it.

import { sizeOf } from "../../app/link.js";
import { onScreen, unfinished } from "../../ui/answer.js";
import { ruledOut } from "../../ui/marks.js";
import { advise, hopeless, wentBack } from "./advice.js";
import { afterWin, waysBack } from "./controls.js";
import { levelOf } from "./levels.js";
import { adviceOf, ownMoves, PLAY, positionOf } from "./state.js";

/** @import { App } from "../../app/app.js" */
/** @import { Shown } from "../../app/tabs.js" */
/** @import { Mark } from "../../board/scene.js" */
/** @import { Answer } from "../../ui/answer.js" */
/** @import { Player } from "../../ui/player.js" */
/** @import { Tour } from "../../types.js" */
/** @import { Verdict } from "./advice.js" */
/** @import { Position } from "./index.js" */
/** @typedef {Omit<Shown, "cards"> & {answer: Answer, isChoosingStart?: boolean}} Outcome */

const VERDICT_MARKS = /** @type {const} */ ({
  found: "good",
  impossible: "bad",
  gave_up: "option",
});

/** @param {App} app */
export function taskOf({ words, link, setup }) {
  const key = link.closed ? "play.taskClosed" : setup.end ? "play.taskEnd" : "play.task";
  return words.t(key, { size: sizeOf(setup), square: setup.end ?? "" });
}

/** For a link that is not usable. @param {App} app @returns {Answer} */
export function noGame({ words }) {
  return { headline: words.t("play.noGame"), lines: [onScreen(words.t("play.afresh"))] };
}

/** @param {App} app @param {Player} player @param {Tour} tour @param {boolean} isOwn @returns {Outcome} */
export function won(app, player, tour, isOwn) {
  const { words } = app;
  const rewound = adviceOf(app)?.rewound;
  return {
    ...player.show(tour, { source: positionOf(app) }),
    answer: {
      headline: words.t(isOwn ? "play.won" : rewound ? "play.finished" : "play.complete"),
      lines: [
        words.t(tour.closed ? "play.wonClosed" : "play.wonOpen", { size: tour.length }),
        Boolean(rewound?.dropped) && rewound && wentBack(words, rewound),
        ownMoves(app) !== "all" && levelOf(app.link) >= 0 && onScreen(words.t("play.given")),
      ],
      tone: isOwn ? "won" : "",
      more: afterWin(app),
    },
  };
}

/** @param {App} app @param {Position} position @param {boolean} isCurrent @returns {Outcome} */
export function underWay(app, { route, legal }, isCurrent) {
  const { words, setup } = app;
  const size = sizeOf(setup);
  const knight = route[route.length - 1];
  const { answer: noTour, isChoosingStart } = hopeless(app) ?? {};
  const scene = { route, position: route.length, knight, view: /** @type {const} */ ("both") };
  if (noTour && isChoosingStart)
    return { answer: noTour, scene: { ...scene, ruledOut: ruledOut(app) }, isChoosingStart };
  const { verdicts, request, ...advice } = advise(app, isCurrent, legal.length > 0);
  const marks = legal.map((each) => moveMark(app, each, verdicts));
  if (!legal.length) marks.push({ square: knight, kind: "dead", label: words.t("cell.dead") });

  const left = size - route.length;
  /** @type {Answer} */
  const plain = legal.length
    ? {
        headline: words.t("play.progress", { count: route.length, size }),
        lines: [onScreen(words.t(route.length > 1 ? "play.next" : "play.first"))],
      }
    : {
        headline: words.t("play.stuck"),
        lines: [words.t(left ? "play.stuckDetail" : "play.wrongEnd", { left })],
        tone: "bad",
        more: waysBack(app),
      };
  const answer = { ...plain, ...advice, ...(request && { more: unfinished(app, request) }) };
  return { answer: noTour ?? answer, scene: { ...scene, marks } };
}

/**
 * @param {App} app @param {Position["legal"][number]} move @param {Verdict[] | undefined} verdicts
 * @returns {Mark}
 */
function moveMark(app, { square, exits }, verdicts) {
  const { words } = app;
  const status = verdicts?.find((each) => String(each.square) === String(square))?.status;
  const label = words.t(status ? `hint.${status}` : "cell.option");
  const kind = status ? VERDICT_MARKS[status] : "option";
  if (!app.part(PLAY).showsExits)
    return { square, kind, label, text: status === "gave_up" ? "?" : "" };
  const weight = words.t("candidates.weight", { weight: exits });
  return {
    square,
    kind,
    label: label + words.t("comma") + weight,
    text: String(exits),
    unit: words.t("cell.exits"),
  };
}
