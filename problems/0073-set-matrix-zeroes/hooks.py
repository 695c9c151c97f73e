"""Set Matrix Zeroes: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, WIDEST = -(2**31), 2**31 - 1, 200
DIGITS = range(1, 10)
# What a solution might write for "to be wiped", trusting that no cell holds it.
MARKS = (-1, LOW, HIGH, LOW + 1, HIGH - 1, -(10**9), 10**9, -(10**6), 10**6, -9999, -999)


def with_zeros(dice: Dice, grid: list[list[int]], zeros: int) -> Arguments:
    for _ in range(zeros):
        dice.pick(grid)[dice.integer(0, len(grid[0]) - 1)] = 0
    return (grid,)


def sample(dice: Dice, size: int) -> Arguments:
    rows, columns = dice.shuffled((size, dice.integer((size + 1) // 2, size)))
    cells = MARKS if dice.chance(0.15) else DIGITS
    return with_zeros(dice, dice.grid(rows, columns, cells), dice.integer(1, (size + 1) // 2))


def all_zero(_: Dice, size: int) -> Arguments:
    return ([[0] * size for _ in range(size)],)


suite = Suite(
    edges={
        "zero": ([[0]],),
        "one": ([[1]],),
        "one-row": ([[4, 0, 2]],),
        "one-column": ([[4], [0], [2]],),
        "no-zero": ([[1, 2], [3, 4]],),
        "first-corner": ([[0, 2, 3], [4, 5, 6], [7, 8, 9]],),
        "last-corner": ([[1, 2, 3], [4, 5, 6], [7, 8, 0]],),
        "first-row-only": ([[1, 2, 0], [4, 5, 6], [7, 8, 9]],),
        "first-column-only": ([[1, 2, 3], [4, 5, 6], [0, 8, 9]],),
        "both-but-not-the-corner": ([[1, 0, 3], [0, 5, 6], [7, 8, 9]],),
        "two-in-a-row": ([[1, 2, 3, 4], [5, 0, 7, 0], [9, 8, 7, 6]],),
        "two-in-a-column": ([[1, 2, 3], [4, 0, 6], [7, 8, 9], [6, 0, 4]],),
        "values-like-marks": ([[*MARKS, 1], [*[1] * len(MARKS), 0], [*MARKS, 1]],),
        "product-wraps-to-zero": ([[1 << 16, 1 << 16], [1 << 16, 1 << 16]],),
    },
    sample=sample,
    largest=30,
    small=[2, 3, 4, 5, 6] * 5 + [7, 8],
    large={
        "scattered": lambda dice: with_zeros(dice, dice.grid(WIDEST, WIDEST, DIGITS), 60),
        "all-zero": lambda dice: all_zero(dice, WIDEST),
        "wide": lambda dice: with_zeros(dice, dice.grid(8, WIDEST, MARKS), 4),
        "tall": lambda dice: with_zeros(dice, dice.grid(WIDEST, 8, MARKS), 4),
    },
    worst=all_zero,
    growth=(3, 6, 12, 24, 48, 96, 192),
)
