// Handing things over: the clipboard, a file, a link with its QR code.

import { $, control, make, write } from "../dom.js";
import { Fault, Refusal } from "../engine/client.js";
import { toast } from "../notices.js";
import { lines, say, t } from "../words.js";
import { Lane } from "../work.js";

/** @import { Words } from "../types.js" */

const QUIET_ZONE = 4;
const encoder = new Lane();

/** @param {string} link @param {Words | null} warning */
export async function share(link, warning = null) {
  showToCopy(link, lines(t((await toClipboard(link)) ? "share.copied" : "share.byHand"), warning));
  write($("qr-note"), t("share.making"));
  try {
    drawCode((await encoder.run("qr", { text: link }, { quiet: true, needs: "segno" })).rows);
    write($("qr-note"), null);
  } catch (error) {
    // The page's alert is behind the dialog, so this is said here.
    if (error instanceof Refusal) write($("qr-note"), say(error.reason));
    else if (error instanceof Fault) write($("qr-note"), t("share.noCode"));
    else throw error;
  }
}

/** @param {string} text */
export async function copy(text) {
  if (await toClipboard(text)) toast(t("copied"));
  else showToCopy(text, t("share.byHand"));
}

/** @param {Blob} blob @param {string} name */
export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  /** @type {HTMLElement} */ (make("a", { href, download: name })).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The clipboard may be refused, and is missing on a page served without HTTPS. @param {string} text */
async function toClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} text @param {Words} note */
function showToCopy(text, note) {
  write($("share-note"), note);
  write($("qr-note"), null);
  $("qr").hidden = true;
  control("share-text").value = text;
  /** @type {HTMLDialogElement} */ ($("share-dialog")).showModal();
  control("share-text").select();
}

/** Black on white in either theme, as scanners expect. @param {number[][]} rows */
function drawCode(rows) {
  const canvas = /** @type {HTMLCanvasElement} */ ($("qr"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [modules, pixels] = [rows.length + 2 * QUIET_ZONE, 8];
  canvas.width = canvas.height = modules * pixels;
  context.scale(pixels, pixels);
  context.fillStyle = "white";
  context.fillRect(0, 0, modules, modules);
  context.fillStyle = "black";
  rows.forEach((row, y) => {
    row.forEach((dark, x) => {
      if (dark) context.fillRect(x + QUIET_ZONE, y + QUIET_ZONE, 1, 1);
    });
  });
  canvas.hidden = false;
}
