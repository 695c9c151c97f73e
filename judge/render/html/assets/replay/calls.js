"use strict";

const DEEPEST_INDENT = 24;
const MOST_UNFOLDED = 200; // a larger tree opens as the run reaches each call

/** The tree of calls, as flat rows: nested elements could not be thousands deep. */
class CallTree {
  current = null;
  unfolded = new Map(); // the reader's own choices
  path = new Set();

  constructor(pane, helpers, calls, seek) {
    Object.assign(this, { pane, helpers, calls });
    this.isSmall = calls.filter((call) => !call.isHelper).length <= MOST_UNFOLDED;
    this.rows = calls.map((call) => this.row(call, seek));
    pane.append(...this.rows);
    helpers.parentElement.hidden = !calls.some((call) => call.isHelper);
    helpers.addEventListener("change", () => this.update());
  }

  row(call, seek) {
    const marks = call.marks.map(([kind, text]) => {
      const step = kind === "repeat" ? this.calls[call.repeats].first : call.last ?? call.latest;
      return button(["mark", kind], () => seek(step), text);
    });
    const fold = button("fold", () => {
      this.unfolded.set(call, !this.isUnfolded(call));
      this.update();
    });
    fold.setAttribute("aria-label", "Fold or unfold");
    const label = button("label", () => seek(call.first), call.label);
    const row = html("div", "call", fold, html("span", "", label, marks));
    row.style.setProperty("--depth", Math.min(call.depth - 1, DEEPEST_INDENT));
    return row;
  }

  isUnfolded(call) {
    const byDefault = this.path.has(call) || (this.isSmall && call.repeats === null);
    return this.unfolded.get(call) ?? byDefault;
  }

  show(step) {
    this.step = step;
    this.path = new Set();
    for (let { call } = step; call; call = call.parent) this.path.add(call);
    this.update();
  }

  update() {
    const { calls, rows } = this;
    const isListed = (call) => this.helpers.checked || !call.isHelper;
    const parents = new Set(calls.filter(isListed).map((call) => call.parent));
    let current = null;
    for (const call of calls) {
      const [row, { parent }] = [rows[call.index], call];
      const isOpened = !parent || (!rows[parent.index].hidden && this.isUnfolded(parent));
      const isShown = isListed(call) && isOpened;
      if (row.hidden === isShown) row.hidden = !isShown;
      if (!isShown) continue;
      row.firstChild.disabled = !parents.has(call);
      row.firstChild.setAttribute("aria-expanded", this.isUnfolded(call));
      row.classList.toggle("ahead", call.first > this.step.index);
      if (this.path.has(call)) current = row;
    }
    this.current?.classList.remove("current");
    current?.classList.add("current");
    if (current && current !== this.current) reveal(this.pane, current);
    this.current = current;
  }
}
