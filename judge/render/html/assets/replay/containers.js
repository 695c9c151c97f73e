"use strict";

const LONGEST_UNFOLDED = 40; // in a longer array, a run of one value is drawn once
const SHORTEST_FOLD = 6;
const NAMED_NUMBERS = { 2147483647: "INT_MAX", "-2147483648": "INT_MIN" };
const ENDS = { stack: [-1, "top"], queue: [0, "front"], heap: [0, "top"] };

/**
 * Draws one container as boxes. `cursors` has, for each axis, the names and values of the variables
 * that index it, and `named` has the indices of the cells that the current line names.
 */
class ContainerDrawing {
  constructor(moment, value, before, { cursors = [], named = [] } = {}) {
    Object.assign(this, { moment, value, before, cursors, named });
    this.shape = moment.shape(value);
    this.items = moment.items(value);
  }

  draw() {
    const boxes = this.isGrid() ? this.grid() : this.shape.kind === "map" ? this.map() : this.row();
    const { leftOut } = this.shape;
    return [boxes, leftOut > 0 && html("span", "muted", `and ${figure(leftOut)} more`)];
  }

  /** Rows of one length, unless they are only a list of words or of answers. */
  isGrid() {
    const { moment, items } = this;
    const rows = items.map((item) => moment.shape(item));
    const isFlat = (row) => row?.kind === "text"
      || (row?.kind === "list" && row.items.every((cell) => !moment.shape(cell)));
    if (this.shape.kind !== "list" || !rows.length || !rows.every(isFlat)) return false;
    const widths = new Set(items.map((item) => moment.items(item).length));
    if (widths.has(0) && widths.size === 1) return false;
    const isSquare = items.length > 2 && widths.has(items.length);
    return widths.size === 1 && (this.cursors.length > 1 || isSquare);
  }

  content(item) {
    const inner = this.moment.shape(item) && new ContainerDrawing(this.moment, item, item);
    if (inner?.isGrid()) return inner.grid();
    return NAMED_NUMBERS[item] ?? this.moment.text(item, 1).replace(/^'(.+)'$/, "$1");
  }

  box(tag, item, isChanged, indices) {
    const isNamed = this.named.some((each) => String(each) === String(indices));
    const isFaint = ["0", "false", "'.'", "null", "?"].includes(item);
    const classes = ["box", isChanged && "changed", isNamed && "named", isFaint && "faint"];
    return html(tag, classes, this.content(item));
  }

  cursorsAt(axis, index) {
    const here = (this.cursors[axis] ?? []).filter(({ value }) => value === index);
    return here.map(({ name }) => html("b", "cursor", name));
  }

  row() {
    const { items, shape } = this;
    const old = this.before === undefined ? items : this.moment.items(this.before);
    const isIndexed = shape.kind === "list" || shape.kind === "text";
    // Where items shift or are sorted, only one that was not there before is new.
    const isByPlace = isIndexed || shape.kind === "stack";
    const [end, endName] = ENDS[shape.kind] ?? [];
    const slots = items.map((item, index) => {
      const isChanged = isByPlace ? item !== old[index] : !old.includes(item);
      const box = this.box("span", item, isChanged, [index]);
      const cursors = isIndexed ? this.cursorsAt(0, index) : [];
      const isEnd = index === (end + items.length) % items.length;
      const caption = isIndexed ? String(index) : isEnd && endName;
      const isPlain = !cursors.length && !box.matches(".changed, .named");
      return { item, isPlain, element: slot(caption, box, cursors) };
    });
    const elements = items.length > LONGEST_UNFOLDED && isIndexed
      ? this.folded(slots)
      : slots.map(({ element }) => element);
    const removed = isByPlace ? old.slice(items.length) : old.filter((at) => !items.includes(at));
    const gone = removed.slice(0, 3).map((item) => slot("", html("s", "box", this.content(item))));
    const [before, after] = isIndexed && !shape.leftOut ? this.outside() : [[], []];
    const empty = !items.length && html("span", "muted", "empty");
    return html("div", "row", before, elements, gone, after, empty);
  }

  /** Places off either end, where a cursor stands next to the array or the line names a cell. */
  outside() {
    const { length } = this.items;
    const named = this.named.filter((each) => each.length === 1).flat();
    const beside = [-1, length].filter((index) => this.cursorsAt(0, index).length);
    const ghost = (index) => {
      const box = html("span", ["box", "outside", named.includes(index) && "named"], " ");
      return slot(String(index), box, this.cursorsAt(0, index));
    };
    const indices = [...new Set([...beside, ...named])].sort((one, other) => one - other);
    const sides = [indices.filter((at) => at < 0), indices.filter((at) => at >= length)];
    return sides.map((side) => side.map(ghost));
  }

  folded(slots) {
    const elements = [];
    for (let first = 0; first < slots.length;) {
      const { item } = slots[first];
      let end = first;
      while (slots[end]?.isPlain && slots[end].item === item) end++;
      const isFolded = end - first >= SHORTEST_FOLD;
      elements.push(isFolded
        ? slot(`${first}–${end - 1}`, html("span", ["box", "faint"], this.content(item), " …"))
        : slots[first].element);
      first = isFolded ? end : first + 1;
    }
    return elements;
  }

  map() {
    const { moment } = this;
    const old = moment.items(this.before ?? this.value);
    const slots = this.items.map((entry) => {
      const [key, value] = moment.items(entry);
      const box = this.box("span", value, !old.includes(entry), [key]);
      return html("span", ["slot", "entry"], html("span", "index", moment.text(key)), box);
    });
    return html("div", "row", slots, !slots.length && html("span", "muted", "empty"));
  }

  grid() {
    const { moment } = this;
    const old = moment.items(this.before ?? this.value).map((row) => moment.items(row));
    const heading = (axis, index) => html("th", "", this.cursorsAt(axis, index), String(index));
    const columns = moment.items(this.items[0]).map((_, column) => heading(1, column));
    const rows = this.items.map((cells, row) => html("tr", "", heading(0, row),
      moment.items(cells).map((cell, column) => (
        this.box("td", cell, cell !== old[row]?.[column], [row, column]))),
      moment.shape(cells).leftOut > 0 && html("th", "", "…")));
    return html("table", "grid", html("tr", "", html("th", ""), columns), rows);
  }
}

/** A box with its index above it and its cursors below. */
function slot(caption, box, cursors = []) {
  return html("span", "slot", html("span", "index", caption || " "), box, cursors);
}
