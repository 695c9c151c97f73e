"""Rotate Image: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, WIDEST = -1000, 1000, 20


def sample(dice: Dice, size: int) -> Arguments:
    cells = dice.pick((range(-1, 2), range(-9, 100), range(LOW, HIGH + 1)))
    return (dice.grid(size, size, cells),)


def numbered(size: int) -> Arguments:
    return ([[row * size + column for column in range(size)] for row in range(size)],)


suite = Suite(
    edges={
        "one": ([[7]],),
        "both-ends": ([[LOW, HIGH], [0, -1]],),
        "all-equal": ([[3, 3], [3, 3]],),
        "symmetric": ([[1, 2, 3], [2, 4, 5], [3, 5, 6]],),
        "two-rings": numbered(4),
        "two-rings-and-a-centre": numbered(5),
        "three-rings": numbered(6),
    },
    sample=sample,
    largest=WIDEST,
    small=[1, 2, 3, 4, 5] * 3 + [6, 7, 8],
    large={
        "widest-odd": lambda _: numbered(WIDEST - 1),
        "widest": lambda dice: (dice.grid(WIDEST, WIDEST, range(LOW, HIGH + 1)),),
    },
    growth=(2, 4, 6, 10, 14, 20),
)
