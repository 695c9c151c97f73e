"""An answer as lines of plain text, where it is a board, a grid or a tree, or a list of them."""

from collections.abc import Sequence
from itertools import zip_longest

from judge.errors import InputError
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.render.pictures import draw
from judge.values.kind import PICTURE_WIDTH
from judge.values.model import Picture, Value
from judge.values.types import ValueType

MOST_PICTURES = 12
_GAP = 3
_BOARDS = ValueType("string", 2)


def answer_picture(problem: Problem, case: Case, answer: Value) -> list[str]:
    """The answer's picture, or none if its text says as much or it is too large to draw."""
    interface = problem.interface
    answer_type = interface.answer_type
    if problem.hooks.draw and interface.in_place:
        board = filled_board(problem, case, answer)
        return draw(board) if board else []
    if returns_boards(problem):
        boards = [draw(Picture(tuple(rows))) for rows in answer[:MOST_PICTURES]]
        return _gallery(boards, len(answer))
    if answer_type.depth == 1 and answer_type.base_kind.struct:
        pictures = list(map(answer_type.base_kind.picture, answer[:MOST_PICTURES]))
        return _gallery(pictures, len(answer)) if any(each[1:] for each in pictures) else []
    # Rows that may come in any order make no grid.
    is_ordered = not problem.manifest.compare.startswith("unordered")
    picture = answer_type.kind.picture(answer) if is_ordered else []
    return picture if len(picture) > 1 else []


def returns_boards(problem: Problem) -> bool:
    return bool(problem.hooks.draw) and problem.interface.answer_type == _BOARDS


def filled_board(problem: Problem, case: Case, board: Value) -> Picture | None:
    """An answer that is left in place, as the problem's hook draws it.

    None if there is no such hook, or if a wrong answer has lost the input's shape.
    """
    if not (problem.hooks.draw and problem.interface.in_place):
        return None
    arguments = list(case.arguments)
    arguments[problem.interface.answer_index] = board
    try:
        picture: Picture = problem.hooks.draw(tuple(arguments))
    except InputError:
        return None
    return picture


def _gallery(pictures: Sequence[list[str]], total: int) -> list[str]:
    """The pictures, with as many side by side as fit. `total` counts those left out too."""
    width = max((len(line) for picture in pictures for line in picture), default=0) + _GAP
    abreast = max(1, (PICTURE_WIDTH + _GAP) // width)
    lines: list[str] = []
    for start in range(0, len(pictures), abreast):
        lines += [""] if lines else []
        for row in zip_longest(*pictures[start : start + abreast], fillvalue=""):
            lines.append("".join(line.ljust(width) for line in row).rstrip())
    if total > len(pictures):
        lines.append(f"… and {total - len(pictures):,} more")
    return lines
