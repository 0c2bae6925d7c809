// What can be taken away from a search: this step as a slide, the log of pushes, a finished tour.

import { html, nothing } from "lit-html";
import { picture } from "../../board/picture.js";
import { button, switchBox } from "../../ui/controls.js";
import { jumpTo } from "../../ui/playback.js";
import { pngOf, save, savePicture } from "../../ui/share.js";
import { exportRows } from "../../ui/tour.js";
import { stackRows } from "./machine.js";
import { patienceOf } from "./strategy.js";

/** @import { App } from "../../app/app.js" */
/** @import { Scene } from "../../board/scene.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Frame } from "./steps.js" */
/** @import { Strategy } from "./strategy.js" */

const SLIDE = { width: 1920, height: 1080, margin: 50 };
const STACK = { top: 290, rowHeight: 44, rows: 16, columns: 4 };
const FONT = 'system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';

/** @param {App} app @param {Strategy} search @param {Frame} frame @param {string} headline */
export function exportsOf(app, search, frame, headline) {
  const { words, setup } = app;
  const saveSlide = async () => {
    app.pause();
    const canvas = app.view && slide(words, app.view.scene, frame, headline);
    if (canvas) savePicture(app, await pngOf(canvas), `knights-tour-step-${frame.step}.png`);
  };
  const saveLog = async () => {
    const args = { ...search, step: frame.step, first: words.first };
    const { parts, note } = await app.requests.errand((run) =>
      run("log", args, { patience: patienceOf(search) }),
    );
    save(new Blob(parts, { type: "text/plain" }), "knights-tour-pushes.txt");
    app.tell(words.say(note));
  };
  return html`<div class="row" id="search-tools">
      ${button("jump-branch", words.t("jump.branch"), () => jumpTo(app, "branch"), { disabled: frame.last })}
      ${button("save-slide", words.t("search.slide"), () => app.attempt(saveSlide))}
      ${button("save-log", words.t("search.log"), () => app.attempt(saveLog))}
      ${switchBox(app, "heat", words.t("search.heat"))}
    </div>
    ${frame.tour ? exportRows(app, setup, frame.tour) : nothing}`;
}

/** The board, the sentence and the stack, at the size of a slide. @param {Words} words @param {Scene} scene @param {Frame} frame @param {string} headline */
function slide(words, scene, frame, headline) {
  const { width, height, margin } = SLIDE;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);

  const side = height - 2 * margin;
  const board = picture(scene, side);
  const scale = Math.min(1, side / board.height);
  context.drawImage(
    board,
    margin,
    (height - board.height * scale) / 2,
    board.width * scale,
    board.height * scale,
  );

  const left = side + 2 * margin;
  const room = width - left - margin;
  /** @param {string} text @param {number} x @param {number} y @param {string} font */
  const write = (text, x, y, font, most = room) => {
    Object.assign(context, { font: `${font} ${FONT}`, fillStyle: "#22201b" });
    context.fillText(text, x, y, most);
  };
  const counts = { depth: frame.route.length, pushes: frame.pushes, pops: frame.pops };
  const figures = Object.entries(counts).map(
    ([name, count]) => `${words.t(`search.${name}`)} ${words.value(count)}`,
  );
  write(headline, left, 110, "bold 54px");
  write(figures.join("   "), left, 175, "34px");
  write(words.t("slide.stack"), left, 240, "bold 28px");

  const rows = stackRows(words, frame);
  const shown = rows.slice(0, STACK.rows * STACK.columns);
  const column = room / Math.max(2, Math.ceil(shown.length / STACK.rows));
  shown.forEach((cells, place) => {
    const x = left + column * Math.floor(place / STACK.rows);
    const y = STACK.top + STACK.rowHeight * (place % STACK.rows);
    context.fillStyle = place ? "#f3efe4" : "#ffe08f";
    context.fillRect(x, y - 30, column - 12, STACK.rowHeight - 4);
    write(cells[0], x + 8, y, "28px", column * 0.22);
    write(cells[1], x + column * 0.29, y, "bold 28px", column * 0.46);
    write(cells[2], x + column * 0.8, y, "28px");
  });
  if (rows.length > shown.length)
    write(
      words.t("stack.more", { count: rows.length - shown.length }),
      left,
      height - margin,
      "28px",
    );
  return canvas;
}
