// A scene lists squares; drawing asks what is on a square. This turns the one into the other.

import { keyOf } from "./scene.js";

/** @import { Patch, Range, Scene, Square } from "./scene.js" */
/** @typedef {{from: Square, to: Square, number: number}} Jump `number` is that of its later end. */
/** @typedef {ReturnType<Lookup["read"]>} Sheet A scene that can be asked about any square. */

export class Lookup {
  // Kept for as long as the page keeps the list, so a step along a long route costs nothing.
  #places = remembered(placesOf);
  #written = remembered(writtenOf);
  #routeJumps = remembered(jumpsAlong);
  #patchJumps = remembered(jumpsWithin);
  // One for all frames: a new canvas for each would make long pauses for garbage.
  #scratch = document.createElement("canvas");

  /** @param {Scene} scene */
  read(scene) {
    const { route, numbers, position } = scene;
    const near = scene.patches.findLast(({ rows, cols }) => rows[2] === 1 && cols[2] === 1);
    const length = route ? route.length : scene.length;
    /** @param {Square[]} list @returns {(square: Square) => number} From 1, or 0 if absent. */
    const placeIn = (list) => {
      const places = this.#places(list);
      return (square) => places.get(keyOf(square)) ?? 0;
    };
    /** @type {(square: Square) => number} */
    const orderAt = route ? placeIn(route) : (square) => (near ? numberIn(near, square) : 0);
    const written = numbers && this.#written(numbers);
    return {
      ...scene,
      length,
      near,
      scratch: this.#scratch,
      start: route?.[0] ?? scene.start,
      /** Where the whole route ends, once the knight is there. */
      last: length > 1 && position >= length ? (route?.at(-1) ?? scene.knight) : null,
      hasNumbers: Boolean(route?.length || numbers?.length || scene.patches.length),
      isHole: placeIn(scene.holes),
      isRuledOut: placeIn(scene.ruledOut),
      /** @param {Square} square */
      isVisited: (square) => orderAt(square) > 0 && orderAt(square) <= position,
      /** The number as shown, or "". @param {Square} square */
      textAt(square) {
        const number = written ? written.get(keyOf(square)) : orderAt(square) || undefined;
        return number === undefined ? "" : String(number - 1 + scene.firstNumber);
      },
      jumps: () => (route ? this.#routeJumps(route) : near ? this.#patchJumps(near) : []),
    };
  }
}

/** @template {object} K @template V @param {(key: K) => V} make @returns {(key: K) => V} */
function remembered(make) {
  const known = new WeakMap();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key);
  };
}

/** @param {Square[]} squares */
function placesOf(squares) {
  return new Map(squares.map((square, i) => [keyOf(square), i + 1]));
}

/** @param {[Square, number][]} numbers */
function writtenOf(numbers) {
  return new Map(numbers.map(([square, number]) => [keyOf(square), number]));
}

/** @param {Square[]} route @returns {Jump[]} */
function jumpsAlong(route) {
  return route.slice(1).map((to, i) => ({ from: route[i], to, number: i + 2 }));
}

/** Join the squares whose numbers follow each other. @param {Patch} patch */
function jumpsWithin({ rows, cols, numbers }) {
  const width = countOf(cols);
  /** @param {number} i @returns {Square} */
  const squareOf = (i) => [rows[0] + Math.floor(i / width), cols[0] + (i % width)];
  const places = new Map(numbers.map((number, i) => [number, i]));
  /** @type {Jump[]} */
  const jumps = [];
  for (const [number, i] of places) {
    const before = number > 1 ? places.get(number - 1) : undefined;
    if (before !== undefined) jumps.push({ from: squareOf(before), to: squareOf(i), number });
  }
  return jumps;
}

/** @param {Patch} patch @param {Square} square */
function numberIn({ rows, cols, numbers }, [row, col]) {
  if (col < cols[0] || col >= cols[1]) return 0;
  return numbers[(row - rows[0]) * countOf(cols) + col - cols[0]] ?? 0;
}

/** @param {Range} range */
export function countOf([start, stop, step]) {
  return Math.ceil((stop - start) / step);
}
