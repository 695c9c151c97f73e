"use strict";

const BRACKETS = { tuple: "()", set: "{}", map: "{}", struct: "{}" };

/** The object that a value points to, if it is a pointer. */
function targetOf(value) {
  return typeof value === "string" && value[0] === "@" ? Number(value.slice(1)) : undefined;
}

/** The run's objects at one step. A value is a scalar's text, "@7", or the number of a shape. */
class Moment {
  constructor(run, step) {
    this.run = run;
    this.step = step;
  }

  value(object) {
    return this.run.valueAt(object, this.step);
  }

  shape(value) {
    return typeof value === "number" ? this.run.shapes[value] : undefined;
  }

  struct(object) {
    const shape = this.shape(this.value(object));
    return shape?.kind === "struct" ? shape : undefined;
  }

  /** Whether it is a struct that holds, or could hold, links. */
  isNode(object) {
    const isLink = (item) => ["null", "?", "invalid"].includes(item) || targetOf(item) !== undefined
      || ["list", "map", "set"].includes(this.shape(item)?.kind);
    return this.struct(object)?.items.some(isLink) ?? false;
  }

  /** A text's characters, or any other shape's items. */
  items(value) {
    const shape = this.shape(value);
    if (shape?.kind !== "text") return shape?.items ?? [];
    const characters = shape.items[0].match(/\\x[\da-f]{2}|\\.|./g) ?? [];
    return characters.map((each) => `'${each === '\\"' ? '"' : each}'`);
  }

  /** Every object that a value points to, with the index or key that leads there. */
  pointers(value, path = "") {
    const shape = this.shape(value);
    if (!shape) return targetOf(value) === undefined ? [] : [{ path, target: targetOf(value) }];
    if (shape.kind === "text") return [];
    return shape.items.flatMap((item, index) => {
      const key = shape.kind === "map" ? this.text(this.items(item)[0]) : index;
      return this.pointers(item, path || `[${key}]`);
    });
  }

  /** What a node holds besides its links. Of its flags, only those that are set. */
  caption({ fields, items }) {
    return items.flatMap((item, index) => {
      if (item === "true") return [fields[index]];
      const isLink = item === "null" || targetOf(item) !== undefined;
      const isDatum = this.shape(item) ? this.shape(item).kind === "text" : !isLink;
      return isDatum && item !== "false" ? [this.text(item)] : [];
    }).join(" · ");
  }

  text(value, depth = 0) {
    const [shape, target] = [this.shape(value), targetOf(value)];
    if (target !== undefined) {
      if (this.isNode(target)) return `→ node ${this.caption(this.struct(target))}`.trim();
      return `→ ${depth < 3 ? this.text(this.value(target), depth + 1) : "…"}`;
    }
    if (!shape) return value === "..." || value === undefined ? "…" : value;
    const hasLinks = this.pointers(value).length > 0 || shape.items.some((item) => (
      item === "null" || this.shape(item)?.items.includes("null")));
    if (shape.kind === "struct" && depth && hasLinks) return `node ${this.caption(shape)}`.trim();
    const more = shape.leftOut ? ["…"] : [];
    if (shape.kind === "text") return `"${shape.items[0]}${more.join("")}"`;
    const texts = shape.items.map((item, index) => {
      if (shape.kind === "map") return this.items(item).map((at) => this.text(at, depth)).join(":");
      const name = !depth && shape.fields[index];
      return (name ? `${name}=` : "") + this.text(item, depth);
    });
    const [opening, closing] = BRACKETS[shape.kind] ?? "[]";
    return opening + [...texts, ...more].join(",") + closing;
  }
}
