"use strict";

// Places linked nodes, each at a column and a level. A node is { object, fields, links }, and a
// link is { field, path, target }.

const SIDEWAYS = ["next", "prev", "pre", "previous", "random", "parent", "neighbors", "child"];
const isDownward = (link) => !SIDEWAYS.includes(link.field);
const isBinary = (node) => node.fields.includes("left") && node.fields.includes("right");

function isTree(nodes) {
  return nodes.some((node) => isBinary(node) || node.links.some(isDownward));
}

/**
 * A singly linked list keeps the order in which its nodes were first seen, so that it is the arrows
 * that move. A doubly linked one would be a tangle that way, so it follows its links.
 */
function placeInRow(nodes) {
  const byObject = new Map(nodes.map((node) => [node.object, node]));
  const next = (node) => byObject.get(node.links.find((link) => link.field === "next")?.target);
  const ordered = new Set();
  if (nodes.some((node) => node.fields.some((field) => field.startsWith("pre")))) {
    const followers = new Set(nodes.map(next));
    for (let node of [...nodes.filter((each) => !followers.has(each)), ...nodes]) {
      for (; node && !ordered.has(node); node = next(node)) ordered.add(node);
    }
  }
  [...new Set([...ordered, ...nodes])].forEach((node, column) => (
    Object.assign(node, { column, level: 0 })));
}

/** Each link that a node hangs from is marked `isBranch`; any other is a second way to it. */
function placeAsForest(nodes) {
  const byObject = new Map(nodes.map((node) => [node.object, node]));
  const reached = nodes.filter((node) => !node.isLost);
  const children = (among) => new Set(among.flatMap((node) => (
    node.links.filter(isDownward).map((link) => link.target))));
  let free = 0;

  function place(node, level) {
    node.level = level;
    const descend = (link) => {
      const child = byObject.get(link.target);
      if (!child || child.level !== undefined) return [];
      link.isBranch = true;
      return [place(child, level + 1)];
    };
    const links = node.links.filter(isDownward);
    if (isBinary(node)) {
      links.filter((link) => link.field === "left").forEach(descend);
      node.column = free;
      free += 0.7;
      links.filter((link) => link.field !== "left").forEach(descend);
    } else {
      const columns = links.flatMap(descend);
      node.column = columns.length ? (columns[0] + columns.at(-1)) / 2 : free++;
    }
    return node.column;
  }

  for (const among of [reached, nodes]) {
    const hanging = children(among);
    for (const node of [...among.filter((each) => !hanging.has(each.object)), ...among]) {
      if (node.level !== undefined) continue;
      place(node, 0);
      free += 0.6;
    }
  }
}
