"""The insertions that plant probes in a text. None holds a newline, so every line stays put."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from tree_sitter import Node


class Purpose(Enum):
    FLOW = auto()  # frames and steps, which go only with their whole function
    VALUE = auto()  # shows a variable, a result or a class's fields, and can go alone
    WRITE = auto()  # watches what may put a piece down
    PLACEMENT = auto()  # the user's own probe


@dataclass(frozen=True)
class Edit:
    position: int  # in bytes
    text: str
    purpose: Purpose
    rows: range  # an error on one of these may be its doing; both halves of a pair have the same
    function: int | None = None


def rows_spanned(node: Node, rows: Sequence[int]) -> range:
    return range(rows[node.start_point.row], rows[node.end_point.row] + 1)


def apply(code: bytes, edits: Iterable[Edit]) -> str:
    """The code with the edits inserted. Edits at one position keep their order."""
    pieces, copied = [], 0
    for edit in sorted(edits, key=lambda each: each.position):
        pieces += [code[copied : edit.position].decode(), edit.text]
        copied = edit.position
    return "".join(pieces) + code[copied:].decode()
