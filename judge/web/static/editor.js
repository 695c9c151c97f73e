// The Ace editor, set up for C++, behind the few calls that the page needs.

import { byId } from "./dom.js";
import { showCode } from "./panes.js";
import { recall, remember } from "./storage.js";

const PLACEHOLDER = "// Your code goes here.";

ace.config.set("basePath", "/static/ace");
ace.config.set("useStrictCSP", true);

export class Editor {
  #ace = ace.edit("editor", {
    mode: "ace/mode/c_cpp",
    theme: { cssClass: "ace-judge" }, // in editor.css, which follows light and dark by itself
    newLineMode: "unix",
    useWorker: false,
    showPrintMargin: false,
    enableAutoIndent: true,
    textInputAriaLabel: "Your solution",
    fontSize: 13,
    wrap: true,
    readOnly: true, // until the text has arrived
  });
  #markers = [];
  #isReplacing = false;

  constructor() {
    this.#ace.renderer.setScrollMargin(8, 8);
    this.#ace.commands.removeCommands(["showSettingsMenu", "openCommandPalette", "gotoline"]);
    this.#ace.on("change", () => this.mark([]));
    const vim = byId("vim");
    vim.checked = recall("vim") ?? false;
    vim.addEventListener("change", () => {
      remember("vim", vim.checked);
      this.#ace.clearSelection();
      this.#useVim(vim.checked);
      this.focus();
    });
    this.#useVim(vim.checked);
  }

  #useVim(isWanted) {
    this.#ace.setKeyboardHandler(isWanted ? "ace/keyboard/vim" : null);
    // This lets Escape leave the editor, where Tab indents. In vim, Escape is pressed too often.
    this.#ace.setOption("enableKeyboardAccessibility", !isWanted);
    if (!isWanted) return;
    ace.config.loadModule("ace/keyboard/vim", ({ Vim }) => {
      Vim.defineEx("write", "w", () => byId("submit").click());
    });
  }

  get text() {
    return this.#ace.getValue();
  }

  onTyping(listener) {
    this.#ace.on("change", () => this.#isReplacing || listener());
  }

  /** The first text, which undo does not go back past. */
  load(text) {
    this.replace(text);
    this.#ace.session.getUndoManager().reset();
    this.#ace.setReadOnly(false);
    this.selectPlaceholder();
  }

  /** So that the first key typed into a starter replaces its comment. */
  selectPlaceholder() {
    const lines = this.text.split("\n");
    const row = lines.findIndex((line) => line.endsWith(PLACEHOLDER));
    if (row < 0) return;
    const { renderer, selection } = this.#ace;
    selection.moveTo(row, lines[row].length - PLACEHOLDER.length);
    if (!byId("vim").checked) selection.selectLineEnd();
    renderer.once("afterRender", () => renderer.scrollCursorIntoView(null, 0.5));
  }

  /** One step for undo, with the cursor left where it was. */
  replace(text) {
    const cursor = this.#ace.getCursorPosition();
    this.#isReplacing = true;
    this.#ace.session.getUndoManager().startNewGroup();
    this.#ace.session.doc.setValue(text);
    this.#isReplacing = false;
    this.#ace.selection.moveToPosition(cursor);
  }

  /** A mark whose line has been edited since it was judged is left out. */
  mark(marks) {
    const session = this.#ace.session;
    const isUnchanged = ({ line, text }) => session.getLine(line - 1).trim() === text.trim();
    const valid = marks.filter(isUnchanged);
    if (!valid.length && !this.#markers.length) return;
    this.#markers.forEach((id) => session.removeMarker(id));
    this.#markers = valid.map(({ line }) =>
      session.addMarker(new ace.Range(line - 1, 0, line - 1, Infinity), "faulty-line", "fullLine"),
    );
    session.setAnnotations(
      valid.map(({ line, message }) => ({ row: line - 1, type: "error", text: message })),
    );
    if (!valid.length) return;
    // With a line to spare on each side, since Ace counts one that the margin cuts as visible.
    const row = valid[0].line - 1;
    const isInView = [row - 1, row + 1].every((each) => this.#ace.isRowFullyVisible(each));
    if (!isInView) this.#ace.scrollToLine(row, true);
  }

  goTo(line, column) {
    this.focus();
    this.#ace.gotoLine(line, Math.max(column - 1, 0));
  }

  focus() {
    showCode();
    this.#ace.focus();
  }
}
