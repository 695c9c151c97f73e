"""A value's one canonical text, and short views of it for messages."""

import json

from judge.values.model import Value

_ENCODER = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False)


def dump(value: Value) -> str:
    """Compact JSON, which is what the driver reads and the site's test box takes."""
    return _ENCODER.encode(value)


def brief(value: Value, width: int = 60) -> str:
    try:
        text = dump(value[:width] if isinstance(value, list) else value)
    except RecursionError:
        return "[[[…"
    return text if len(text) <= width else text[: width - 1] + "…"


def brief_around(value: list[Value] | str, index: int, width: int = 60) -> str:
    """Like `brief`, but a long value's start is left out so that the item at `index` shows."""
    start = index
    while start and len(dump(value[start - 1 : index])) < width // 3:
        start -= 1
    if start == 0 or (len(value) < width and len(dump(value)) <= width):
        return brief(value, width)
    text = brief(value[start:], width - 2)
    return f"{text[0]}…{',' if isinstance(value, list) else ''}{text[1:]}"
