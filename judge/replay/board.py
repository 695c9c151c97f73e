"""The board on which a replay's moves are shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.values.model import Picture, Value
from judge.values.types import INTEGER_RANGES, ValueType

LARGEST_SIDE = 64
MOST_CELLS = 1024  # each is compared before every basic block
BLANK = "."


@dataclass(frozen=True)
class Board:
    rows: tuple[tuple[str, ...], ...]  # as given
    box: int = 0
    parameter: int | None = None  # the index of the argument that it is, if it is one


def watchable_board(problem: Problem, case: Case) -> Board | None:
    """The in-place argument, or else the first that is a small row or grid of cells."""
    signature, arguments = problem.interface, case.arguments
    indices = [signature.answer_index] if signature.in_place else range(len(arguments))
    for index in indices:
        dimensions = _dimensions(signature.parameters[index].type)
        if dimensions not in (1, 2):
            continue
        rows: Sequence[Value] = arguments[index] if dimensions == 2 else [arguments[index]]
        # A string is watched byte by byte.
        is_ascii = all(row.isascii() for row in rows if isinstance(row, str))
        if is_ascii and 0 < sum(map(len, rows)) <= MOST_CELLS and len(rows) <= MOST_CELLS:
            cells = tuple(tuple(map(str, row)) for row in rows)
            return Board(cells, _picture(problem, case).box, index)
    return None


def blank_board(problem: Problem, case: Case, used: Sequence[tuple[int, int]]) -> Board:
    """What the problem draws for this input, grown to hold every cell that a probe used."""
    picture = _picture(problem, case)
    drawn = [row[:LARGEST_SIDE] for row in picture.rows[:LARGEST_SIDE]]
    height = max([len(drawn), *(row + 1 for row, _ in used)])
    width = max([0, *map(len, drawn), *(column + 1 for _, column in used)])
    drawn += [""] * (height - len(drawn))
    return Board(tuple(tuple(row.ljust(width, BLANK)) for row in drawn), picture.box)


def _dimensions(kind: ValueType) -> int:
    if kind.base == "string":
        return kind.depth + 1
    return kind.depth if kind.base in (*INTEGER_RANGES, "char") else 0


def _picture(problem: Problem, case: Case) -> Picture:
    return problem.hooks.draw(case.arguments) if problem.hooks.draw else Picture(())
