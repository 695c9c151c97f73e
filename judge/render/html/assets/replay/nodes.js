"use strict";

const NODE_HEIGHT = 32;
const LEVEL_HEIGHT = 66;
const LETTER_WIDTH = 8.5;
const LONGEST_CAPTION = 14;
const LABEL_HEIGHT = 14;

/** The nodes, by their objects, that some variables lead to, and that some targets are or do. */
function reachableNodes(moment, variables, targets = []) {
  const nodes = new Map();
  const reached = new Set([...variables, ...targets]);
  const pointedAt = new Set(targets);
  for (const object of reached) {
    const struct = moment.struct(object);
    for (const { target } of moment.pointers(moment.value(object))) {
      reached.add(target);
      pointedAt.add(target);
    }
    if (!struct) continue;
    const links = struct.fields.flatMap((field, index) => (
      moment.pointers(struct.items[index]).map((link) => ({ field, ...link }))));
    nodes.set(object, { object, fields: struct.fields, links, caption: moment.caption(struct) });
  }
  // A struct that nothing points to is a node only if it is linked to one of its own kind.
  for (const [object, { fields, links }] of nodes) {
    const isAlike = ({ target }) => String(nodes.get(target)?.fields) === String(fields);
    const isNode = pointedAt.has(object) ? moment.isNode(object) : links.some(isAlike);
    if (!isNode) nodes.delete(object);
  }
  return nodes;
}

/** Draws nodes of one type. Each may have `labels`, and be `isLost` or `isOnStack`. */
class NodeDrawing {
  constructor(nodes, moment, earlier) {
    Object.assign(this, { nodes, moment, earlier, isTree: isTree(nodes) });
    (this.isTree ? placeAsForest : placeInRow)(nodes);
    const letters = Math.max(...nodes.map((node) => node.caption.length));
    this.width = Math.max(NODE_HEIGHT, Math.min(letters, LONGEST_CAPTION) * LETTER_WIDTH + 12);
    for (const node of nodes) {
      node.x = node.column * (this.width + (this.isTree ? 26 : 36));
      node.y = node.level * LEVEL_HEIGHT;
    }
    this.byObject = new Map(nodes.map((node) => [node.object, node]));
    this.rise = 0; // of the highest arc
  }

  draw() {
    const { nodes, width } = this;
    const links = nodes.flatMap((node) => node.links.map((link) => this.link(node, link)));
    const longest = Math.max(0, ...nodes.flatMap((node) => node.labels).map((at) => at.length));
    const side = Math.max(width / 2 + 36, (longest * LETTER_WIDTH) / 2);
    const top = NODE_HEIGHT / 2 + this.rise + 6;
    const right = Math.max(...nodes.map((node) => node.x));
    const bottom = Math.max(...nodes.map((node) => node.y + node.labels.length * LABEL_HEIGHT));
    const size = { width: right + 2 * side, height: top + bottom + NODE_HEIGHT / 2 + 8 };
    const viewBox = `${-side} ${-top} ${size.width} ${size.height}`;
    return svg("svg", "nodes", { ...size, viewBox }, links, nodes.map((node) => this.node(node)));
  }

  node({ object, column, x, y, caption, labels, fields, isLost, isOnStack }) {
    const { width, moment, earlier } = this;
    const old = earlier.struct(object);
    const isChanged = !old || earlier.caption(old) !== caption;
    const next = (at) => at.struct(object)?.items[fields.indexOf("next")];
    // The mark of a null `next` stands on the side where no arrow arrives.
    const neighbour = this.nodes.find((node) => node.column === column + 1);
    const side = neighbour?.links.some((link) => link.target === object) ? -1 : 1;
    const end = !this.isTree && next(moment) === "null" && svg(
      "path", ["link", "end", next(earlier) !== "null" && "changed"],
      { d: `M${(side * width) / 2} 0h${side * 9}m0 -6v12` }, svg("title", "", {}, "next is null"));
    const isLong = caption.length > LONGEST_CAPTION;
    const text = isLong ? `${caption.slice(0, LONGEST_CAPTION - 1)}…` : caption;
    const classes = [
      "node", isLost && "lost", isOnStack && "on-stack", labels.length > 0 && "pointed-at",
      isChanged && "changed",
    ];
    const frame = { x: -width / 2, y: -NODE_HEIGHT / 2, width, height: NODE_HEIGHT };
    return svg("g", classes, { transform: `translate(${x} ${y})` },
      svg("rect", "", { ...frame, rx: this.isTree ? NODE_HEIGHT / 2 : 6 }),
      svg("text", "caption", { y: 4.5 }, text), end,
      labels.map((label, index) => (
        svg("text", "cursor", { y: NODE_HEIGHT / 2 + (index + 1) * LABEL_HEIGHT }, label))));
  }

