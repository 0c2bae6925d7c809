// Mouse, touch and keys on the board: choose a square, paint, pan and zoom.

import { same } from "./scene.js";

/** @import { Square } from "./scene.js" */
/** @import { Point, Viewport } from "./viewport.js" */

/**
 * @typedef {object} Controls What a gesture can ask of the board.
 * @property {Viewport} view
 * @property {() => boolean} painting
 * @property {() => Square} cursor
 * @property {(target: EventTarget | null) => Square | null} squareOf
 * @property {(square: Square) => void} pointAt
 * @property {(square: Square) => void} choose
 * @property {(square: Square) => void} stroke
 * @property {() => void} lift
 * @property {() => void} moved
 */

const DRAG_PIXELS = 6;
const TAP_ZOOM = 4;
const DOUBLE_TAP_MS = 500;
/** @type {Record<string, [down: number, right: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1.6, "=": 1.6, "-": 1 / 1.6, 0: 0 };

/** @param {HTMLElement} element @param {Controls} board */
export function listenToPointers(element, board) {
  const { view } = board;
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {"tap" | "drag" | "paint"} */
  let gesture = "tap";
  /** @type {Square | null} */
  let painted = null;
  let zoomedAt = -Infinity;

  const tooFar = () => view.zoomable && !view.showsSquares;
  /** @param {MouseEvent} event @returns {Point} */
  const pointOf = (event) => {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left - element.clientLeft, event.clientY - top - element.clientTop];
  };
  /**
   * A quick hand crosses several squares between two events.
   * @param {Point} from @param {Point} to
   */
  const paint = (from, to) => {
    const steps = Math.ceil((distance(from, to) / view.scale) * 8) || 1;
    for (let step = 1; step <= steps; step++) {
      const [x, y] = [0, 1].map((axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps);
      const square = view.squareAt([x, y]);
      if (!square || same(square, painted)) continue;
      painted = square;
      board.stroke(square);
    }
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!fingers.delete(event.pointerId) || !painted) return;
    painted = null;
    board.lift();
  };

  // A click leaves the keys to the page: it neither focuses the board nor keeps a field focused.
  element.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    if (event.isPrimary) fingers.clear(); // a release may have gone unheard
    const point = pointOf(event);
    fingers.set(event.pointerId, point);
    gesture = fingers.size > 1 ? "drag" : board.painting() && !tooFar() ? "paint" : "tap";
    if (gesture === "paint") paint(point, point);
  });
  addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event);
    if (gesture === "tap" && (!view.zoomable || distance(from, to) < DRAG_PIXELS)) return;
    fingers.set(event.pointerId, to);
    if (gesture === "paint") return paint(from, to);
    gesture = "drag";
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    // Zooming about the finger that stays put keeps both fingers on their squares.
    if (other) view.zoom(distance(to, other) / (distance(from, other) || 1), other);
    else view.pan(to[0] - from[0], to[1] - from[1]);
    board.moved();
  });
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  element.addEventListener("click", (event) => {
    // A screen reader's click has a cell but no place.
    const square = event.detail ? view.squareAt(pointOf(event)) : board.squareOf(event.target);
    if (!square || (event.detail && gesture !== "tap")) return;
    // The second tap of a pair must not choose a square that the first has only just shown.
    const again = event.timeStamp - zoomedAt < DOUBLE_TAP_MS;
    if (!event.detail || !(tooFar() || again)) return board.choose(square);
    zoomedAt = event.timeStamp;
    view.zoom(tooFar() ? TAP_ZOOM : 1, pointOf(event));
    board.moved();
  });
  element.addEventListener(
    "wheel",
    (event) => {
      // With nothing further out to see, the wheel scrolls the page.
      if (!view.zoomable || (!view.zoomed && event.deltaY > 0 && !event.ctrlKey)) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      view.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.004)), pointOf(event));
      board.moved();
    },
    { passive: false },
  );
}

/** @param {HTMLElement} element @param {Controls} board */
export function listenToKeys(element, board) {
  const { view } = board;
  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [row, col] = board.cursor();
    const arrow = ARROWS[event.key];
    const zoom = ZOOMS[event.key];
    if (arrow) {
      // From afar, or with Shift, an arrow goes a tenth of the view.
      const stride = event.shiftKey || !view.showsSquares ? Math.ceil(view.side / 10) : 1;
      board.pointAt([row + arrow[0] * stride, col + arrow[1] * stride]);
    } else if (event.key === "Home" || event.key === "End") {
      board.pointAt([row, event.key === "Home" ? 1 : view.cols]);
    } else if (zoom !== undefined) {
      view.reveal([row, col]);
      view.zoom(zoom, view.centre([row, col]));
      board.moved();
    } else if (event.key === "Enter" || event.key === " ") {
      board.choose([row, col]);
    } else {
      return;
    }
    event.preventDefault();
  });
}

/** @param {Point} a @param {Point} b */
function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
