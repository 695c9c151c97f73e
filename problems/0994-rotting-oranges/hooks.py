"""Rotting Oranges: its cases."""

from judge.hooks import Arguments, Dice, Suite

SIDE = 10


def drawn(*rows: str) -> Arguments:
    return ([[int(cell) for cell in row] for row in rows],)


def sample(dice: Dice, size: int) -> Arguments:
    rows, columns = dice.shuffled((size, dice.integer((size + 1) // 2, size)))
    grid = dice.grid(rows, columns, dice.pick(((0, 1, 1), (0, 1, 1, 1, 1, 1, 1))))
    for _ in range(dice.integer(1, 3)):
        dice.pick(grid)[dice.integer(0, columns - 1)] = 2
    return (grid,)


def snake(rows: int) -> Arguments:
    """One line of oranges that runs to and fro through every other row."""
    empty = "0" * (SIDE - 1)
    turns = ("1" * SIDE, empty + "1", "1" * SIDE, "1" + empty)
    return drawn("2" + "1" * (SIDE - 1), *(turns[row % 4] for row in range(1, rows)))


suite = Suite(
    edges={
        "empty": drawn("0"),
        "one-fresh": drawn("1"),
        "one-rotten": drawn("2"),
        "nothing-fresh": drawn("20", "02"),
        "nothing-rotten": drawn("11", "11"),
        "from-both-ends": drawn("211112"),
        "upwards": drawn(*"1112"),
        "leftwards": drawn("1112"),
        "reached-twice-at-once": drawn("21", "12"),
        "two-crates": drawn("2101112"),
        "last-is-cut-off": drawn("211", "110", "101"),
    },
    sample=sample,
    largest=SIDE,
    small=[2, 3, 4, 5, 6] * 7 + [7, 8, 9],
    large={
        "snake": lambda _: snake(SIDE),
        "far-corner": lambda _: drawn(*["1" * SIDE] * (SIDE - 1), "1" * (SIDE - 1) + "2"),
    },
    worst=lambda _, size: snake(size // SIDE),
    growth=[20, 40, 60, 80, 100],
)
