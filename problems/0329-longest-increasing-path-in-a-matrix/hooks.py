"""Longest Increasing Path in a Matrix: its cases."""

from judge.hooks import Arguments, Dice, Suite

SIDE, INT_MAX = 200, 2**31 - 1


def sample(dice: Dice, size: int) -> Arguments:
    rows, columns = dice.shuffled((size, dice.integer(1, size)))
    heights = dice.array(rows * columns, 0, INT_MAX)
    return ([heights[row * columns : (row + 1) * columns] for row in range(rows)],)


def slope(_: Dice, size: int) -> Arguments:
    """Every route from one corner to the other is a climb."""
    return ([[row + column for column in range(size)] for row in range(size)],)


def snake(side: int) -> Arguments:
    """One climb through every cell, which ends at the greatest height."""
    heights = range(INT_MAX - side * side + 1, INT_MAX + 1)
    rows = [list(heights[row * side : (row + 1) * side]) for row in range(side)]
    return ([row[::-1] if index % 2 else row for index, row in enumerate(rows)],)


suite = Suite(
    edges={
        "one-zero": ([[0]],),
        "one-highest": ([[INT_MAX]],),
        "both-ends": ([[0, INT_MAX]],),
        "leftwards": ([[3, 2, 1, 0]],),
        "upwards": ([[3], [2], [1]],),
        "equal-step": ([[1, 2, 2, 3]],),
        "only-diagonal": ([[1, 0], [0, 2]],),
        "round-the-edge": ([[3, 4, 1, 2]],),
        "lowest-is-a-poor-start": ([[0, 9, 3, 2, 1]],),
        "small-step-is-a-dead-end": ([[2, 1, 3, 4]],),
        "spiral": ([[1, 2, 3], [8, 9, 4], [7, 6, 5]],),
    },
    sample=sample,
    largest=30,
    small=[2, 3, 4] * 8 + [5, 5, 6, 6],
    large={
        "slope": lambda dice: slope(dice, SIDE),
        "snake": lambda _: snake(SIDE // 2),
        "mixed": lambda dice: (dice.grid(40, SIDE, range(1000)),),
    },
    worst=slope,
    growth=(2, 3, 4, 6, 8, 11, 16, 25, 50, 100, SIDE),
)
