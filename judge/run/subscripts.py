"""The sentence for an index that is out of bounds: which subscript, the index and the size."""

import re

from tree_sitter import Node

from judge.source.model import Location
from judge.source.syntax import descendants, parse, text_of

_LIBRARY_BOUNDS = re.compile(r"Bounds: (-?\d+) (\d+)\nLibrary check failed: .*\n(.*operator\[\].*)")
_ARRAY_BOUNDS = re.compile(r"runtime error: index (-?\d+) out of bounds for type '(.*?)'")
_OWNER = re.compile(r"(\w+)<[^()]*>::operator\[\]")
_ELEMENT = re.compile(r"\b_(?:Tp|Type) = ([^;]*)")
_NESTED = re.compile(r"(?:\w+::)*(?:vector|array|deque|basic_string|string)\b<?")


def explain_bounds(text: str, location: Location | None) -> str | None:
    """None unless the sanitizers' `text` is about a subscript."""
    if match := _LIBRARY_BOUNDS.search(text):
        index, size, function = match.groups()
        owner = _OWNER.search(function)
        kind = owner[1].removeprefix("basic_") if owner else "container"
        element = _ELEMENT.search(function)
        depth = _depth(element[1]) if element else 0
    elif match := _ARRAY_BOUNDS.search(text):
        index, kind = match[1], "array"
        size, *inner = re.findall(r"\[(\d+)\]", match[2]) or [""]
        depth = len(inner) + _depth(match[2])
    else:
        return None
    subscript = _subscript(location, depth) if location else None
    where = f" in `{subscript}`" if subscript else ""
    extent = f", and the {kind}'s size is {size}" if size else ""
    lead = "an index is out of bounds for its " + kind
    if kind == "array":
        lead = "an array index is out of bounds"
    return f"{lead}{where}: the index is {index}{extent}."


def _depth(element_type: str) -> int:
    """How many more subscripts an element of that type can take."""
    match = _NESTED.match(element_type)
    if match is None:
        return 0
    return 1 if "string" in match[0] else 1 + _depth(element_type[match.end() :])


def _subscript(location: Location, depth: int) -> str | None:
    """The text of the subscript at that place, or None if it could be one of several."""
    line = location.text.encode(errors="replace")
    column = len(location.text[: location.column - 1].encode(errors="replace"))
    found = list(descendants(parse(line + b"\n;"), "subscript_expression"))
    if location.column:
        # clang points at a subscript's start, and g++ at its closing bracket.
        at_end = [each for each in found if each.end_byte == column + 1]
        found = at_end or [each for each in found if _starts_at(each, column)]
    if len({each.start_byte for each in found}) != 1:
        return None
    # In a chain such as grid[r][c], listed from the longest, the element's type tells which.
    return " ".join(text_of(found[min(depth, len(found) - 1)]).split())


def _starts_at(subscript: Node, column: int) -> bool:
    """Also for `node->next[i]`, where the column may be the member's."""
    base = subscript
    while base.type == "subscript_expression":
        base = base.children[0]
    member = base.child_by_field_name("field")
    return column == base.start_byte or (member is not None and column == member.start_byte)
