"""Values: checking them against a type, and their one canonical text."""

import json
import sys
from contextlib import suppress
from itertools import chain

from judge.values.model import Value
from judge.values.types import INTEGER_RANGES, NODE_TYPES, ValueType

_ENCODER = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False)
_INT = ValueType("int")
_CHARS = frozenset(map(chr, range(128)))


def dump(value: Value) -> str:
    """Compact JSON, which is what the driver reads and the site's test box takes."""
    return _ENCODER.encode(value)


def parse(text: str) -> Value:
    """Raise ValueError, naming the cause, unless the text is one value in any usual spelling."""
    # Thirty-two digits are a uint32_t in binary, which JSON would take for a decimal number.
    if not text.strip().isdecimal() or len(text) < 32:
        with suppress(ValueError, RecursionError):
            return json.loads(text)
    from judge.values import literal

    value, end = literal.scan(text, literal.skip_gap(text, 0))
    if (end := literal.skip_gap(text, end)) < len(text):
        raise ValueError(f"found {literal.found_at(text, end)} after the value")
    return value


def brief(value: Value, width: int = 60) -> str:
    try:
        text = dump(value)
    except RecursionError:
        return "[[[…"
    return text if len(text) <= width else text[: width - 1] + "…"


def conform(value: Value, kind: ValueType, name: str) -> Value:
    """Return the value in its canonical form, or raise ValueError naming the misfit."""
    if kind.depth == 0 and kind.base not in NODE_TYPES:
        return _conform_scalar(value, kind.base, name)
    if isinstance(value, str) and (kind.depth, kind.base) == (1, "char"):
        value = list(value)
    if not isinstance(value, list):
        raise ValueError(f"{name} should be a list in brackets ({kind}), not {brief(value)}")
    if kind.is_tree:
        return _conform_tree(value, name)
    if _is_canonical(value, kind):
        return value
    element = kind.element if kind.depth else _INT
    return [conform(item, element, f"{name}[{index}]") for index, item in enumerate(value)]


def _is_canonical(items: list[Value], kind: ValueType) -> bool:
    """Passes the commonest large values in bulk, several times faster than item by item."""
    for _ in range(kind.depth - 1):
        if set(map(type, items)) != {list}:
            return False
        items = list(chain.from_iterable(items))
    found = set(map(type, items))
    if kind.base in INTEGER_RANGES and found == {int}:
        low, high = INTEGER_RANGES[kind.base]
        return bool(low <= min(items) and max(items) <= high)
    return kind.base == "char" and found == {str} and _CHARS.issuperset(items)


def _conform_scalar(value: Value, base: str, name: str) -> Value:
    found = type(value)
    if base in INTEGER_RANGES and found is int:
        low, high = INTEGER_RANGES[base]
        if not low <= value <= high:
            raise ValueError(f"{name} is {brief(value)}, which does not fit the type {base}")
        return value
    if base == "double" and found in (int, float) and abs(value) <= sys.float_info.max:
        return float(value)
    if base == "bool" and found is bool:
        return value
    if base == "char" and found is str and len(value) == 1 and value.isascii():
        return value
    if base == "string" and found is str:
        if not value.isascii() and any("\ud800" <= letter <= "\udfff" for letter in value):
            raise ValueError(f"{name} is not valid Unicode")
        return value
    raise ValueError(f"{name} should be of type {base}, not {brief(value)}")


def _conform_tree(nodes: list[Value], name: str) -> list[Value]:
    nodes = list(nodes)
    while nodes and nodes[-1] is None:
        nodes.pop()
    open_links = 1
    for index, node in enumerate(nodes):
        if open_links == 0:
            raise ValueError(f"{name}[{index}] has no parent in the tree")
        if node is not None:
            _conform_scalar(node, "int", f"{name}[{index}]")
        open_links += -1 if node is None else 1
    return nodes
