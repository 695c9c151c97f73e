"use strict";

/** One solution's card among the boards. */
class Search {
  constructor(element, data) {
    this.element = element;
    this.data = data;
    this.kept = data.depths.length;
    this.length = this.kept + (data.total > this.kept ? 1 : 0);
    this.board = new Board(element.querySelector(".board"), data);

    const heights = data.isRecursive ? data.depths : changedCells(data);
    this.timeline = new Timeline(element.querySelector("canvas"), heights);
    element.querySelector(".legend").textContent = data.isRecursive
      ? "Depth of calls over time; lower is deeper."
      : "Cells changed over time; lower is more.";
  }

  show(position) {
    const step = Math.min(position, this.length);
    const shown = step > this.kept ? this.data.total : step;
    this.board.show(step);
    this.timeline.show(step);
    this.element.querySelector(".step").textContent =
      `Move ${figure(shown)} of ${figure(this.data.total)}`;
    this.element.querySelector(".event").textContent = this.describe(step - 1);
  }

  describe(index) {
    const { rows, columns, symbols } = this.data;
    if (index < 0) return "";
    if (index >= this.kept) return "skipped to the end";
    return `${symbols[index] || "undo"} at row ${rows[index] + 1}, column ${columns[index] + 1}`;
  }
}

/** After each move, how many cells differ from what was given. */
function changedCells({ rows, columns, symbols }) {
  const changed = new Set();
  return symbols.map((symbol, move) => {
    changed[symbol ? "add" : "delete"](`${rows[move]},${columns[move]}`);
    return changed.size;
  });
}

/** The view of all the boards. They share one clock, so the shorter is seen to finish first. */
class Searches {
  constructor(element, data, seek) {
    const cards = element.querySelectorAll(".search");
    this.searches = data.map((each, index) => new Search(cards[index], each));
    this.length = Math.max(...this.searches.map((search) => search.length));
    for (const { timeline } of this.searches) timeline.onScrub(seek);
  }

  show(position) {
    for (const search of this.searches) search.show(position);
  }
}
