"use strict";

const EVENTS = ["line", "call", "return", "throw", "crash"];

/** A recorded run, which can say what any object held at any step. */
class Run {
  histories = new Map(); // for each object, the steps at which it changed, and its values

  constructor(data) {
    this.shapes = data.shapes.map(([kind, items, leftOut, fields]) => (
      { kind, items, leftOut, fields }));
    this.scopes = data.scopes.map((scope) => {
      const variables = scope.map(([name, role, object]) => [name, { name, role, object }]);
      return [...new Map(variables).values()]; // an inner variable hides an outer one
    });
    this.calls = data.calls.map(([label, marks, isHelper, repeats]) => (
      { label, marks, isHelper, repeats, name: label.replace(/(?<=.)\(.*/, "") }));
    this.steps = [];
    this.readSteps(data);
  }

  readSteps({ steps, functions }) {
    const open = [];
    let begun = 0;
    steps.forEach(([code, row, scope, changes, detail], index) => {
      const event = EVENTS[code];
      if (event === "call") {
        const place = { index: begun, parent: open.at(-1), depth: open.length + 1, first: index };
        // The caller waits at its latest step until this call is over.
        open.push(Object.assign(this.calls[begun++], place, { from: open.at(-1)?.latest }));
      }
      if (event === "crash" && detail !== undefined) {
        // It came after the cut, in a call that the tree does not have.
        const name = functions[detail] ?? "…";
        open.push({ name, label: `${name}(…)`, depth: 1, first: index });
      }
      const call = open.at(-1);
      call.latest = index;
      if (event === "return" || event === "throw") open.pop().last = index;
      const result = event === "return" ? detail : undefined;
      this.steps.push({ index, event, row, call, result, variables: this.scopes[scope] });
      for (let at = 0; at < changes.length; at += 2) {
        if (!this.histories.has(changes[at])) this.histories.set(changes[at], []);
        this.histories.get(changes[at]).push([index, changes[at + 1]]);
      }
    });
  }

  valueAt(object, step) {
    const history = this.histories.get(object) ?? [];
    let [low, high] = [0, history.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (history[middle][0] <= step) low = middle + 1;
      else high = middle;
    }
    return history[low - 1]?.[1];
  }

  /** The step at which each open call stands, innermost first. */
  stack(index) {
    const frames = [];
    for (let step = this.steps[index]; step; step = this.steps[step.call.from]) frames.push(step);
    return frames;
  }

  find(from, direction, isWanted) {
    for (let index = from + direction; this.steps[index]; index += direction) {
      if (isWanted(this.steps[index])) return index;
    }
    return undefined;
  }

  noDeeper(index, direction) {
    const depth = this.steps[index]?.call.depth;
    return this.find(index, direction, (step) => step.call.depth <= depth);
  }

  over(index) {
    return this.noDeeper(index, 1) ?? this.steps.length;
  }

  backOver(index) {
    return this.noDeeper(index, -1) ?? 0;
  }

  out(index) {
    const last = this.steps[index]?.call.last ?? this.steps.length;
    return last === index ? index + 1 : last;
  }
}
