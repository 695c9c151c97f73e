"""Permutations: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -10, 10, 6


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.distinct(size, LOW, HIGH),)


suite = Suite(
    edges={
        "zero": ([0],),
        "minus-one": ([-1],),
        "both-ends": ([HIGH, LOW],),
        "opposites": ([1, 0, -1],),
        "rising": ([0, 1, 2, 3],),
        "falling": ([4, 3, 2, 1],),
    },
    sample=sample,
    largest=LONGEST,
    small=[1, 2, 3, 4] * 5 + [5],
    large={
        "longest": lambda dice: sample(dice, LONGEST),
        "extremes": lambda _: ([0, HIGH, -1, LOW, 1, HIGH - 1],),
    },
    growth=(2, 3, 4, LONGEST),
)
