// Wiring: each new question is read by Python, then handed to its tab.

import { board } from "./board/board.js";
import { $, rove, translatePage } from "./dom.js";
import { LONGEST_LINK, MODES } from "./link.js";
import { answer, attempt, complain, on } from "./notices.js";
import { chooseStart, fillForm, keepBadValue } from "./panels/form.js";
import { chooseLanguage } from "./panels/header.js";
import "./panels/map.js";
import { clearStage, idle } from "./stage.js";
import { again, amend, followAddress, state, switchTab } from "./state.js";
import { say, t } from "./words.js";
import { isReady, Lane, newQuestion, reviveIfFailed, startPython, waitFor } from "./work.js";

/** @import { Intent, Mode, Setup } from "./types.js" */

/** @type {Record<string, () => Promise<Mode>>} A tab's code is fetched when first opened. */
const TABS = {
  solve: () => import("./modes/solve.js"),
  search: () => import("./modes/search.js"),
  play: () => import("./modes/play.js"),
  check: () => import("./modes/check.js"),
};
const reader = new Lane();

/** @param {Intent} intent */
async function show(intent) {
  const { link, flaw } = state;
  const signal = newQuestion();
  showTab(link.mode);
  complain(null);
  $("retry").hidden = true;
  reviveIfFailed();
  // A click must not throw away a game that is still loading.
  board.onPick = link.mode === "check" || (link.mode === "play" && link.moves) ? null : chooseStart;
  if (!isReady()) preview();

  const [mode, { question, setup, error }] = await Promise.all([
    TABS[link.mode](),
    reader.run("read", link),
  ]);
  signal.throwIfAborted();
  if (flaw || error) {
    const start = error?.key === "start" ? null : setup.start;
    state.link = { ...state.link, ...question, ...(start ? {} : { start: "", moves: "" }) };
    idle({ ...setup, start });
    fillForm({ ...setup, start });
    if (error) keepBadValue(error.key, link[/** @type {keyof typeof link} */ (error.key)]);
    if (link.mode === "check") await mode.show(setup, signal, intent);
    return complain(
      flaw
        ? t(`link.${flaw.key}`, { text: flaw.text, limit: LONGEST_LINK })
        : t("link.value", { key: error.key, why: say(error.reason) }),
    );
  }
  if (link.mode !== "check") amend(question);
  clearStage(setup);
  fillForm(setup);
  await mode.show(setup, signal, intent);
}

/** Until Python is up, draw as much of the question as needs no reading. */
function preview() {
  const [, rows = 8, cols = rows] =
    /^([1-9]\d{0,5})(?:x([1-9]\d{0,5}))?$/.exec(state.link.board) ?? [];
  const [, row, col] = /^([1-9]\d*),([1-9]\d*)$/.exec(state.link.start) ?? [];
  /** @type {Setup} */
  const setup = { rows: +rows, cols: +cols, holes: [], start: null, end: null };
  if (+row <= setup.rows && +col <= setup.cols) setup.start = [+row, +col];
  idle(setup);
  fillForm(setup);
  answer(t("loading"), t("loading.detail"));
}

/** @param {string} mode */
function showTab(mode) {
  document.documentElement.dataset.mode = mode;
  $("page").setAttribute("aria-labelledby", `tab-${mode}`);
  for (const each of MODES) {
    $(`tab-${each}`).setAttribute("aria-selected", String(each === mode));
    $(`tab-${each}`).tabIndex = each === mode ? 0 : -1;
  }
}

async function goOffline() {
  const { keepOffline } = await import("./engine/offline.js");
  keepOffline((apply) => {
    $("update").hidden = false;
    $("update").onclick = apply;
  });
}

document.documentElement.dataset.started = "";
translatePage();
for (const mode of MODES)
  on(`tab-${mode}`, "click", () => mode === state.link.mode || switchTab(mode));
rove(/** @type {HTMLElement} */ ($("tab-solve").parentElement));
on("retry", "click", again);

let firstBoot = true;
startPython(() => {
  if (firstBoot) attempt(goOffline);
  firstBoot = false;
});
followAddress((intent) => {
  chooseLanguage();
  attempt(() => waitFor(show(intent)));
});
board.paint();
performance.mark("board-drawn");
