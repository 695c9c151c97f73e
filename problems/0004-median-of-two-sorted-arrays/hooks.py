"""Median of Two Sorted Arrays: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -(10**6), 10**6, 1000


def validate(arguments: Arguments) -> str | None:
    return None if any(arguments) else "nums1 and nums2 must not both be empty"


def sample(dice: Dice, size: int) -> Arguments:
    values = dice.array(size, LOW, HIGH) if dice.chance(0.5) else dice.uniform(size, -99, 99)
    cut = dice.integer(0, size)
    return sorted(values[:cut]), sorted(values[cut:])


def alternating(_: Dice, size: int) -> Arguments:
    return list(range(0, size, 2)), list(range(1, size, 2))


suite = Suite(
    edges={
        "first-empty": ([], [-4]),
        "second-empty": ([2, 3], []),
        "one-each": ([-2], [-1]),
        "first-all-smaller": ([-9, -7], [-4, -2]),
        "second-all-smaller": ([6, 8, 9], [1, 2]),
        "first-much-longer": ([1, 2, 3, 4, 5, 6, 7], [9]),
        "second-much-longer": ([0], [1, 2, 3, 4, 5, 6, 7]),
        "repeats": ([1, 1, 1], [1, 5, 9]),
        "all-zero": ([0, 0], [0, 0]),
        "both-ends": ([LOW], [HIGH]),
        "all-largest": ([HIGH], [HIGH, HIGH]),
        "all-smallest": ([LOW, LOW], [LOW, LOW]),
    },
    sample=sample,
    largest=500,
    large={
        "alternating": lambda dice: alternating(dice, 2 * LONGEST),
        "extremes": lambda _: ([HIGH] * LONGEST, [LOW] * LONGEST),
        "odd-total": lambda dice: tuple(
            sorted(dice.uniform(length, LOW, HIGH)) for length in (LONGEST, LONGEST - 1)
        ),
        "one-against-many": lambda _: (list(range(LONGEST)), [LOW]),
    },
    worst=alternating,
    growth=[1 << power for power in range(3, 11)],
)
