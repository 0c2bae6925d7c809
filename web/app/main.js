// Wiring. This is the only module that does anything when it is loaded.

import { Board } from "../board/board.js";
import { keepOffline } from "../engine/offline.js";
import { Brush } from "../ui/brush.js";
import { Clock } from "../ui/clock.js";
import { submitWhenLeft } from "../ui/fields.js";
import { keepFocus, stepByKey } from "../ui/keys.js";
import { App } from "./app.js";
import { drawPage } from "./page.js";
import { rememberSession } from "./storage.js";
import { TABS } from "./tabs.js";

const root = document.documentElement;
const boardElement = Object.assign(document.createElement("div"), { id: "board" });
const board = new Board(boardElement, {
  pick: (square) => app.view?.pick?.(square),
  stroke: (square) => brush.stroke(square),
  lift: () => brush.lift(),
  viewed: () => app.redraw(),
});
/** @type {App} */
const app = new App(TABS, board, () => {
  keepFocus(() => drawPage(app, mounted, brush, boardElement));
  clock.follow();
});
const brush = new Brush(app);
const clock = new Clock(app);

app.resume();
const mounted = Object.fromEntries(
  Object.entries(TABS).map(([mode, tab]) => [mode, tab.mount(app)]),
);
document.getElementById("app")?.replaceChildren();
root.dataset.started = "";
app.redraw();

submitWhenLeft(app);
addEventListener("keydown", (event) => stepByKey(app, event));
addEventListener("popstate", () => app.followAddress());
addEventListener("pagehide", () => rememberSession(app.state));
// A phone may discard a hidden page without a word.
addEventListener("visibilitychange", () => rememberSession(app.state));
for (const moment of ["beforeprint", "afterprint"]) {
  addEventListener(moment, () => {
    root.toggleAttribute("data-printing", moment === "beforeprint");
    drawPage(app, mounted, brush, boardElement);
    board.paint();
  });
}

// Python's megabytes wait until the first tour is on screen.
setTimeout(async () => {
  await app.requests.startPython();
  keepOffline((apply) => {
    app.update = apply;
    app.redraw();
  });
});
