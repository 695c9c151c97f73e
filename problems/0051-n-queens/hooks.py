"""N-Queens: the rules, which both explain a wrong answer and confirm the stored ones."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from judge.hooks import Arguments, Finding, Mark, Picture

Board = list[str]

# OEIS A000170, from n = 1.
COUNTS = (1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712)
LARGEST_ON_SITE = 9
LARGEST_BUNDLED = 12


def check(arguments: Arguments, answer: list[Board], expected: list[Board]) -> Finding | None:
    (n,) = arguments
    count = COUNTS[n - 1]
    tally = f"{len(answer)} board{'' if len(answer) == 1 else 's'}"
    tally += ", as expected." if len(answer) == count else f", expected {count}."
    numbers: dict[tuple[str, ...], int] = {}
    for number, board in enumerate(answer, 1):
        rows = tuple(board)
        if len(rows) != n:
            return Finding(f"{tally} Board {number} has {len(rows)} rows, not {n}:", Picture(rows))
        if marks := _misshapen_row(board, n) or _attack(board):
            return Finding(f"{tally} Board {number} is not valid:", Picture(rows, marks))
        if rows in numbers:
            return Finding(f"{tally} Board {number} repeats board {numbers[rows]}:", Picture(rows))
        numbers[rows] = number
    if len(answer) == count:
        return None
    for board in expected:
        if tuple(board) not in numbers:
            return Finding(f"{tally} This one is missing:", Picture(tuple(board)))
    return Finding(tally)


def _misshapen_row(board: Board, n: int) -> tuple[Mark, ...]:
    for row, squares in enumerate(board):
        if len(squares) != n:
            return (Mark(row, -1, f"has {len(squares)} squares, not {n}"),)
        if strays := squares.lstrip("Q."):
            return (Mark(row, n - len(strays), f"{strays[0]!a} is neither 'Q' nor '.'"),)
        queens = [column for column, square in enumerate(squares) if square == "Q"]
        if not queens:
            return (Mark(row, -1, "has no queen"),)
        if len(queens) > 1:
            return Mark(row, queens[0], "these attack along the row"), Mark(row, queens[1])
    return ()


def _attack(board: Board) -> tuple[Mark, ...]:
    queens = [(row, squares.index("Q")) for row, squares in enumerate(board)]
    for (row, column), (lower_row, lower_column) in combinations(queens, 2):
        if abs(lower_column - column) in (0, lower_row - row):
            line = "the column" if lower_column == column else "a diagonal"
            note = f"attacks the queen in row {lower_row + 1} along {line}"
            return Mark(row, column, note), Mark(lower_row, lower_column)
    return ()


def bundled_cases() -> Iterator[tuple[str, str, Arguments, list[Board]]]:
    for n in range(1, LARGEST_BUNDLED + 1):
        tier = "example" if n in (1, 4) else "standard" if n <= LARGEST_ON_SITE else "hard"
        rows = ["." * column + "Q" + "." * (n - column - 1) for column in range(n)]
        orders = _safe_orders((), tuple(range(n)))
        yield tier, f"n{n}", (n,), [[rows[column] for column in order] for order in orders]


def _safe_orders(placed: tuple[int, ...], free: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """The permutations of the columns in which no two queens share a diagonal."""
    if not free:
        yield placed
    attacked = {
        column + side * distance
        for distance, column in enumerate(reversed(placed), 1)
        for side in (-1, 1)
    }
    for index, column in enumerate(free):
        if column not in attacked:
            yield from _safe_orders((*placed, column), free[:index] + free[index + 1 :])


def generate(rng: Random, scale: float) -> Arguments:
    return (rng.randint(1, LARGEST_ON_SITE),)


def shrink(arguments: Arguments) -> Iterator[Arguments]:
    return ((smaller,) for smaller in range(1, arguments[0]))


def draw(arguments: Arguments) -> Picture:
    (n,) = arguments
    return Picture(("." * n,) * n)
