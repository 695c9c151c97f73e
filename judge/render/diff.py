"""Two sources, lined up side by side."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest

MOST_LINES = 2000  # matching takes quadratic time, and nobody reads more


@dataclass(frozen=True)
class DiffRow:
    left: int | None  # an index into that source's lines
    right: int | None
    differs: bool


def source_lines(source: str) -> list[str]:
    lines = source.rstrip().expandtabs(4).split("\n")
    more = len(lines) - MOST_LINES
    return lines if more <= 0 else [*lines[:MOST_LINES], f"// … and {more:,} more lines"]


def side_by_side(left: list[str], right: list[str]) -> list[DiffRow]:
    matcher = SequenceMatcher(None, left, right, autojunk=False)
    return [
        DiffRow(here, there, kind != "equal")
        for kind, start, end, other_start, other_end in matcher.get_opcodes()
        for here, there in zip_longest(range(start, end), range(other_start, other_end))
    ]
