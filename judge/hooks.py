"""What a problem's `hooks.py` may import. Hooks return these; the renderers draw them."""

from dataclasses import dataclass
from typing import Any

Value = Any
"""JSON's types: a `char` is a one-letter string, a list or a tree is in the site's notation."""

Arguments = tuple[Value, ...]
"""One value for each parameter."""


@dataclass(frozen=True)
class Mark:
    """A cell to point at, counted from 0. The note is shown beside its row."""

    row: int
    column: int
    note: str = ""


@dataclass(frozen=True)
class Picture:
    """A grid of one-character cells, ruled every `box` cells if that is set."""

    rows: tuple[str, ...]
    marks: tuple[Mark, ...] = ()
    box: int = 0


@dataclass(frozen=True)
class Finding:
    """Why an answer is wrong."""

    message: str
    picture: Picture | None = None


@dataclass(frozen=True)
class RawCase:
    """A case as read from a user's file, not yet checked. No answer means the oracle's."""

    line: int
    arguments: Arguments
    answer: Value = None


class BadLine(Exception):
    """What `read_cases` raises for a line of the user's file that it cannot read."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line
