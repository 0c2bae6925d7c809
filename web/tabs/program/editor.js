// The editor. It shows the text and the marks that it is given, and reports what is typed.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
  WidgetType,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { sharedEnds } from "./difference.js";
import { looksLikePython } from "./languages.js";

/** @import { DecorationSet } from "@codemirror/view" */

/**
 * @typedef {{line: number, kind: "wrong" | "noted" | "running" | "next" | "read", note?: string}} LineMark
 *
 * @typedef {object} Content
 * @property {string} name Each has an undo history of its own.
 * @property {number} file
 * @property {string} text
 * @property {boolean} isEdit If the text is new, it is an edit of the last, which Ctrl+Z undoes.
 * @property {boolean} isLocked
 * @property {string} label
 * @property {string} hint For an empty editor.
 * @property {LineMark[] | null} marks The first is scrolled to. Null leaves them where they are.
 */

/** A longer text would make typing slow, and would not fit where a reload keeps it. */
export const LONGEST_EDITED = 1_000_000;

const COLOURS = HighlightStyle.define([
  {
    tag: [tags.keyword, tags.standard(tags.typeName), tags.processingInstruction],
    color: "var(--keyword)",
  },
  { tag: tags.string, color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
]);
const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    fontFamily: "var(--monospace)",
    lineHeight: "1.5",
    containerType: "inline-size",
  },
  ".cm-content": { caretColor: "var(--text)" },
  ".cm-gutters": { background: "var(--card)", border: "0", color: "var(--muted)" },
  ".cm-placeholder": { color: "var(--muted)", fontFamily: "var(--sans)", whiteSpace: "pre-wrap" },
  ".wrong": { background: "var(--danger-tint)" },
  ".noted, .running": { background: "var(--highlight)" },
  ".next": { boxShadow: "inset 0 0 0 2px var(--link)" },
  ".next:not(.wrong)": { background: "var(--highlight)" },
  ".read": { background: "var(--accent-tint)" },
  ".note": {
    padding: "0.2em 0.5em",
    fontFamily: "var(--sans)",
    whiteSpace: "normal",
    contain: "inline-size",
    maxWidth: "calc(100cqw - 3.5em)", // long lines make the content wider than what is seen
  },
  ".note.wrong": { color: "var(--danger)" },
});

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const setMarks = StateEffect.define();
const marksField = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((each) => each.is(setMarks))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  element = Object.assign(document.createElement("div"), { id: "editor" });
  #view;
  #extensions;
  #settings = new Compartment();
  #shown = { name: "?", file: 0, text: "", settings: "", marks: "" };

  /**
   * @param {object} on
   * @param {(file: number, text: string, isWhole: boolean) => void} on.edit
   * @param {() => void} on.run
   * @param {(text: string) => void} on.overflow
   * @param {(file: number, line: number) => void} on.pick By a click, or by F4 as in Dev-C++.
   */
  constructor(on) {
    const run = () => {
      on.run();
      return true;
    };
    /** @param {EditorView} view */
    const pick = (view, at = view.state.selection.main.head) => {
      on.pick(this.#shown.file, view.state.doc.lineAt(at).number);
      return true;
    };
    this.#extensions = [
      lineNumbers({ domEventHandlers: { click: (view, { from }) => pick(view, from) } }),
      EditorView.domEventHandlers({
        click: (_, view) => view.state.selection.main.empty && !pick(view),
      }),
      ...[history(), syntaxHighlighting(COLOURS), THEME, marksField],
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "F4", run: pick },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorState.changeFilter.of(({ newDoc, docChanged }) => {
        const isTooLong = docChanged && newDoc.length > LONGEST_EDITED;
        if (isTooLong) on.overflow(newDoc.toString());
        return !isTooLong;
      }),
      EditorView.updateListener.of(({ docChanged, state, changes, transactions }) => {
        if (!docChanged || transactions[0].annotation(Transaction.remote)) return;
        this.#shown.text = state.doc.toString();
        let isWhole = true;
        changes.iterGaps(() => (isWhole = false));
        on.edit(this.#shown.file, this.#shown.text, isWhole);
      }),
    ];
    // In a shadow root, CodeMirror adds its styles in a way that the security policy allows.
    const root = this.element.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root });
  }

  focus() {
    this.#view.focus();
  }

  /** @param {Content} content */
  show({ name, file, text, isEdit, isLocked, label, hint, marks }) {
    const [view, shown] = [this.#view, this.#shown];
    if (isEdit && name === shown.name && file === shown.file && text !== shown.text) {
      const old = view.state.doc.toString();
      const plain = text.replace(/\r\n?/g, "\n");
      const [from, tail] = sharedEnds(old, plain);
      const changes = {
        from,
        to: old.length - tail,
        insert: plain.slice(from, plain.length - tail),
      };
      const annotations = [isolateHistory.of("full"), Transaction.remote.of(true)];
      view.dispatch({ changes, annotations });
      shown.text = text;
    }
    if (name !== shown.name || file !== shown.file || text !== shown.text) {
      view.setState(
        EditorState.create({ doc: text, extensions: [this.#extensions, this.#settings.of([])] }),
      );
      view.scrollDOM.scrollTo(0, 0);
      Object.assign(shown, { name, file, text, settings: "", marks: "" });
    }
    const isPython = looksLikePython(text);
    const isCode = isPython || /[;{]\s*\}?\s*$/m.test(text.slice(0, 5000));
    const settings = JSON.stringify([isPython, isCode, !text, isLocked, label, hint]);
    if (settings !== shown.settings) {
      const language = isPython ? python() : isCode ? cpp() : [];
      const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
      const extensions = [
        language,
        attributes,
        placeholder(hint),
        text ? [] : EditorView.lineWrapping,
        EditorState.readOnly.of(isLocked),
      ];
      view.dispatch({ effects: this.#settings.reconfigure(extensions) });
    }
    marks ??= shown.marks.includes('"next"') ? [] : null; // no line runs next any more
    if (marks && JSON.stringify(marks) !== shown.marks) this.#mark(marks);
    Object.assign(shown, { settings, marks: marks ? JSON.stringify(marks) : shown.marks });
  }

  /** @param {LineMark[]} marks */
  #mark(marks) {
    const { doc } = this.#view.state;
    const inside = marks.filter(({ line }) => line >= 1 && line <= doc.lines);
    const decorations = inside.flatMap(({ line, kind, note }) => {
      const { from, to } = doc.line(line);
      const widget =
        note && Decoration.widget({ widget: new Note(note, kind), block: true, side: 1 });
      return [Decoration.line({ class: kind }).range(from), ...(widget ? [widget.range(to)] : [])];
    });
    this.#view.dispatch({ effects: setMarks.of(Decoration.set(decorations, true)) });
    if (!inside.length) return;
    // Only the editor scrolls. On a phone, the page must stay on the board.
    const { scrollDOM: box } = this.#view;
    requestAnimationFrame(() => {
      if (doc !== this.#view.state.doc) return;
      const { top, bottom } = this.#view.lineBlockAt(doc.line(inside[0].line).from);
      box.scrollLeft = 0; // a paste that ends in a long line leaves it scrolled past the note
      if (top < box.scrollTop || bottom + 60 > box.scrollTop + box.clientHeight)
        box.scrollTop = top - box.clientHeight / 3;
    });
  }
}

class Note extends WidgetType {
  /** @param {string} text @param {string} kind */
  constructor(text, kind) {
    super();
    this.properties = { textContent: text.replaceAll("`", ""), className: `note ${kind}` };
  }

  toDOM() {
    return Object.assign(document.createElement("div"), this.properties);
  }
}
