"""Valid Sudoku: its cases."""

from judge.hooks import Arguments, Dice, Suite

Cell = tuple[int, int]
DIGITS = "123456789"
CELLS = [(row, column) for row in range(9) for column in range(9)]


def board_of(digits: dict[Cell, str]) -> Arguments:
    return ([[digits.get((row, column), ".") for column in range(9)] for row in range(9)],)


def twice(digit: str, one: Cell, other: Cell) -> Arguments:
    return board_of({one: digit, other: digit})


def without_clashes(dice: Dice, filled: int) -> dict[Cell, str]:
    names = dice.shuffled(DIGITS)
    cells = dice.sample(CELLS, filled)
    return {(row, column): names[(3 * row + row // 3 + column) % 9] for row, column in cells}


def shared_groups(one: Cell, other: Cell) -> tuple[bool, bool, bool]:
    same_box = (one[0] // 3, one[1] // 3) == (other[0] // 3, other[1] // 3)
    return one[0] == other[0], one[1] == other[1], same_box


def with_one_clash(dice: Dice, filled: int, group: int, cell: Cell) -> Arguments:
    """The clash is in the cell's row (0), column (1) or box (2), and in nothing else."""
    only_that = tuple(each == group for each in range(3))
    other = dice.pick([each for each in CELLS if shared_groups(cell, each) == only_that])
    digit = dice.pick(DIGITS)
    rest = {at: each for at, each in without_clashes(dice, filled).items() if each != digit}
    return board_of({**rest, cell: digit, other: digit})


def sample(dice: Dice, size: int) -> Arguments:
    if dice.chance(0.4):
        return board_of(without_clashes(dice, size))
    return with_one_clash(dice, size, dice.integer(0, 2), dice.pick(CELLS))


def clash_in(group: int, cell: Cell) -> Arguments:
    return with_one_clash(Dice(f"{group} {cell}"), 20, group, cell)


suite = Suite(
    edges={
        "empty": board_of({}),
        "first-row": twice("1", (0, 0), (0, 8)),
        "last-row": twice("9", (8, 0), (8, 8)),
        "first-column": twice("9", (0, 0), (8, 0)),
        "last-column": twice("1", (0, 8), (8, 8)),
        "across-a-box-corner": twice("5", (2, 2), (3, 3)),
        "mirrored-boxes": twice("5", (0, 3), (3, 0)),
        **{f"box-{box + 1}": clash_in(2, (box // 3 * 3 + 2, box % 3 * 3 + 2)) for box in range(9)},
    },
    sample=sample,
    largest=len(CELLS),
    small=[2, 4, 8, 12, 20, 30, 40, 50, 60, 70],
    large={
        "solved": lambda dice: board_of(without_clashes(dice, len(CELLS))),
        "clash-in-a-middle-row": lambda dice: with_one_clash(dice, len(CELLS), 0, (4, 8)),
        "clash-in-a-middle-column": lambda dice: with_one_clash(dice, len(CELLS), 1, (8, 4)),
    },
    # The board has one size, so the hardest input is the same whatever is asked for.
    worst=lambda dice, _: board_of(without_clashes(dice, len(CELLS))),
    growth=(9, 27, 81),
)
