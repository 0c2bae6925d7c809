// Draws the whole page from the state: the header, the open tab, the board and the address.

import { html, render } from "lit-html";
import { emptyScene } from "../board/scene.js";
import { dialogs } from "../ui/dialogs.js";
import { header } from "../ui/header.js";
import { mapTools } from "../ui/map-tools.js";
import { notices, workBar } from "../ui/notices.js";
import { playbackBar } from "../ui/playback.js";
import { read } from "./reading.js";

/** @import { Brush } from "../ui/brush.js" */
/** @import { App } from "./app.js" */
/** @import { Shown, Tab } from "./tabs.js" */

/**
 * @param {App} app
 * @param {Record<string, ReturnType<Tab["mount"]>>} mounted
 * @param {Brush} brush
 * @param {HTMLElement} boardElement
 */
export function drawPage(app, mounted, brush, boardElement) {
  const { state, requests } = app;
  const unreadable = state.reading && read(app, state.reading);
  const { mode } = state.link;
  const shown = mounted[mode].show();
  const scene = sceneOf(app, shown, brush);
  app.view = { ...shown, scene, leave: mounted[mode].leave };
  app.board.draw(scene);

  const { words } = app;
  update(boardElement, { ariaLabel: words.t("board") });
  const page = html`
    ${header(app)}
    <main>
      <div id="page" role="tabpanel" aria-labelledby="tab-${mode}">
        <div class="stage">
          ${boardElement}
          <div class="under">${shown.under ?? playbackBar(app, shown.timeline ?? null)}</div>
        </div>
        <div class="side">${notices(app, unreadable)} ${shown.cards} ${mapTools(app, scene)}</div>
      </div>
      ${workBar(app)}
      <p id="toast" role="status" class=${app.toast && "said"}>${app.toast}</p>
    </main>
    ${dialogs(app)}`;
  render(page, /** @type {HTMLElement} */ (document.getElementById("app")));
  requests.dropUnwanted();
  app.writeAddress();

  const root = document.documentElement;
  const { phase } = requests.python;
  const isWorking = phase === "ready" && (requests.active || state.reading);
  update(root, { lang: words.language === "zh" ? "zh-Hans" : "en" });
  update(root.dataset, { state: isWorking ? "working" : phase });
  update(document, { title: words.t("title") });
}

/**
 * Even writing the same value again would have the browser restyle the page.
 * @param {Record<string, any>} target @param {Record<string, string>} values
 */
function update(target, values) {
  for (const [name, value] of Object.entries(values)) {
    if (target[name] !== value) target[name] = value;
  }
}

/** @param {App} app @param {Shown} shown @param {Brush} brush */
function sceneOf(app, shown, brush) {
  const { link, on } = app.state;
  const setup = { ...app.setup, ...shown.scene };
  return {
    ...emptyScene(setup.rows, setup.cols, app.words.on(setup).names),
    knight: setup.start,
    view: /** @type {import("../board/scene.js").Scene["view"]} */ (link.view),
    follow: Boolean(on.follow),
    fleeting: app.state.jump !== null,
    ...setup,
    ...brush.scene,
  };
}
