"""Sudoku Solver: what is particular to it, as the judge asks for it."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from judge.hooks import Arguments, Finding, Mark, Picture

from . import deep, generator
from .forms import read_cases as read_cases
from .rules import DIGITS, count_solutions, find_clash, solutions

Board = list[list[str]]


def _board(grid: str) -> Board:
    return [list(grid[start : start + 9]) for start in range(0, 81, 9)]


def _grid(board: Board) -> str:
    return "".join(map("".join, board))


def _picture(board: Board, *marks: Mark) -> Picture:
    return Picture(tuple(map("".join, board)), marks, box=3)


def _mark(cell: int, note: str = "") -> Mark:
    return Mark(*divmod(cell, 9), note)


def _where(cell: int) -> str:
    return f"row {cell // 9 + 1}, column {cell % 9 + 1}"


def _misshapen(board: Board) -> str | None:
    if len(board) != 9:
        return f"the board has {len(board)} rows, not 9"
    for number, row in enumerate(board, 1):
        if len(row) != 9:
            return f"row {number} has {len(row)} cells, not 9"
    return None


def validate(arguments: Arguments) -> str | None:
    (board,) = arguments
    if complaint := _misshapen(board):
        return complaint
    puzzle = _grid(board)
    if strays := puzzle.lstrip(DIGITS + "."):
        return f"{_where(81 - len(strays))} holds {strays[0]!a}, not a digit from 1 to 9 or '.'"
    count = count_solutions(puzzle)
    if count == 0 and (clash := find_clash(puzzle)):
        unit, first, second = clash
        return (
            f"the clues clash: {unit} has {puzzle[first]} at {_where(first)} and {_where(second)}"
        )
    return ("the puzzle has no solution", None, "the puzzle has more than one solution")[count]


def check(arguments: Arguments, answer: Board, expected: Board) -> Finding | None:
    if complaint := _misshapen(answer):
        return Finding(f"{complaint}.")
    puzzle, grid = _grid(arguments[0]), _grid(answer)
    for cell, (clue, digit) in enumerate(zip(puzzle, grid, strict=True)):
        if clue not in (".", digit):
            mark = _mark(cell, f"was {clue}")
            return Finding(f"the clue at {_where(cell)} was changed.", _picture(answer, mark))
        if digit not in DIGITS + ".":
            advice = "; is '0' + missing?" if digit < "\n" else ""
            mark = _mark(cell, f"{digit!a}{advice}")
            return Finding(f"{_where(cell)} is not a digit from 1 to 9.", _picture(answer, mark))
    if empty := [_mark(cell) for cell in range(81) if grid[cell] == "."]:
        message = f"{len(empty)} cells are" if len(empty) > 1 else "1 cell is"
        message += " left empty."
        if grid == puzzle:
            message += (
                " The board came back as it was given: the search worked on a copy, found nothing,"
                " or undid its own solution."
            )
        return Finding(message, _picture(answer, *empty))
    if clash := find_clash(grid):
        return _repetition(puzzle, answer, *clash)
    return None


def _repetition(puzzle: str, answer: Board, unit: str, first: int, second: int) -> Finding:
    if puzzle[second] != ".":  # a clue was there before any digit of the solution's
        first, second = second, first
    digit = _grid(answer)[first]
    other = "your own" if puzzle[first] == "." else "the clue"
    return Finding(
        f"{unit} has the digit {digit} twice. "
        f"Your {digit} at {_where(second)} repeats {other} at {_where(first)}.",
        _picture(answer, _mark(first), _mark(second, f"a second {digit}")),
    )


def size(arguments: Arguments) -> int:
    return _grid(arguments[0]).count(".")


def draw(arguments: Arguments) -> Picture:
    return _picture(arguments[0])


def format_case(arguments: Arguments) -> str:
    return _grid(arguments[0])


def generate(rng: Random, scale: float) -> Arguments:
    """Never so sparse that a plain but right solver would run out of time."""
    clues = round(81 - 55 * scale ** (rng.random() / 2))
    return (_board(generator.thinned(rng, generator.full_grid(rng), clues)),)


def shrink(arguments: Arguments) -> Iterator[Arguments]:
    """Fill cells in from the solution, which keeps it the only one: many at first, then one."""
    puzzle = _grid(arguments[0])
    (grid,) = solutions(puzzle)
    empty = [cell for cell in range(81) if puzzle[cell] == "."]
    count = len(empty)
    while count:
        for start in range(0, len(empty), count):
            filled = empty[start : start + count]
            yield (_board("".join((grid if at in filled else puzzle)[at] for at in range(81))),)
        count //= 2


def bundled_cases() -> Iterator[tuple[str, str, Arguments, Board]]:
    for tier, name, puzzle in chain(generator.bundled_puzzles(), deep.bundled_puzzles()):
        (grid,) = solutions(puzzle)
        yield tier, name, (_board(puzzle),), _board(grid)
