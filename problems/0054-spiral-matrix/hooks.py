"""Spiral Matrix: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, WIDEST = -100, 100, 10
VALUES = range(LOW, HIGH + 1)


def sample(dice: Dice, size: int) -> Arguments:
    rows, columns = dice.shuffled((size, dice.integer(1, size)))
    return (dice.grid(rows, columns, dice.pick((range(-1, 2), VALUES, VALUES))),)


def numbered(rows: int, columns: int, first: int = 1) -> Arguments:
    return ([[first + row * columns + column for column in range(columns)] for row in range(rows)],)


suite = Suite(
    edges={
        "one": ([[0]],),
        "one-row": numbered(1, WIDEST),
        "one-column": numbered(WIDEST, 1),
        "two-by-two": numbered(2, 2),
        "two-columns": numbered(5, 2),
        "row-left-inside": numbered(3, 5),
        "column-left-inside": numbered(5, 3),
        "two-rings": numbered(4, 4),
        "two-rings-and-a-centre": numbered(5, 5),
        "all-equal": ([[4, 4, 4], [4, 4, 4]],),
        "values-like-marks": ([[1, 0, -1], [LOW, 2, HIGH], [HIGH, 0, LOW]],),
    },
    sample=sample,
    largest=WIDEST,
    small=[2, 3, 4, 5, 6, 7] * 4 + [8, 9],
    large={
        "lowest-values": lambda _: numbered(WIDEST, WIDEST, LOW),
        "highest-values": lambda _: numbered(WIDEST, WIDEST),
        "wide": lambda dice: (dice.grid(WIDEST - 1, WIDEST, VALUES),),
        "tall": lambda dice: (dice.grid(WIDEST, WIDEST - 1, VALUES),),
    },
    worst=lambda _, size: numbered(size, size),
    growth=(1, 2, 3, 5, 7, 10),
)
