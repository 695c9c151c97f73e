"""Contains Duplicate: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -(10**9), 10**9, 100_000


def sample(dice: Dice, size: int) -> Arguments:
    bounds = (LOW, HIGH) if dice.chance(0.2) else dice.window(2 * size, LOW, HIGH)
    nums = dice.distinct(size, *bounds)
    if size > 1 and dice.chance(0.5):
        source, copy = dice.distinct(2, 0, size - 1)
        nums[copy] = nums[source]
    return (nums,)


def all_different(dice: Dice, size: int) -> Arguments:
    return (dice.distinct(size, LOW, HIGH),)


suite = Suite(
    edges={
        "one": ([0],),
        "two-zeros": ([0, 0],),
        "two-minus-ones": ([-1, -1],),
        "opposites": ([7, -7],),
        "first-and-last": ([4, 1, 9, 2, 4],),
        "smallest-twice": ([3, LOW, 5, LOW],),
        "largest-twice": ([3, HIGH, 5, HIGH],),
        "both-ends": ([HIGH, LOW, HIGH - 1, LOW + 1],),
        "three-times": ([2, 2, 2],),
        "xor-is-zero": ([1, 2, 3],),
        "same-low-bits": ([0, 1 << 16, 1 << 24, 1 << 29],),
    },
    sample=sample,
    largest=1000,
    large={
        "all-different": lambda dice: all_different(dice, LONGEST),
        "rising-to-a-repeat": lambda _: ([*range(LONGEST - 1), LONGEST - 2],),
    },
    worst=all_different,
)