  link(from, { field, path, target, isBranch }) {
    const to = this.byObject.get(target);
    if (!to || (field === "parent" && to.level === from.level - 1)) return null;
    const struct = this.earlier.struct(from.object);
    const old = struct ? this.earlier.pointers(struct.items[from.fields.indexOf(field)]) : [];
    const isChanged = !old.some((link) => link.target === target);
    const isBeside = !this.isTree && Math.abs(to.column - from.column) === 1 && field !== "random";
    const curve = isBranch ? this.branch : isBeside ? this.beside : this.arc;
    const [start, bend, end] = curve.call(this, from, to, field);
    const angle = (Math.atan2(end[1] - bend[1], end[0] - bend[0]) * 180) / Math.PI;
    const isPlain = isBranch ? isBinary(from) : isBeside || ["next", "neighbors"].includes(field);
    const name = isBranch ? this.branchName(from, field, path) : field;
    const shift = isBranch ? [11, 10] : [0, 3];
    const [x, y] = [0, 1].map((at) => (start[at] + 2 * bend[at] + end[at]) / 4 + shift[at]);
    const transform = `translate(${end}) rotate(${angle})`;
    return svg("g", ["link", isChanged && "changed", from.isLost && "lost"], {},
      svg("path", "", { d: `M${start}Q${bend} ${end}` }),
      svg("path", "head", { d: "M0 0l-7 -3.5v7z", transform }),
      !isPlain && svg("text", "", { x, y }, name));
  }

  /** Among 26 children, as in a trie, an index is a letter. */
  branchName(from, field, path) {
    const { items } = this.moment.struct(from.object);
    const shape = this.moment.shape(items[from.fields.indexOf(field)]);
    const key = path.slice(1, -1).replace(/^'(.+)'$/, "$1");
    const isLetter = shape?.kind === "list" && shape.items.length === 26;
    return isLetter ? String.fromCharCode("a".charCodeAt(0) + Number(key)) : key || field;
  }

  // Each of these three gives a curve's start, bend and end.

  branch(from, to) {
    const lean = Math.sign(to.x - from.x) * 8;
    const start = [from.x + lean, from.y + NODE_HEIGHT / 2 - 3];
    const end = [to.x - lean / 2, to.y - NODE_HEIGHT / 2];
    return [start, [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2], end];
  }

  beside(from, to) {
    const direction = Math.sign(to.x - from.x);
    const isMutual = to.links.some((link) => link.target === from.object);
    const y = isMutual ? -5 * direction : 0;
    const start = [from.x + (direction * this.width) / 2, y];
    return [start, start, [to.x - (direction * this.width) / 2, y]];
  }

  arc(from, to, field) {
    if (from.level < to.level) {
      const side = field === "left" ? -1 : 1;
      const [start, end] = [from, to].map((node) => [node.x + (side * this.width) / 2, node.y]);
      return [start, [side * Math.max(side * start[0], side * end[0]) + side * 36, to.y - 12], end];
    }
    const direction = Math.sign(to.x - from.x) || 1;
    const [start, end] = [[from, 6], [to, -6]].map(([node, shift]) => (
      [node.x + direction * shift, node.y - NODE_HEIGHT / 2]));
    const lift = Math.min(30 + Math.abs(to.x - from.x) / 6, 90) + (direction < 0 ? 10 : 0);
    const bend = [(start[0] + end[0]) / 2, Math.min(start[1], end[1]) - lift];
    this.rise = Math.max(this.rise, lift / 2 + 4 - to.y);
    return [start, bend, end];
  }
}
