"""Values as people write them: JSON, and its C++, Python and word-processor spellings."""

import json
import re

from judge.values.model import Value
from judge.values.next_trees import LEVEL_END
from judge.values.types import MAX_DEPTH

MAX_NESTING = MAX_DEPTH + 1  # a list or a tree inside the deepest vector
MAX_DIGITS = 400

_CLOSERS = {"[": "]", "{": "}", "［": "］", "【": "】"}
# Autocorrect often curls one end only, or both ends the same way.
_QUOTES = {'"': '"', "'": "'", "“": '”“"', "”": '”“"', "‘": "’‘'", "’": "’‘'"}
_WORDS = {"true": True, "false": False, "null": None, "none": None, "nullptr": None}
_ESCAPES = dict(zip("abfnrtv0\\/\"'?", "\a\b\f\n\r\t\v\0\\/\"'?", strict=True))

_GAP = re.compile(r"(?:[\s\u200b\ufeff]+|//.*|/\*.*?\*/)*+")
_WORD = re.compile(rf"({'|'.join(_WORDS)})\b", re.IGNORECASE | re.ASCII)
_BITS = re.compile(r"[01]{32}\b")  # how the site writes a uint32_t
_NUMBER = re.compile(
    r"([-+−–]?)(?:(0|[1-9]\d*+|0x[\da-f]++|0b[01]++)u?l{0,2}"
    r"|((?:\d+\.\d*|\.\d+|\d+(?=e))(?:e[-+]?\d+)?))(?![\w.])",
    re.IGNORECASE | re.ASCII,
)
_ESCAPE = re.compile(r"\\(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|x[\da-fA-F]{2}|.)")
_TOKEN = re.compile(r"[^\s,\]}]{1,30}|.")
_JSON = json.JSONDecoder()


class LiteralError(ValueError):
    def __init__(self, position: int, cause: str) -> None:
        super().__init__(cause)
        self.position = position


def starts_value(text: str, position: int) -> bool:
    first = text[position : position + 1]
    return (
        first in _CLOSERS
        or first in _QUOTES
        or any(pattern.match(text, position) for pattern in (_WORD, _BITS, _NUMBER))
    )


def skip_gap(text: str, position: int) -> int:
    """The position after any white space and C++ comments that start at this one."""
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def scan(text: str, position: int) -> tuple[Value, int]:
    """The value that starts there, and where it ends. Raises LiteralError."""
    if text.startswith("[", position):
        # Only this line: a failure costs the decoder time in proportion to all the text before.
        line_end = text.find("\n", position)
        try:
            value, length = _JSON.raw_decode(text[position : line_end if line_end > 0 else None])
            return value, position + length
        except (ValueError, RecursionError):
            pass
    return _value(text, position, 0)


def _value(text: str, position: int, depth: int) -> tuple[Value, int]:
    first = text[position : position + 1]
    if first in _CLOSERS:
        return _list(text, position, depth + 1)
    if first in _QUOTES:
        return _string(text, position)
    if match := _BITS.match(text, position):
        return int(match[0], 2), match.end()
    if match := _NUMBER.match(text, position):
        return _number(match), match.end()
    if match := _WORD.match(text, position):
        return _WORDS[match[0].lower()], match.end()
    advice = "; text needs quotes" if first.isalpha() else ""
    raise LiteralError(position, f"expected a value, but found {found_at(text, position)}{advice}")


def found_at(text: str, position: int) -> str:
    token = _TOKEN.match(text, position)
    return repr(token[0]) if token else "nothing"


def _list(text: str, start: int, depth: int) -> tuple[list[Value], int]:
    if depth > MAX_NESTING:
        raise LiteralError(start, f"the value is nested more than {MAX_NESTING} deep")
    closer, items = _CLOSERS[text[start]], []
    position = skip_gap(text, start + 1)
    while not text.startswith(closer, position):
        if position == len(text):
            raise LiteralError(start, f"this {text[start]} is never closed")
        is_level_end = text.startswith(LEVEL_END, position)
        item, end = (LEVEL_END, position + 1) if is_level_end else _value(text, position, depth)
        items.append(item)
        position = skip_gap(text, end)
        if text.startswith((",", "，"), position):
            position = skip_gap(text, position + 1)
        elif position < len(text) and text[position] != closer:
            found = found_at(text, position)
            raise LiteralError(end, f"expected a comma or {closer}, but found {found}")
    return items, position + 1


def _number(match: re.Match[str]) -> float:
    sign, whole, real = match.groups()
    if len(match[0]) > MAX_DIGITS:
        raise LiteralError(match.start(), f"the number has more than {MAX_DIGITS} digits")
    magnitude = int(whole, 0) if whole else float(real)
    return magnitude if sign in ("", "+") else -magnitude


def _string(text: str, start: int) -> tuple[str, int]:
    closers = _QUOTES[text[start]]
    body = re.compile(rf"((?:[^{closers}\\\n]+|\\.)*+)[{closers}]").match(text, start + 1)
    if body is None:
        raise LiteralError(start, f"this {text[start]} is never closed")
    if "\\" not in body[1]:
        return body[1], body.end()

    def unescape(escape: re.Match[str]) -> str:
        name = escape[1]
        if len(name) > 1:
            return chr(int(name[1:], 16))
        if name not in _ESCAPES:
            raise LiteralError(start, f"\\{name} is not an escape; a backslash is written \\\\")
        return _ESCAPES[name]

    # By way of UTF-16, so that a pair of \u escapes becomes one character.
    units = _ESCAPE.sub(unescape, body[1]).encode("utf-16-le", "surrogatepass")
    return units.decode("utf-16-le", "surrogatepass"), body.end()
