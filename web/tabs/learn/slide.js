// One step of a search as a slide: the board, the sentence and the stack.

import { picture } from "../../board/picture.js";
import { countersOf, headlineOf, stackRows } from "./machine.js";

/** @import { Scene } from "../../board/scene.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Frame } from "./frames.js" */

const [WIDTH, HEIGHT, MARGIN] = [1920, 1080, 50];
const SIDE = HEIGHT - 2 * MARGIN;
/** The column of text, beside the board. */
const TEXT = { left: SIDE + 2 * MARGIN, width: WIDTH - SIDE - 3 * MARGIN };
const STACK = { top: 370, rowHeight: 42, rows: 16, columns: 4 };
const FONT = 'system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';

/** @param {Words} words @param {Scene} scene @param {Frame} frame */
export function slide(words, scene, frame) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "white";
  context.fillRect(0, 0, WIDTH, HEIGHT);

  const board = picture(scene, SIDE);
  const scale = Math.min(1, SIDE / board.height);
  const [width, height] = [board.width * scale, board.height * scale];
  context.drawImage(board, MARGIN + (SIDE - width) / 2, (HEIGHT - height) / 2, width, height);

  const counters = countersOf(words, frame).map(({ label, count }) => `${label} ${count}`);
  write(context, headlineOf(words, frame), "bold 54px", TEXT.left, 100);
  twoLines(context, words, frame.visits ? words.t("search.heatKey") : words.say(frame.why)).forEach(
    (line, place) => {
      write(context, line, "30px", TEXT.left, 155 + 40 * place);
    },
  );
  write(context, counters.join("    "), "bold 30px", TEXT.left, 255);
  write(context, words.t("slide.stack"), "26px", TEXT.left, 320);
  drawStack(context, words, frame);
  return canvas;
}

/** @param {CanvasRenderingContext2D} context @param {Words} words @param {Frame} frame */
function drawStack(context, words, frame) {
  const rows = stackRows(words, frame, STACK.rows * STACK.columns);
  const column = TEXT.width / Math.max(2, Math.ceil(rows.length / STACK.rows));
  rows.forEach(([number, square, direction], place) => {
    const x = TEXT.left + column * Math.floor(place / STACK.rows);
    const y = STACK.top + STACK.rowHeight * (place % STACK.rows);
    context.fillStyle = place ? "#f3efe4" : "#ffe08f";
    context.fillRect(x, y - 29, column - 12, STACK.rowHeight - 4);
    write(context, number, "28px", x + 8, y, column * 0.22);
    write(context, square, "bold 28px", x + column * 0.29, y, column * 0.46);
    write(context, direction, "28px", x + column * 0.8, y);
  });
  const count = frame.route.length - rows.length;
  if (count) write(context, words.t("stack.more", { count }), "28px", TEXT.left, HEIGHT - 35);
}

/**
 * A canvas breaks no lines by itself.
 * @param {CanvasRenderingContext2D} context @param {Words} words @param {string} sentence
 */
function twoLines(context, words, sentence) {
  context.font = `30px ${FONT}`;
  // Chinese has few spaces, and may break after a comma.
  const pieces = sentence.split(words.language === "zh" ? /(?<=[，。])/ : /(?<= )/);
  let first = "";
  while (pieces.length && context.measureText(first + pieces[0]).width <= TEXT.width)
    first += pieces.shift();
  return [first, pieces.join("")];
}

/**
 * @param {CanvasRenderingContext2D} context @param {string} text @param {string} font
 * @param {number} x @param {number} y
 */
function write(context, text, font, x, y, room = TEXT.width) {
  Object.assign(context, { font: `${font} ${FONT}`, fillStyle: "#22201b" });
  context.fillText(text, x, y, room);
}
