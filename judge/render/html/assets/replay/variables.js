"use strict";

const ROLE_NAMES = { g: "global", m: "member", c: "captured" };

/** The variables of one of the calls on the stack, as they are at one step. */
class VariablesDrawing {
  constructor(run, subscripts, stack, frame) {
    Object.assign(this, { run, subscripts, stack, frame });
    const { index, result, call } = stack[0];
    this.moment = new Moment(run, index);
    this.earlier = new Moment(run, Math.max(index - 1, 0));
    // An object that was out of sight a step ago may be another one at the same address.
    this.wasVisible = new Set(objectsOn(run.stack(index - 1)));
    this.isEntry = index === call.first;
    this.result = frame.call === call ? result : undefined;
    this.nodes = this.findNodes();
  }

  draw() {
    const own = this.frame.variables;
    const shown = new Set(own.map(({ object }) => object));
    const outermost = this.stack.at(-1);
    const outer = outermost.variables.filter(({ object }) => (
      !shown.has(object) && this.isContainer(object)));
    const [containers, scalars] = [true, false].map((wanted) => own.filter((variable) => (
      this.isDrawn(variable) === wanted)));
    const result = this.result !== undefined && html(
      "span", ["scalar", "result"], html("b", "", "returns"), this.moment.text(this.result));
    return [
      html("div", "scalars", scalars.map((variable) => this.scalar(variable)), result),
      ...this.nodeDrawings(),
      ...containers.map((each) => this.container(each, ROLE_NAMES[each.role], this.frame)),
      ...outer.map((variable) => this.container(variable, `in ${outermost.call.name}`, outermost)),
    ];
  }

  isContainer(object) {
    const kind = this.moment.shape(this.moment.value(object))?.kind;
    return kind !== undefined && !["text", "tuple", "struct"].includes(kind);
  }

  /** A string is drawn letter by letter only if it is indexed. */
  isDrawn({ name, object }) {
    const isText = this.moment.shape(this.moment.value(object))?.kind === "text";
    return this.isContainer(object) || (isText && Object.hasOwn(this.subscripts.cursors, name));
  }

  before(object) {
    return this.wasVisible.has(object) ? this.earlier.value(object) : undefined;
  }

  scalar({ name, object }) {
    const [value, before] = [this.moment.value(object), this.before(object)];
    if (this.moment.shape(value)?.fields.length === 0 && this.moment.struct(object)) return null;
    const isChanged = before === undefined ? !this.isEntry : before !== value;
    const node = this.nodes.get(object);
    const text = node ? `node ${node.caption}` : this.moment.text(value);
    const old = isChanged && before !== undefined && !this.moment.shape(before)
      && html("s", "", this.earlier.text(before));
    const classes = ["scalar", isChanged && "changed"];
    return html("span", classes, html("b", "", name), old, html("span", "", text));
  }

  container({ name, object }, note, frame) {
    const [value, marks] = [this.moment.value(object), this.marks(name, frame)];
    const drawing = new ContainerDrawing(this.moment, value, this.before(object), marks);
    return html("div", "variable",
      html("p", "", html("b", "", name), note && html("span", "muted", note)),
      html("div", "scrolls", drawing.draw()));
  }

  marks(array, frame) {
    const numbers = new Map(frame.variables.map(({ name, object }) => {
      const value = this.moment.value(object);
      return [name, typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : NaN];
    }));
    const { cursors } = this.subscripts;
    const axes = Object.hasOwn(cursors, array) ? cursors[array] : [];
    const sum = (terms) => terms.reduce((total, [factor, name]) => (
      total + factor * (name ? numbers.get(name) : 1)), 0);
    const isAboutToRun = frame.event === "line" || frame.event === "crash";
    const cells = (isAboutToRun && this.subscripts.cells[frame.row]) || [];
    return {
      cursors: axes.map((names) => names.map((name) => ({ name, value: numbers.get(name) }))),
      named: cells.filter(([name]) => name === array).map(([, sums]) => sums.map(sum)),
    };
  }

  /** Those that any call can reach, and those that the outermost could reach as it began. */
  findNodes() {
    const { moment, run, stack } = this;
    const returned = moment.pointers(stack[0].result).map(({ target }) => target);
    const nodes = reachableNodes(moment, objectsOn(stack), returned);
    const start = run.steps[stack.at(-1).call.first];
    const given = reachableNodes(new Moment(run, start.index), objectsOn([start]));
    const lost = [...given.keys()].filter((object) => !nodes.has(object));
    for (const [object, node] of reachableNodes(moment, [], lost)) {
      if (!nodes.has(object)) nodes.set(object, { ...node, isLost: true });
    }
    for (const node of nodes.values()) node.labels = [];
    const label = (object, name) => nodes.get(object)?.labels.push(name);
    for (const { name, object } of this.frame.variables) {
      label(targetOf(moment.value(object)) ?? object, name);
    }
    label(targetOf(this.result), "returns");
    for (const object of objectsOn(stack)) {
      const node = nodes.get(targetOf(moment.value(object)));
      if (node) node.isOnStack = true;
    }
    return nodes;
  }

  nodeDrawings() {
    const nodes = [...this.nodes.values()].sort((one, other) => one.object - other.object);
    return [...new Set(nodes.map((node) => String(node.fields)))].map((type) => {
      const alike = nodes.filter((node) => String(node.fields) === type);
      const note = alike.some((node) => node.isLost)
        && html("p", "muted", "No variable leads to the dashed nodes now.");
      const drawing = new NodeDrawing(alike, this.moment, this.earlier).draw();
      return html("div", "linked", html("div", "scrolls", drawing), note);
    });
  }
}

function objectsOn(stack) {
  return stack.flatMap((step) => step.variables.map(({ object }) => object));
}
