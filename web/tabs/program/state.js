// My program's parts of the state, and their actions.

import { only } from "../../app/link.js";
import { hasMainFunction, looksLikePython } from "./languages.js";
import { closeSteps } from "./stepping/state.js";

/** @import { App } from "../../app/app.js" */
/** @import { Part } from "../../app/state.js" */

/**
 * @typedef {object} Work What is in the editor, and in Input.
 * @property {{name: string, text: string}[]} files A paste has no name.
 * @property {string} input
 *
 * @typedef {Work & {id: string}} Submission
 */

/**
 * @typedef {object} Progress
 * @property {number | null} file The one on show. With none chosen, the one that is at fault.
 * @property {number} replaced How often an example, a file or a paste has taken the place of all.
 * @property {boolean} hasRun Whether the verdict is about what is in the editor now.
 * @property {Submission | null} submitted What it is about.
 * @property {Submission | null} surveyed What was tried from every start.
 * @property {boolean} showsMap
 * @property {Record<string, string>} answers To Python's questions about this text.
 * @property {number | null} tour Which of many is on show.
 * @property {boolean} hasAssignment Whether its fields are unfolded.
 * @property {boolean} hasConsole
 * @property {boolean} showsCure
 * @property {{before: Work["files"], after: Work["files"]} | null} cured By the last one applied.
 */

/** @type {Part<Work & Progress>} */
export const PROGRAM = {
  name: "program",
  empty: {
    files: [{ name: "", text: "" }],
    input: "",
    file: null,
    replaced: 0,
    hasRun: false,
    submitted: null,
    surveyed: null,
    showsMap: false,
    answers: {},
    tour: null,
    hasAssignment: false,
    hasConsole: false,
    showsCure: false,
    cured: null,
  },
  stored: ["files", "input", "file", "hasRun", "showsMap", "answers"],
};

/** The assignment, as the link has it. @param {App} app */
export function askedOf({ link }) {
  const tours = link.tours === "1" ? "" : link.tours;
  return only({ ...link, tours }, ["board", "holes", "start", "closed", "tours", "recursion"]);
}

/** @param {{files: Record<string, string>}} program @returns {Work["files"]} */
export function filesOf({ files }) {
  return Object.entries(files).map(([name, text]) => ({ name, text }));
}

/** @param {Work} work */
export function isBlank({ files }) {
  return files.every(({ text }) => !text.trim());
}

/** @param {App} app @param {number} file @param {string} text @param {boolean} isWhole Nothing is left of it. */
export function edit(app, file, text, isWhole) {
  const { files, replaced } = app.part(PROGRAM);
  // A file that is emptied or pasted over may be in another language now.
  const isAlone = isWhole && (files.length === 1 || isAnotherProgram(text, files));
  app.update(PROGRAM, {
    files: isAlone ? [{ name: "", text }] : files.with(file, { ...files[file], text }),
    file: isAlone ? 0 : file,
    hasRun: false,
    replaced: replaced + Number(isWhole),
  });
}

/**
 * And not a new version of one of these files: it is in another language, or it has a main
 * function that uses none of their headers. @param {string} text @param {Work["files"]} files
 */
function isAnotherProgram(text, files) {
  const hasMain = hasMainFunction(text);
  if (files.some(({ name }) => /\.pyw?$/i.test(name))) return hasMain;
  if (!hasMain) return looksLikePython(text);
  const headers = files.flatMap(({ name }) => /[^/]+\.h\w*$/.exec(name.toLowerCase()) ?? []);
  return headers.length > 0 && !headers.some((name) => text.toLowerCase().includes(name));
}

/** @param {App} app @param {string} input */
export function typeInput(app, input) {
  app.update(PROGRAM, { input, hasRun: false });
}

/** @param {App} app @param {number} file */
export function showFile(app, file) {
  app.update(PROGRAM, { file });
}

/** Put something else into the editor. What was there stays under Recent. @param {App} app @param {Work} work */
export function replaceWork(app, { files, input }) {
  const replaced = app.part(PROGRAM).replaced + 1;
  app.update(PROGRAM, { ...PROGRAM.empty, files, input, replaced });
}

/** @param {App} app @param {boolean} showsMap From every start, and not only as Input says. */
export function submit(app, showsMap) {
  closeSteps(app);
  submitAgain(app, showsMap);
}

/** After a reload, stepping stays where it was. @param {App} app @param {boolean} showsMap */
export function submitAgain(app, showsMap) {
  const { files, input, submitted: before, answers, surveyed } = app.part(PROGRAM);
  const submitted = { files, input, id: `${Date.now()} ${Math.random()}` };
  const isSame = !before || before.files === files;
  app.update(PROGRAM, {
    ...{ submitted, showsMap, hasRun: true, tour: null, file: null, showsCure: false },
    answers: isSame ? answers : {},
    surveyed: showsMap ? submitted : isSame ? surveyed : null,
  });
  app.stepTo("", { playing: false });
  app.ask();
}

/** @param {App} app @param {number} file @param {string} text */
export function applyCure(app, file, text) {
  const { files: before } = app.part(PROGRAM);
  const after = before.with(file, { ...before[file], text });
  app.update(PROGRAM, { files: after, cured: { before, after } });
  submit(app, false);
  showFile(app, file);
}

/** @param {App} app */
export function undoCure(app) {
  app.update(PROGRAM, { files: app.part(PROGRAM).cured?.before });
  submit(app, false);
}

/** @param {App} app */
export function showMap(app) {
  app.update(PROGRAM, { showsMap: true });
}

/** @param {App} app @param {string} argument @param {string} value */
export function answer(app, argument, value) {
  const { answers } = app.part(PROGRAM);
  const all = argument === "assume" ? `${answers.assume ?? ""} ${value}` : value;
  app.update(PROGRAM, { answers: { ...answers, [argument]: all } });
}

/** @param {App} app @param {number} tour */
export function showTour(app, tour) {
  app.update(PROGRAM, { tour });
  app.stepTo("", { playing: false });
}

/** @param {App} app @param {Partial<Pick<Progress, "hasAssignment" | "hasConsole" | "showsCure">>} shown */
export function unfold(app, shown) {
  app.update(PROGRAM, shown);
}

/** Another student's work is about to be shown. @param {App} app */
export function forgetVerdict(app) {
  closeSteps(app);
  app.update(PROGRAM, { tour: null, file: null, answers: {}, showsCure: false });
}
