// The lessons: a link each, with what to watch there. They are JSON so that a test can read them.

import lessons from "./lessons.json" with { type: "json" };

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {Record<string, string>} link
 * @property {{en: string, zh: string}} title
 * @property {{en: string, zh: string}} watch Its placeholders are filled from `values`.
 * @property {Record<string, number | [number, number]>} values Squares are of the link's board.
 */

export const LESSONS = /** @type {Lesson[]} */ (/** @type {unknown} */ (lessons));
