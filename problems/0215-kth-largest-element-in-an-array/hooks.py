"""Kth Largest Element in an Array: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -10_000, 10_000, 100_000


def sample(dice: Dice, size: int) -> Arguments:
    return dice.array(size, LOW, HIGH), dice.integer(1, size)


def scattered(dice: Dice, size: int) -> Arguments:
    return dice.uniform(size, LOW, HIGH), size // 2


suite = Suite(
    edges={
        "one": ([0], 1),
        "the-highest": ([LOW, HIGH, 0], 1),
        "the-lowest": ([LOW, HIGH, 0], 3),
        "all-equal": ([-1, -1, -1], 2),
        "repeats-take-places": ([5, 5, 4, 5], 3),
        "just-after-the-repeats": ([5, 5, 4, 5], 4),
        "all-negative": ([-7, -2, -4], 2),
    },
    sample=sample,
    largest=1000,
    large={
        "scattered": lambda dice: scattered(dice, MOST),
        "nearly-all-equal": lambda _: ([3, HIGH, *[1] * (MOST - 4), LOW, -2], MOST // 2),
        "rising": lambda _: (list(range(MOST // 10)), MOST // 20),
    },
    worst=scattered,
    growth=[1 << power for power in range(4, 17)],
)
