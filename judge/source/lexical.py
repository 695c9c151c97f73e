"""What can be told of a text without parsing it, and edits that keep lines and columns in place."""

import re
from collections.abc import Iterator

Span = tuple[int, int]  # of bytes

_COMMENT_OR_LITERAL = re.compile(
    rb"""
    (?P<comment> //(?:\\\n|[^\n])* | /\*.*?(?:\*/|\Z) )
    | (?P<literal>
        R"(?P<delimiter>[^\s()\\]{0,16})\(.*?(?:\)(?P=delimiter)"|\Z)
        | "(?:\\.|[^"\\\n])*"
        | '(?:\\.[^'\n]{0,8}|[^'\\\n]{1,4})'
    )
    | \b\d[\w']*  # a number's digit separators open no literal
    """,
    re.VERBOSE | re.DOTALL,
)


def comments(code: bytes) -> Iterator[Span]:
    return (each.span() for each in _COMMENT_OR_LITERAL.finditer(code) if each["comment"])


def literals(code: bytes) -> Iterator[Span]:
    return (each.span() for each in _COMMENT_OR_LITERAL.finditer(code) if each["literal"])


def bare(code: bytes) -> bytes:
    """The code with its comments, strings and characters blanked."""

    def hide(match: re.Match[bytes]) -> bytes:
        return _spaces(match[0]) if match.lastgroup else match[0]

    return _COMMENT_OR_LITERAL.sub(hide, code)


def words(code: bytes) -> set[str]:
    return set(re.findall(r"\w+", code.decode(errors="replace")))


def blanked(code: bytes, *spans: Span) -> bytes:
    edited = bytearray(code)
    for start, end in spans:
        edited[start:end] = _spaces(code[start:end])
    return bytes(edited)


def overwritten(code: bytes, start: int, text: bytes) -> bytes:
    return code[:start] + text + code[start + len(text) :]


def row_at(code: bytes, offset: int) -> int:
    """The line of the byte at that offset, counted from 0."""
    return code.count(b"\n", 0, offset)


def _spaces(code: bytes) -> bytes:
    return b"\n".join(b" " * len(line) for line in code.split(b"\n"))
