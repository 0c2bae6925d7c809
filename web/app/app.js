// The state, and every way to change it. Each change draws the page again, from the state alone.

import { Words } from "../i18n/words.js";
import { AddressBar } from "./address.js";
import {
  addressOf,
  afresh,
  agree,
  DEFAULTS,
  NOTATIONS,
  only,
  parse,
  QUESTION_KEYS,
  setupOf,
} from "./link.js";
import { changedQuestion } from "./reading.js";
import { notYet, Requests } from "./requests.js";
import { newState } from "./state.js";
import { recall, recallSession } from "./storage.js";

/** @import { Link } from "./link.js" */
/** @import { Options } from "./requests.js" */
/** @import { Tab, View } from "./tabs.js" */

const TOAST_MS = 4000;
const PLAIN_SIZE = /^[1-9]\d{0,5}x[1-9]\d{0,5}$/;

export class App {
  state = newState();
  requests = new Requests((urgent) => (urgent ? this.redraw() : this.#redrawSoon()));
  /** What the open tab last showed. @type {View | null} */
  view = null;
  /** A passing remark. */
  toast = "";
  /** What went wrong with the last click. @type {unknown} */
  mishap = null;
  /**
   * Text to take away, in a dialog.
   * @type {{text: string, note: string, isLink: boolean} | null}
   */
  handout = null;
  /** The address of a picture to take away, in a dialog. */
  picture = "";
  /** Loads a newer release, once there is one. @type {(() => void) | null} */
  update = null;

  #address = new AddressBar();
  #draw;
  /** @type {(() => void) | null} */
  #onceRead = null;
  #due = false;
  #frame = 0;
  #toastTimer = 0;

  /**
   * @param {Record<string, Tab>} tabs @param {import("../board/board.js").Board} board
   * @param {() => void} draw
   */
  constructor(tabs, board, draw) {
    this.tabs = tabs;
    this.board = board;
    this.#draw = draw;
  }

  get tab() {
    return this.tabs[this.state.link.mode];
  }

  get setup() {
    return setupOf(this.state.link);
  }

  /** The link's choice, or else the one last made here, or else the browser's. */
  get words() {
    const { lang, notation } = this.state.link;
    const wishes = [lang, recall("language") ?? "", ...navigator.languages];
    const chinese = wishes.find((wish) => /^(en|zh)\b/.test(wish))?.startsWith("zh");
    const chosen = [notation, recall("notation") ?? ""].find((wish) => NOTATIONS.includes(wish));
    return new Words(chinese ? "zh" : "en", chosen ?? (chinese ? "one" : "chess"), this.setup);
  }

  /** The link to what is on show. */
  get link() {
    const { link, playing } = this.state;
    return { ...link, step: playing ? "" : link.step, notation: this.words.notation };
  }

  /** Whether there is no question to answer, since the one that counts is unread or unusable. */
  get held() {
    const { reading, flaw } = this.state;
    const slow = this.requests.python.phase !== "ready";
    return flaw !== null || (reading !== null && (reading.fromAddress || slow));
  }

  /**
   * Ask Python about the question on show.
   * @param {string} task @param {object} args @param {Options} [options]
   */
  want(task, args, options) {
    return this.held ? notYet() : this.requests.want(task, args, options);
  }

  /**
   * A part of the state that belongs to one tab.
   * @template T @param {string} name @param {T} empty
   * @returns {T}
   */
  work(name, empty) {
    this.state.work[name] = { ...empty, ...this.state.work[name] };
    return this.state.work[name];
  }

  /** Take up the session before a reload, and follow the address from there. */
  resume() {
    const session = recallSession();
    this.state = { ...newState(), ...session?.state, brush: "" };
    if (session?.address !== location.href) this.followAddress();
  }

  followAddress() {
    const { link, flaw } = parse(location, this.tabs);
    this.#address.forget();
    this.open(this.tabs[link.mode].opening?.(link, this) ?? link, false);
    Object.assign(this.state, { flaw, ownRule: Boolean(history.state?.ownRule) });
  }

  /** Go to another question altogether, as a link does. @param {Link} link */
  open(link, newEntry = true) {
    this.#leave(link.mode);
    if (newEntry) this.#address.push(addressOf(link), { ownRule: false });
    // Until Python has read it, as much is drawn as needs no reading.
    const board = PLAIN_SIZE.test(link.board) ? link.board : "";
    Object.assign(this.state, {
      link: { ...link, ...only(DEFAULTS, QUESTION_KEYS), board },
      reading: { link, typed: {}, fromAddress: true, chance: Math.random() },
      playing: Boolean(this.tabs[link.mode].playsAtOnce) && !link.step,
      ownRule: false,
    });
    this.redraw();
  }

  /** Change the question, together with whatever has been typed. @param {Partial<Link>} changes */
  ask(changes = {}) {
    this.state.reading = changedQuestion(this, changes);
    this.state.flaw = this.mishap = null;
    this.requests.retry();
  }

  /** Change what needs no reading, such as the step. @param {Partial<Link>} changes */
  amend(changes) {
    const { state } = this;
    if (state.reading) state.reading.link = { ...state.reading.link, ...changes };
    this.show({ ...state.link, ...changes }, false);
  }

  /** @param {Link} link One that Python has read. @param {boolean} newEntry */
  show(link, newEntry) {
    const { state } = this;
    const isNew = !agree(link, state.link, ["mode", "part", ...QUESTION_KEYS]);
    state.link = link;
    this.writeAddress(newEntry && isNew);
    this.redraw();
  }

  /** A link that is unread or unusable stays in the address bar as it came. */
  writeAddress(newEntry = false) {
    const { reading, flaw, ownRule } = this.state;
    if (flaw || reading?.fromAddress) return;
    this.#address[newEntry ? "push" : "replace"](addressOf(this.link), { ownRule });
  }

  /**
   * A tab opens as it was left, unless another puzzle has been chosen since.
   * @param {string} mode
   */
  switchTab(mode) {
    const { state } = this;
    if (mode === state.link.mode) return;
    // What was just typed goes along, unless that would mean a long wait.
    if (state.reading && !this.held) return this.onceRead(() => this.switchTab(mode));
    this.pause();
    const { link: from, asked, ownRule } = state;
    const left = state.left[mode];
    const isNews = JSON.stringify(asked) !== JSON.stringify(left?.asked ?? null);
    const link = this.tabs[mode].arriving({ left: left?.link, asked: isNews ? asked : null, from });
    const next = afresh(from, { ...link, ...only(from, ["view", "notation", "lang"]), mode });
    if (next.start || !this.tabs[mode].needsStart) {
      this.#leave(mode);
      this.show(next, true);
    } else this.open(next);
    Object.assign(state, { ownRule, drafts: { ...left?.drafts } });
    if (Object.keys(state.drafts).length) this.ask();
  }

  /**
   * Act on the question with all that was typed, once Python has read it.
   * @param {() => void} action
   */
  onceRead(action) {
    this.#onceRead = action;
    this.redraw();
  }

  /** Stand still on what is on screen. */
  pause() {
    const { playing, jump } = this.state;
    if ((playing || jump) && !this.state.reading)
      this.view?.timeline?.seek(this.view.timeline.position);
    Object.assign(this.state, { playing: false, jump: null });
    this.redraw();
  }

  /** Turn one of the state's switches. @param {string} name */
  toggle(name, on = !this.state.on[name]) {
    this.state.on[name] = on;
    this.redraw();
  }

  /** @param {string} remark */
  tell(remark) {
    this.toast = remark;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => remark && this.tell(""), TOAST_MS);
    this.redraw();
  }

  /** Do what a click asks for, so that no failure is silent. @param {() => unknown} action */
  async attempt(action) {
    this.mishap = null;
    try {
      await action();
    } catch (error) {
      const stopped = error instanceof DOMException && error.name === "AbortError";
      if (!stopped) this.mishap = error;
    }
    this.redraw();
  }

  redraw() {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      this.#draw();
      const action = this.#onceRead;
      if (!action || this.state.reading) return;
      this.#onceRead = null;
      action();
    });
  }

  #redrawSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.redraw();
    });
  }

  /** Put the question on show aside, for a link or another tab. @param {string} nextMode */
  #leave(nextMode) {
    const { state, view } = this;
    if (view && !state.flaw && !state.reading?.fromAddress) {
      const { asked, drafts } = state;
      const moving = state.playing || state.jump;
      const step = moving ? String(view.timeline?.position ?? "") : state.link.step;
      state.left[state.link.mode] = { link: { ...state.link, step }, asked, drafts };
    }
    if (nextMode !== state.link.mode) view?.leave();
    const cleared = { reading: null, error: null, flaw: null, jump: null, brush: "" };
    Object.assign(state, { ...cleared, drafts: {}, playing: false });
    state.on.program = false;
    this.view = this.mishap = this.handout = this.#onceRead = null;
    this.picture = "";
  }
}
