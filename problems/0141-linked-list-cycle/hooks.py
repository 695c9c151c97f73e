"""Linked List Cycle: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -100_000, 100_000, 10_000


def sample(dice: Dice, size: int) -> Arguments:
    pos = -1 if dice.chance(0.5) else dice.integer(0, size - 1)
    return dice.array(size, LOW, HIGH), pos


suite = Suite(
    edges={
        "empty": ([], -1),
        "one": ([1], -1),
        "one-to-itself": ([1], 0),
        "ring-of-two": ([1, 2], 0),
        "odd-length": ([1, 2, 3], -1),
        "last-to-itself": ([1, 2, 3, 4], 3),
        "all-equal": ([7, 7, 7, 7, 7, 7], -1),
        "all-equal-ring": ([0, 0, 0], 0),
        "likely-marks": ([0, -1, HIGH, LOW, 1, 10_001], -1),
    },
    sample=sample,
    largest=500,
    large={
        "no-cycle": lambda dice: (dice.distinct(LONGEST, LOW, HIGH), -1),
        "ring": lambda dice: (dice.uniform(LONGEST, LOW, HIGH), 0),
        "longest-tail": lambda _: ([LOW, HIGH] * (LONGEST // 2), LONGEST - 1),
    },
    worst=lambda _, size: (list(range(size)), 0),
    growth=[1 << power for power in range(2, 14)],
)
