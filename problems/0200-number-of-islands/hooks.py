"""Number of Islands: its cases."""

from judge.hooks import Arguments, Dice, Suite

SIDE = 300


def drawn(*rows: str) -> Arguments:
    return ([list(row) for row in rows],)


def sample(dice: Dice, size: int) -> Arguments:
    rows, columns = dice.shuffled((size, dice.integer((size + 1) // 2, size)))
    return (dice.grid(rows, columns, dice.pick(("01", "011", "00111", "001"))),)


SIDES = {side * side: side for side in (8, 12, 16, 24, 32, 48, 64, 96, 128)}

suite = Suite(
    edges={
        "one-water": drawn("0"),
        "one-land": drawn("1"),
        "all-water": drawn("000", "000"),
        "one-row": drawn("1011001"),
        "one-column": drawn(*"1101"),
        "corners-only": drawn("101", "010", "101"),
        "bends-up": drawn("101", "111"),
        "bends-left": drawn("001", "111"),
        "island-in-a-lake": drawn("11111", "10001", "10101", "10001", "11111"),
        "rows-do-not-wrap": drawn("001", "100"),
        "last-cell": drawn("00", "00", "01"),
    },
    sample=sample,
    largest=24,
    small=[2, 3, 4, 5, 6] * 6 + [8, 10],
    large={
        "band": lambda _: drawn(*["1" * SIDE] * 4),
        "checkerboard": lambda _: drawn(*["10" * (SIDE // 2), "01" * (SIDE // 2)] * (SIDE // 2)),
        "solid": lambda _: drawn(*["1" * SIDE] * SIDE),
        "ragged": lambda dice: (dice.grid(SIDE, 60, "00111"),),
    },
    worst=lambda _, size: drawn(*["1" * SIDES[size]] * SIDES[size]),
    growth=list(SIDES),
)
