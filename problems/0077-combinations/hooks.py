"""Combinations: its cases."""

from math import comb

from judge.hooks import Arguments, Dice, Suite

LARGEST = 20
MOST_HANDS = 2000  # in a random case, so that its answer stays small


def sample(dice: Dice, size: int) -> Arguments:
    return size, dice.pick([k for k in range(1, size + 1) if comb(size, k) <= MOST_HANDS])


suite = Suite(
    edges={
        "one-card": (1, 1),
        "all-of-two": (2, 2),
        "two-digits": (10, 2),
        "all-but-one": (13, 12),
        "one-of-many": (12, 1),
        "all-of-most": (LARGEST, LARGEST),
    },
    sample=sample,
    largest=LARGEST,
    small=[2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 8],
    large={
        "few-of-most": lambda _: (LARGEST, 5),
        "many-of-most": lambda _: (LARGEST, 16),
        "half": lambda _: (16, 8),
        "half-of-most": lambda _: (LARGEST, LARGEST // 2),
    },
    worst=lambda _, size: (size, size // 2),
    growth=(2, 4, 6, 8, 12, 16),
)
