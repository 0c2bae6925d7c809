// All that the board is told. It draws a scene as given, and knows no rule and no word.

/** @typedef {[row: number, col: number]} Square Counted from 1. */
/** @typedef {[start: number, stop: number, step: number]} Range As Python's range. */

/**
 * @typedef {object} Patch Part of a tour too large to hold.
 * @property {Range} rows
 * @property {Range} cols
 * @property {number[]} numbers Row by row, with 0 for none.
 */

/**
 * @typedef {object} Mark
 * @property {Square} square
 * @property {"option" | "next" | "tried" | "good" | "bad" | "ring" | "anchor" | "dead" | "popped"
 *   | "value" | "fault" | "lastGood" | "spent" | "pending"} kind
 * @property {string} [text] A value, or a candidate's weight or direction.
 * @property {number} [shade] Of a value, from 0 to 1.
 * @property {string} [label] For screen readers, and the caption of anchor, dead, popped and fault.
 * @property {string} [unit] A small word under a candidate's weight.
 */

/**
 * @typedef {object} Names
 * @property {(row: number) => string} row
 * @property {(col: number) => string} col
 * @property {(square: Square) => string} square
 * @property {string} hole
 * @property {string} knight
 * @property {string} end
 * @property {string} ruledOut
 */

/**
 * @typedef {object} Scene Its lists are remembered by identity: replace them, never change them.
 * @property {number} rows
 * @property {number} cols
 * @property {Square[]} holes
 * @property {Square | null} start
 * @property {Square | null} end The one that was asked for.
 * @property {Square | null} knight
 * @property {Square[] | null} route
 * @property {[Square, number][] | null} numbers What is written, from 1, if not just the route.
 * @property {Patch[]} patches In place of a route: the whole board coarsely, then the latest view.
 * @property {number} length Of a patched tour.
 * @property {number} position How many squares are visited so far.
 * @property {boolean} finished A complete tour shown whole, and so drawn as a picture.
 * @property {boolean} closed
 * @property {number} firstNumber How the start is numbered on screen: 0 or 1.
 * @property {"numbers" | "both" | "line"} view
 * @property {Mark[]} marks
 * @property {Square[]} ruledOut Squares that cannot start a tour.
 * @property {{colours: boolean, band: [Square, Square] | null} | null} picture What a proof is
 *   about: light against dark, or the rectangle between two corners.
 * @property {boolean} painting Whether a drag paints squares.
 * @property {boolean} follow Whether a zoomed view keeps the knight in sight.
 * @property {boolean} fleeting It is one of many that race past.
 * @property {Names} names
 */

/** @param {number} rows @param {number} cols @param {Names} names @returns {Scene} */
export function emptyScene(rows, cols, names) {
  return {
    rows,
    cols,
    holes: [],
    start: null,
    end: null,
    knight: null,
    route: null,
    numbers: null,
    patches: [],
    length: 0,
    position: 0,
    finished: false,
    closed: false,
    firstNumber: 1,
    view: "both",
    marks: [],
    ruledOut: [],
    picture: null,
    painting: false,
    follow: false,
    fleeting: false,
    names,
  };
}

/** A square as a key for maps and sets. @param {Square} square */
export function keyOf([row, col]) {
  return row * 2 ** 20 + col;
}

/** @param {Square | null} a @param {Square | null} b */
export function same(a, b) {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}
