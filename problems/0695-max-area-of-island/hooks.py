"""Max Area of Island: its cases."""

from judge.hooks import Arguments, Dice, Suite

SIDE = 50
SIDES = {side * side: side for side in (4, 8, 12, 16, 24, 32, 48)}


def drawn(*rows: str) -> Arguments:
    return ([[int(cell) for cell in row] for row in rows],)


def sample(dice: Dice, size: int) -> Arguments:
    rows, columns = dice.shuffled((size, dice.integer((size + 1) // 2, size)))
    return (dice.grid(rows, columns, dice.pick(((0, 1), (0, 1, 1), (0, 0, 1)))),)


def snake(side: int) -> Arguments:
    """One path that runs to and fro through every other row."""
    water = "0" * (side - 1)
    turns = ("1" * side, water + "1", "1" * side, "1" + water)
    return drawn(*(turns[row % 4] for row in range(side)))


suite = Suite(
    edges={
        "one-water": drawn("0"),
        "one-land": drawn("1"),
        "all-water": drawn("000", "000"),
        "one-row": drawn("1011101"),
        "one-column": drawn(*"1011"),
        "corners-only": drawn("101", "010", "101"),
        "bends-up": drawn("101", "111"),
        "bends-left": drawn("001", "111"),
        "rows-do-not-wrap": drawn("001", "100"),
        "biggest-last": drawn("1000", "0011", "0011"),
    },
    sample=sample,
    largest=24,
    small=[2, 3, 4, 5, 6] * 6 + [8, 10, 12],
    large={
        "solid": lambda _: drawn(*["1" * SIDE] * SIDE),
        "snake": lambda _: snake(SIDE),
        "ragged": lambda dice: (dice.grid(SIDE, SIDE, (0, 0, 1, 1, 1)),),
    },
    worst=lambda _, size: snake(SIDES[size]),
    growth=list(SIDES),
)
