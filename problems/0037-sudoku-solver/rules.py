"""Sudoku as an exact cover, solved independently of the C++ variants.

A puzzle is 81 characters with '.' for an empty cell. A move writes one digit in one cell. There
are 324 demands (each cell needs a digit; each row, column and box needs each digit), and nine moves
can meet each. One big integer holds a field of ten bits a demand: nine for the moves still
possible, and one that is set until the demand is met. A move is then a single AND, and a few
arithmetic steps examine every demand at once, which makes 50,000 puzzles a matter of seconds.
"""

from collections.abc import Iterator
from itertools import islice

DIGITS = "123456789"
ROWS = [[9 * row + column for column in range(9)] for row in range(9)]
COLUMNS = [[9 * row + column for row in range(9)] for column in range(9)]
BOXES = [
    [9 * (top + row) + left + column for row in range(3) for column in range(3)]
    for top in (0, 3, 6)
    for left in (0, 3, 6)
]
UNITS = {
    f"{kind} {number}": cells
    for kind, units in (("row", ROWS), ("column", COLUMNS), ("box", BOXES))
    for number, cells in enumerate(units, 1)
}

# A move is 9 * cell + digit - 1.
_DEMANDS = [[9 * cell + digit for digit in range(9)] for cell in range(81)] + [
    [9 * cell + digit for cell in cells] for cells in UNITS.values() for digit in range(9)
]
_MOVE_AT_BIT = [move for moves in _DEMANDS for move in (*moves, -1)]
_START = (1 << len(_MOVE_AT_BIT)) - 1
_LOWEST = _START // 1023  # bit 0 of every field
_UNMET = _LOWEST << 9
_POSSIBLE = _START ^ _UNMET


def _survivors() -> list[int]:
    """For each move, the bits that it leaves set."""
    bits_of_move = [0] * 729
    for bit, move in enumerate(_MOVE_AT_BIT):
        if move >= 0:
            bits_of_move[move] |= 1 << bit
    survivors = [_START] * 729
    for demand, moves in enumerate(_DEMANDS):
        cleared = 512 << 10 * demand
        for move in moves:
            cleared |= bits_of_move[move]
        for move in moves:
            survivors[move] &= _START ^ cleared
    return survivors


_SURVIVORS = _survivors()


def find_clash(grid: str) -> tuple[str, int, int] | None:
    """A unit's name and two cells in it that hold the same digit."""
    for name, cells in UNITS.items():
        first_with: dict[str, int] = {}
        for cell in cells:
            if grid[cell] != "." and first_with.setdefault(grid[cell], cell) != cell:
                return name, first_with[grid[cell]], cell
    return None


def solutions(puzzle: str, limit: int = 2) -> list[str]:
    state = _after_clues(puzzle)
    return [] if state is None else [_filled(puzzle, m) for m in islice(_search(state, []), limit)]


def count_solutions(puzzle: str) -> int:
    """0, 1, or 2 for several."""
    state = _after_clues(puzzle)
    return 0 if state is None else len(list(islice(_search(state, []), 2)))


def needs_guess(puzzle: str) -> bool:
    """Whether naked and hidden singles leave a solvable puzzle unfinished."""
    state = _after_clues(puzzle)
    assert state is not None
    return _settle(state, [])[0] != 0


def count_guesses(puzzle: str) -> int:
    """The size of a solvable puzzle's whole search tree, when singles are placed for free."""
    state = _after_clues(puzzle)
    assert state is not None
    return _count_guesses(state)


def _after_clues(puzzle: str) -> int | None:
    state, clues = _START, 0
    for cell, digit in enumerate(puzzle):
        if digit != ".":
            state &= _SURVIVORS[9 * cell + ord(digit) - ord("1")]
            clues += 1
    # Clues that do not clash meet four different demands each.
    return state if (state & _UNMET).bit_count() == len(_DEMANDS) - 4 * clues else None


def _without_lowest(possible: int) -> int:
    return possible & ((possible | _UNMET) - _LOWEST)


def _non_empty(possible: int) -> int:
    """Bit 9 of each field that has a move."""
    return (possible + _POSSIBLE) & _UNMET


def _settle(state: int, moves: list[int]) -> tuple[int, bool]:
    """Make every forced move. Also returns whether each demand can still be met."""
    while True:
        possible, unmet = state & _POSSIBLE, state & _UNMET
        if _non_empty(possible) != unmet:
            return state, False
        single = unmet ^ _non_empty(_without_lowest(possible))
        if not single:
            return state, True
        forced = possible & (single - (single >> 9))
        while forced:
            move = _MOVE_AT_BIT[forced.bit_length() - 1]
            moves.append(move)
            state &= _SURVIVORS[move]
            forced &= _SURVIVORS[move]


def _search(state: int, moves: list[int]) -> Iterator[list[int]]:
    state, is_alive = _settle(state, moves)
    if not is_alive:
        return
    if not state:
        yield moves
        return
    for move in _guesses(state):
        yield from _search(state & _SURVIVORS[move], [*moves, move])


def _guesses(state: int) -> list[int]:
    """The moves of a demand that has the fewest, a cell's if possible."""
    remaining, unmet, narrowest = state & _POSSIBLE, state & _UNMET, 0
    while not narrowest:
        remaining = _without_lowest(remaining)
        narrowest = unmet ^ _non_empty(remaining)
    field = (narrowest & -narrowest).bit_length() - 10
    options = state >> field & 511
    return [_MOVE_AT_BIT[field + offset] for offset in range(9) if options >> offset & 1]


def _count_guesses(state: int) -> int:
    state, is_alive = _settle(state, [])
    if not (is_alive and state):
        return 0
    return sum(1 + _count_guesses(state & _SURVIVORS[move]) for move in _guesses(state))


def _filled(puzzle: str, moves: list[int]) -> str:
    grid = list(puzzle)
    for move in moves:
        grid[move // 9] = DIGITS[move % 9]
    return "".join(grid)
