// The board away from its place on the page: a picture to save.

import { drawLayers } from "./layers.js";
import { Lookup } from "./lookup.js";
import { Pen } from "./pen.js";
import { Viewport } from "./viewport.js";

/** @import { Scene } from "./scene.js" */

const TALLEST = 1.5; // of a picture, in widths

/**
 * The whole board, in light colours on white whatever the theme.
 * @param {Scene} scene @param {number} width
 */
export function picture(scene, width) {
  const view = new Viewport();
  const margin = Math.round(width / 40);
  view.resize(scene.rows, scene.cols, width - 2 * margin, width * TALLEST);
  const unused = view.frame.height - (view.shown.bottom - view.shown.top);
  view.resize(scene.rows, scene.cols, view.width, Math.ceil(view.height - unused));

  const drawing = document.createElement("canvas");
  // Only an element of the document has styles to read.
  const themed = document.body.appendChild(document.createElement("div"));
  Object.assign(themed, { className: "light", hidden: true });
  // The later patches hold only what was in view.
  const sheet = new Lookup().read({ ...scene, patches: scene.patches.slice(0, 1) });
  drawLayers(new Pen(drawing, view, themed), sheet);
  themed.remove();

  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width, height: drawing.height + 2 * margin });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(drawing, margin, Math.round(margin * 1.4));
  return canvas;
}
