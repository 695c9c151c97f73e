"""What a value is in Python, and the records that explain a wrong one."""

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
    call: int | None = None  # of a design class: the wrong one, where the constructor is 0
