"""The moves of a search on a board; see native/recording/boards.hpp and moves.hpp."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.run.driver_report import Readings
from judge.values.model import Picture

BLANK = "."
PROBED = ""  # the name of the board that a probe fills


class Move(NamedTuple):
    row: int
    column: int
    symbol: str  # empty for an undo, which brings back what was given
    depth: int


class Cell(NamedTuple):
    """A cell as the search left it."""

    row: int
    column: int
    symbol: str
    placements: int


@dataclass(frozen=True)
class Board:
    variable: str
    rows: tuple[tuple[str, ...], ...]  # as given
    box: int
    moves: tuple[Move, ...]  # the first ones
    cells: tuple[Cell, ...]
    undos: int
    holds_pieces: bool  # which are all alike, as queens are

    @property
    def placements(self) -> int:
        return sum(cell.placements for cell in self.cells)

    @property
    def move_count(self) -> int:
        return self.placements + self.undos


def probed_board(readings: Readings, problem: Problem, case: Case, side: int) -> Board | None:
    """What the problem draws for this input, grown to hold every cell that the probe used."""
    moves, cells, undos = _play(readings, PROBED, {"\0": problem.manifest.replay.piece})
    picture = _picture(problem, case)
    drawn = [row[:side] for row in picture.rows[:side]]
    height = max([len(drawn), *(cell.row + 1 for cell in cells)])
    width = max([0, *map(len, drawn), *(cell.column + 1 for cell in cells)])
    drawn += [""] * (height - len(drawn))
    rows = tuple(tuple(row.ljust(width, BLANK)) for row in drawn)
    return Board(PROBED, rows, picture.box, moves, cells, undos, not picture.box) if moves else None


def searched_board(readings: Readings, problem: Problem, case: Case) -> Board | None:
    """Of the grids that changed, the one that is most like a board.

    That is an argument, or else one on which moves were taken back: a table is only filled in.
    """
    arguments = {each.name for each in problem.interface.parameters}
    ranked = []
    for name, is_characters, given in readings["board"]:
        rows = tuple(
            tuple(chr(each % 256) if is_characters else str(each) for each in row) for row in given
        )
        symbols = {
            symbol for board, _, _, symbol, _ in readings["move"] if board == name and symbol
        }
        is_blank = {each for row in rows for each in row} == {BLANK}
        holds_pieces = is_blank and len(symbols) == 1
        renamed = {"Q": problem.manifest.replay.piece} if holds_pieces else {}
        moves, cells, undos = _play(readings, name, renamed)
        box = _picture(problem, case).box if is_characters else 0
        if undos or is_characters or name in arguments:
            board = Board(name, rows, box, moves, cells, undos, holds_pieces)
            ranked.append(((is_characters, undos, board.placements), board))
    return max(ranked, key=lambda each: each[0])[1] if ranked else None


def _play(
    readings: Readings, board: str, renamed: dict[str, str]
) -> tuple[tuple[Move, ...], tuple[Cell, ...], int]:
    """The moves, the cells as they were left, and the number of undos."""
    moves = tuple(
        Move(row, column, renamed.get(symbol, symbol), depth)
        for name, row, column, symbol, depth in readings["move"]
        if name == board
    )
    undos = dict(readings["undos"]).get(board)
    if undos is None:  # it died before it could send its totals
        return moves, _cells_after(moves), sum(not move.symbol for move in moves)
    cells = {
        (row, column): Cell(row, column, renamed.get(symbol, symbol), placements)
        for name, row, column, symbol, placements in readings["cell"]
        if name == board
    }
    return moves, tuple(cells.values()), undos


def _cells_after(moves: Sequence[Move]) -> tuple[Cell, ...]:
    cells: dict[tuple[int, int], Cell] = {}
    for row, column, symbol, _ in moves:
        before = cells[row, column].placements if (row, column) in cells else 0
        cells[row, column] = Cell(row, column, symbol, before + bool(symbol))
    return tuple(cells.values())


def _picture(problem: Problem, case: Case) -> Picture:
    return problem.hooks.draw(case.arguments) if problem.hooks.draw else Picture(())
