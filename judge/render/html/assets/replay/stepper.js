"use strict";

const MOST_FRAMES = 40;

/** The view of one run, step by step: its source, variables, stack and calls. */
class Stepper {
  constructor(element, data, seek) {
    const part = (name) => element.querySelector(name);
    Object.assign(this, { part, data, run: new Run(data) });
    this.length = Math.max(this.run.steps.length - 1, 0);
    this.tree = new CallTree(part(".calls"), part(".helpers"), this.run.calls, seek);
    this.timeline = new Timeline(part("canvas"), this.run.steps.map((step) => step.call.depth));
    this.timeline.onScrub((count) => seek(count - 1));
    part("canvas").hidden = this.timeline.deepest < 2;

    const visited = new Set(this.run.steps.map((step) => step.row));
    const lines = [...part(".source").children];
    this.lines = new Map(lines.map((line) => [Number(line.dataset.row), line]));
    for (const [row, line] of this.lines) {
      line.classList.toggle("fault", row === data.faultRow);
      if (!visited.has(row)) continue;
      line.classList.add("visited");
      line.addEventListener("click", (event) => seek(this.visit(row, event.shiftKey ? -1 : 1)));
    }
  }

  /** The next step on that row in that direction, going round at the end. */
  visit(row, direction) {
    const isThere = (step) => step.row === row;
    const otherEnd = direction > 0 ? -1 : this.length + 1;
    return this.run.find(this.index, direction, isThere)
      ?? this.run.find(otherEnd, direction, isThere);
  }

  show(index) {
    const step = this.run.steps[index];
    if (!step) {
      this.part(".now").textContent = "No step was recorded.";
      return;
    }
    this.index = index;
    this.part(".count").textContent = `Step ${figure(index + 1)} of ${figure(this.length + 1)}`;
    const sentence = this.describe(step);
    const parts = step.event === "crash" ? sentence.split("`") : [sentence];
    const marked = parts.map((text, at) => (at % 2 ? html("code", "", text) : text));
    this.part(".now").replaceChildren(...marked);
    this.part(".now").classList.toggle("failure", step.event === "crash");
    this.showFrame(this.run.stack(index), step);
    this.tree.show(step);
    this.timeline.show(index + 1);
  }

  showFrame(stack, frame) {
    const drawing = new VariablesDrawing(this.run, this.data, stack, frame);
    this.part(".variables").replaceChildren(...drawing.draw());
    const more = stack.length - MOST_FRAMES;
    const frames = stack.slice(0, MOST_FRAMES).map((each) => button(
      ["frame", each === frame && "current"], () => this.showFrame(stack, each),
      html("span", "", each.call.label),
      html("span", "muted", `line ${this.lineNumber(each.row)}`)));
    if (more > 0) frames.push(html("p", "muted", `and ${figure(more)} more`));
    this.part(".stack").replaceChildren(...frames);

    for (const line of this.part(".source").querySelectorAll(".current, .waiting")) {
      line.classList.remove("current", "waiting", "crashed");
    }
    for (const { row } of stack.slice(1)) this.lines.get(row)?.classList.add("waiting");
    const line = this.lines.get(frame.row);
    line?.classList.add("current", ...(frame.event === "crash" ? ["crashed"] : []));
    if (line) reveal(this.part(".source"), line);
  }

  lineNumber(row) {
    return this.lines.get(row)?.firstChild.textContent ?? row;
  }

  describe({ index, event, row, call, result }) {
    const { fault, isCut, linesEnd } = this.data;
    const text = new Moment(this.run, index).text(result).replace(/^→ /, "");
    const value = result === undefined ? "" : ` ${text}`;
    const sentence = {
      line: `Line ${this.lineNumber(row)} runs next.`,
      call: `${call.label} begins.`,
      return: `${call.name} returns${value}.`,
      throw: `An exception leaves ${call.name}.`,
      crash: `It stops on line ${this.lineNumber(row)}${fault ? `: ${fault}` : "."}`,
    }[event];
    if (event === "crash") return sentence;
    const isLast = index === this.length || this.run.steps[index + 1].event === "crash";
    const isOpen = index === this.length && (call.depth > 1 || call.last === undefined);
    if ((isLast && isCut) || isOpen) {
      return `${sentence} The recording is cut here, but the run went on.`;
    }
    const isPastLines = linesEnd !== null && index >= linesEnd;
    return isPastLines ? `${sentence} Only calls are recorded from here on.` : sentence;
  }
}
