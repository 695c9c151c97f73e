// Keeps the editor and the attempt's file the same, and never drops a text that was typed.
//
// Each key goes to a draft in the browser at once, and to the file after a pause. A save names the
// version that it is based on, and the server refuses it if the file has changed since. Whichever
// text then loses goes to the history.

import { events, post } from "./api.js";
import { byId, fill, notify, withdraw } from "./dom.js";
import { Draft } from "./draft.js";
import { showCode } from "./panes.js";

const PAUSE_MS = 400;

export class Attempt {
  #problem;
  #editor;
  #onOutsideSave;
  #draft = new Draft(byId("code").dataset.path);
  #file = null; // the text and version that the editor's text is based on
  #rival = null; // the file's text and version, during a conflict
  #isTypedHere = false;
  #complaint = null; // the notice that the last failed exchange left
  #queue = Promise.resolve();
  #timer;
  #watching;

  constructor(problem, editor, onOutsideSave) {
    this.#problem = problem;
    this.#editor = editor;
    this.#onOutsideSave = onOutsideSave;
  }

  async open() {
    const file = await this.#post("read");
    const draft = this.#draft.value;
    let isUnsaved = draft && draft.text !== file.text;
    // A draft that had been saved was written over since. Only if it cannot be kept is it shown.
    if (isUnsaved && draft.isSaved) {
      await this.#keep(draft.text).then(() => (isUnsaved = false), () => {});
    }
    this.#file = isUnsaved ? { text: null, version: draft.base } : file;
    this.#editor.load(isUnsaved ? draft.text : file.text);
    this.#isTypedHere = draft?.text === this.#editor.text;
    this.#storeDraft();
    this.#editor.onTyping(() => this.#edited());
    document.addEventListener("visibilitychange", () => this.#watch());
    this.#watch();
    addEventListener("beforeunload", (event) => {
      if (this.#editor.text === this.#file.text) return;
      if (!this.#storeDraft() || this.#draft.isDisplaced) event.preventDefault();
    });
  }

  #edited() {
    this.#isTypedHere = true;
    this.#storeDraft();
    byId("saved").textContent = "Edited";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#syncUnasked(), PAUSE_MS);
  }

  /** Resolves once the file holds the editor's text. */
  async save() {
    await this.#inTurn(() => this.#sync(true));
    if (this.#rival) throw new Error("First choose between your text and the file's.");
  }

  /** Ends a conflict. */
  resolve(keepsMine) {
    return this.#inTurn(async () => {
      const rival = this.#rival;
      if (!rival) return;
      await this.#keep(keepsMine ? rival.text : this.#editor.text);
      this.#rival = null;
      byId("conflict").hidden = true;
      if (keepsMine) this.#file = rival;
      else this.#adopt(rival);
      await this.#sync(true);
    });
  }

  /** For a reset or a restore: the server keeps the present text, and writes another. */
  async replace(action, fields = {}) {
    await this.save();
    await this.#inTurn(async () => this.#adopt(await this.#post(action, fields)));
  }

  #post(action, fields) {
    return post(`${this.#problem}/${action}`, fields);
  }

  #keep(text) {
    return this.#post("keep", { text });
  }

  /** One exchange at a time, so that a save of our own is never taken for another's. */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #syncUnasked() {
    this.#inTurn(() => this.#sync(false)).catch((error) => {
      byId("saved").textContent = "Not saved";
      const isKept = this.#storeDraft() && this.#isTypedHere;
      const cause = error.message.replace(/\.?$/, ".");
      this.#complaint = isKept ? `${cause} Meanwhile your text is kept in this browser.` : cause;
      notify(this.#complaint);
    });
  }

  async #sync(isAsked) {
    if (this.#editor.text === this.#file.text) await this.#pull(isAsked);
    if (this.#editor.text !== this.#file.text) await this.#push();
    const isSaved = this.#editor.text === this.#file.text;
    byId("saved").textContent = this.#rival ? "Not saved" : isSaved ? "Saved" : "Edited";
    byId("saved").hidden = this.#file.isMissing;
    byId("create").hidden = !this.#file.isMissing;
    byId("conflict").hidden = !this.#rival;
    withdraw(this.#complaint);
    this.#storeDraft();
  }

  async #pull(isAsked) {
    const file = await this.#post("read");
    this.#rival = null;
    this.#file.isMissing = file.isMissing;
    if (file.isMissing && isAsked) this.#file.text = null; // so that it is written
    if (file.isMissing || file.version === this.#file.version) return;
    // The other editor may never have loaded what was typed here.
    if (this.#isTypedHere) await this.#keep(this.#file.text);
    if (this.#editor.text !== this.#file.text) return;
    if (this.#isTypedHere) notify("The file was saved elsewhere. Your text before is in History.");
    this.#adopt(file);
    if (!isAsked && file.isFromOutside) this.#onOutsideSave();
  }

  async #push() {
    const text = this.#editor.text;
    const answer = await this.#post("save", { text, base: this.#file.version });
    if (answer.rival && !this.#rival) showCode();
    this.#rival = answer.rival;
    if (answer.rival) fill(byId("conflict-diff"), answer.html);
    else this.#file = { text, version: answer.version };
  }

  #adopt(file) {
    this.#file = file;
    this.#isTypedHere = false;
    this.#editor.replace(file.text);
    this.#storeDraft();
  }

  #storeDraft() {
    const text = this.#editor.text;
    const draft = { text, base: this.#file.version, isSaved: text === this.#file.text };
    return this.#draft.store(this.#isTypedHere ? draft : null);
  }

  /** Only while the page can be seen, since a browser opens just six connections to a server. */
  async #watch() {
    this.#watching?.abort();
    if (document.hidden) return this.#syncUnasked();
    const { signal } = (this.#watching = new AbortController());
    try {
      for await (const _ of events(`${this.#problem}/watch`, {}, signal)) this.#syncUnasked();
    } catch {
      // The next exchange tells what is wrong.
    }
    if (!signal.aborted) this.#syncUnasked();
  }
}
