// What Python knows about squares, as parts of a scene.

import { only } from "../app/link.js";

/** @import { App } from "../app/app.js" */
/** @import { Mark, Scene } from "../board/scene.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Reason, Square } from "../types.js" */

// Asked for in blocks of this side, so that a small move of the view asks nothing new.
const BLOCK = 16;

/**
 * The picture that goes with a proof.
 * @param {Words} words @param {Reason} reason @returns {Partial<Scene>}
 */
export function illustration(words, { picture, marks }) {
  const label = words.t("cell.marked");
  return { picture, marks: marks.map((square) => ({ square, kind: "ring", label })) };
}

/** The squares in view that cannot start a tour. @param {App} app @returns {Square[]} */
export function ruledOut(app) {
  const { board, setup, view } = app;
  const drawn = view?.scene?.rows === setup.rows && view.scene.cols === setup.cols;
  if (!drawn) app.redraw(); // only then does the board know what is in view
  if (!drawn || !board.showsSquares) return [];
  /** @param {number[]} range @param {number} side */
  const blocks = ([start, stop], side) => [
    start - ((start - 1) % BLOCK),
    Math.min(side, Math.ceil(stop / BLOCK) * BLOCK) + 1,
  ];
  const args = {
    ...only(app.link, ["board", "holes", "closed"]),
    rows: blocks(board.visible.rows, setup.rows),
    cols: blocks(board.visible.cols, setup.cols),
  };
  return app.want("questions.ruled_out", args, { quiet: true }).value?.squares ?? [];
}

/**
 * Shaded on a logarithmic scale, since counts run from one to millions.
 * @param {Words} words @param {Square} square @param {number} count
 * @param {number} most @param {string} sentence
 * @returns {Mark}
 */
export function countMark(words, square, count, most, sentence) {
  const shade = Math.log1p(count) / Math.log1p(Math.max(most, 10));
  return {
    square,
    kind: "value",
    text: words.compact(count),
    shade,
    label: words.t(sentence, { count }),
  };
}
