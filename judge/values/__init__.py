"""Values: each kind in a module of its own, listed in types.py, and their text."""

import json
from contextlib import suppress

from judge.values.model import Value
from judge.values.notation import brief, dump
from judge.values.types import ValueType

__all__ = ["brief", "conform", "dump", "parse"]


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


def conform(value: Value, value_type: ValueType, name: str) -> Value:
    """Return the value in its canonical form, or raise ValueError naming the misfit."""
    return value_type.kind.conform(value, name)
