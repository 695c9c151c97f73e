"""Subsets: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -10, 10, 10


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.distinct(size, LOW, HIGH),)


suite = Suite(
    edges={
        "zero": ([0],),
        "one-negative": ([-1],),
        "both-ends": ([HIGH, LOW],),
        "opposites": ([3, 0, -3],),
        "falling": ([4, 3, 2, 1],),
    },
    sample=sample,
    largest=LONGEST,
    small=[1, 2, 3, 4, 5] * 3 + [6],
    large={
        "nine": lambda dice: sample(dice, 9),
        "longest": lambda dice: sample(dice, LONGEST),
    },
    growth=range(1, LONGEST + 1),
)
