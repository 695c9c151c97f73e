"""Which variables index which arrays, so that a page can mark their places."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from tree_sitter import Node

from judge.source.syntax import descendants, text_of

Sum = list[tuple[int, str]]
"""An index such as `i - 1`. Each term is a factor and a variable, or a number and an empty name."""

_HALVING = re.compile(r"/\s*2\b|>>\s*1\b|\bmidpoint\b")


@dataclass(frozen=True)
class Subscripts:
    # For each array, and each of its axes, the variables that run along it.
    cursors: dict[str, list[list[str]]]
    # For each row, the cells that it names: an array, and a sum for each axis.
    cells: dict[int, list[tuple[str, list[Sum]]]]


def find_subscripts(root: Node, rows: Sequence[int]) -> Subscripts:
    cursors: dict[str, list[list[str]]] = defaultdict(list)
    cells: dict[int, list[tuple[str, list[Sum]]]] = defaultdict(list)
    bounds = _bounds_of_midpoints(root)
    for node in descendants(root, "subscript_expression"):
        if node.parent and node.parent.type == "subscript_expression":
            continue
        array, sums = _subscript(node)
        cursors[array] += [[] for _ in sums[len(cursors[array]) :]]
        for axis, terms in zip(cursors[array], sums, strict=False):
            variables = [(factor, name) for factor, name in terms if name]
            if len(variables) == 1 and variables[0][0] == 1:
                name = variables[0][1]
                axis += [each for each in (name, *bounds.get(name, ())) if each not in axis]
        if all(sums):
            cells[rows[node.start_point.row]].append((array, sums))
    return Subscripts(dict(cursors), dict(cells))


def _subscript(node: Node) -> tuple[str, list[Sum]]:
    """The array's name and its indices, of which one that is no plain sum is empty."""
    inner, indices = node.child_by_field_name("argument"), node.child_by_field_name("indices")
    if inner is None or indices is None:
        return text_of(node).removeprefix("this->"), []
    array, sums = _subscript(inner)
    return array, [*sums, _sum(indices.named_children[0]) if indices.named_children else []]


def _sum(node: Node | None) -> Sum:
    text = text_of(node)
    if node is None or text.isdecimal():
        return [(int(text), "")] if text else []
    operator = text_of(node.child_by_field_name("operator"))
    match node.type:
        case "identifier":
            return [(1, text)]
        case "parenthesized_expression":
            return _sum(node.named_children[0])
        case "update_expression" if terms := _sum(node.child_by_field_name("argument")):
            change = 1 if operator == "++" else -1
            return [*terms, (change, "")] if text.startswith(operator) else terms
        case "binary_expression" if operator in ("+", "-"):
            left, right = (_sum(node.child_by_field_name(each)) for each in ("left", "right"))
            sign = 1 if operator == "+" else -1
            if left and right:
                return left + [(sign * factor, name) for factor, name in right]
    return []


def _bounds_of_midpoints(root: Node) -> dict[str, list[str]]:
    """For each midpoint of a binary search, its two ends, which index nothing themselves."""
    bounds = {}
    for node in descendants(root, "init_declarator", "assignment_expression"):
        name, value = node.named_children[0], node.named_children[-1]
        ends = list(dict.fromkeys(map(text_of, descendants(value, "identifier"))))
        if _HALVING.search(text_of(value)) and len(ends) > 1:
            bounds[text_of(name)] = ends
    return bounds
