"""Merge Two Sorted Lists: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -100, 100, 50


def sample(dice: Dice, size: int) -> Arguments:
    values = dice.array(size, LOW, HIGH)
    cut = dice.integer(max(0, size - LONGEST), min(size, LONGEST))
    return sorted(values[:cut]), sorted(values[cut:])


def alternating(_: Dice, size: int) -> Arguments:
    return list(range(0, size, 2)), list(range(1, size, 2))


suite = Suite(
    edges={
        "both-empty": ([], []),
        "first-empty": ([], [0, 4]),
        "second-empty": ([-2, 3], []),
        "equal-heads": ([1], [1]),
        "all-equal": ([2, 2, 2], [2, 2]),
        "first-all-smaller": ([1, 2], [5, 6, 7]),
        "second-all-smaller": ([5, 6, 7], [1, 2]),
        "both-ends": ([LOW, HIGH], [LOW, 0, HIGH, HIGH]),
    },
    sample=sample,
    largest=2 * LONGEST,
    large={
        "alternating": lambda dice: alternating(dice, 2 * LONGEST),
        "extremes": lambda _: ([HIGH] * LONGEST, [LOW] * LONGEST),
        "random": lambda dice: tuple(sorted(dice.uniform(LONGEST, LOW, HIGH)) for _ in range(2)),
    },
    worst=alternating,
    growth=[6, 12, 24, 48, 96],
)
