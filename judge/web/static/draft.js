// What was last typed for one attempt, kept in the browser: { text, base, isSaved }, or null.

import { recall, remember } from "./storage.js";

// The tab's own copy comes first. The shared one outlives the tab, and the server's token.
const AREAS = ["sessionStorage", "localStorage"];

export class Draft {
  #key;
  #isStored = true;

  constructor(path) {
    this.#key = `draft ${path}`;
    this.value = AREAS.map((area) => recall(this.#key, area)).find(Boolean) ?? null;
  }

  /** Returns whether the browser took it. An idle tab writes nothing over a busy one's. */
  store(value) {
    if (JSON.stringify(value) !== JSON.stringify(this.value)) {
      this.value = value;
      this.#isStored = AREAS.map((area) => remember(this.#key, value, area)).every(Boolean);
    }
    return this.#isStored;
  }

  /** Whether another tab's unsaved text has taken this one's place in the shared copy. */
  get isDisplaced() {
    const shared = recall(this.#key);
    return Boolean(shared) && !shared.isSaved && shared.text !== this.value?.text;
  }
}
