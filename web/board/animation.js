// A route being walked, as a looping GIF.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { picture } from "./picture.js";

/** @import { Scene } from "./scene.js" */

/** The most squares that a route may have. On more, the line is too fine for a GIF. */
export const MOST_ANIMATED = 2500;

const MOST_FRAMES = 100;
const WALK_MS = 14_000;
const [QUICKEST_MS, SLOWEST_MS] = [100, 300];
const [FIRST_MS, LAST_MS] = [700, 3000];
const CLEAR = 255; // the palette's last place: "as in the frame before"
const KEEP_FRAME = 1; // GIF's disposal method

/**
 * @param {Scene} scene With a whole route of at most MOST_ANIMATED squares.
 * @param {(fraction: number) => void} onProgress @param {AbortSignal} [signal]
 * @returns {Promise<Blob>}
 */
export async function animate(scene, onProgress, signal) {
  const frames = framesOf(scene);
  const size = Math.max(scene.rows, scene.cols) > 16 ? 800 : 560;
  /** @param {Scene} frame */
  const imageOf = (frame) => {
    const canvas = picture(frame, size);
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    return context.getImageData(0, 0, canvas.width, canvas.height);
  };
  const palette = paletteOf([frames[frames.length >> 1], frames[frames.length - 1]].map(imageOf));
  // The file's table must reach as far as CLEAR, but no pixel may be matched to that place.
  const table = Array.from({ length: CLEAR + 1 }, (_, i) => palette[i] ?? [0, 0, 0]);
  const pace = Math.max(QUICKEST_MS, Math.min(SLOWEST_MS, WALK_MS / frames.length));
  const gif = GIFEncoder();
  /** @type {Uint32Array | null} */
  let before = null;
  for (const [i, frame] of frames.entries()) {
    await pause();
    signal?.throwIfAborted();
    const { data, width, height } = imageOf(frame);
    const [pixels, colours] = [new Uint32Array(data.buffer), applyPalette(data, palette)];
    if (before) clearUnchanged(colours, before, pixels);
    const delay = i === frames.length - 1 ? LAST_MS : i ? pace : FIRST_MS;
    const options = before ? { transparent: true, transparentIndex: CLEAR } : { palette: table };
    gif.writeFrame(colours, width, height, { ...options, delay, dispose: KEEP_FRAME });
    before = pixels;
    onProgress((i + 1) / frames.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

/** The walk, then the finished picture. @param {Scene} scene @returns {Scene[]} */
function framesOf(scene) {
  const { route, rows, cols, holes } = scene;
  if (!route?.length || route.length > MOST_ANIMATED) {
    throw new RangeError(`animate() needs a route of 1 to ${MOST_ANIMATED} squares`);
  }
  const bare = { ...scene, numbers: null, marks: [], ruledOut: [], picture: null };
  const count = Math.min(route.length, MOST_FRAMES);
  const walk = Array.from({ length: count }, (_, i) => {
    const position = 1 + Math.round((i * (route.length - 1)) / (count - 1 || 1));
    const [walked, knight] = [route.slice(0, position), route[position - 1]];
    return { ...bare, route: walked, position, knight, closed: false, finished: false };
  });
  const finished = route.length === rows * cols - holes.length;
  return [...walk, { ...walk[count - 1], closed: scene.closed, finished }];
}

/** One palette for every frame. @param {ImageData[]} images */
function paletteOf([walking, finished]) {
  const both = new Uint8Array(walking.data.length * 2);
  both.set(walking.data);
  both.set(finished.data, walking.data.length);
  return quantize(both, CLEAR);
}

/** @param {Uint8Array} colours @param {Uint32Array} before @param {Uint32Array} after */
function clearUnchanged(colours, before, after) {
  for (let i = 0; i < after.length; i++) if (before[i] === after[i]) colours[i] = CLEAR;
}

/** Let the page run. A timer would do, but a hidden tab slows timers to one a second. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}
