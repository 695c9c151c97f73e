"""Find the Duplicate Number: its promise and its cases."""

from collections import Counter

from judge.hooks import Arguments, Dice, Suite

LARGEST = 100_000


def validate(arguments: Arguments) -> str | None:
    (nums,) = arguments
    repeated = sum(count > 1 for count in Counter(nums).values())
    return None if repeated == 1 else f"exactly one value must repeat, and {repeated} do"


def sample(dice: Dice, size: int) -> Arguments:
    duplicate, *others = dice.distinct(size, 1, size)
    copies = 2 if dice.chance(0.5) else dice.integer(2, size + 1)
    return (dice.shuffled([duplicate] * copies + others[: size + 1 - copies]),)


def pair_at(dice: Dice, size: int, index: int, duplicate: int) -> Arguments:
    others = dice.shuffled(value for value in range(1, size + 1) if value != duplicate)
    return ([*others[:index], duplicate, duplicate, *others[index:]],)


suite = Suite(
    edges={
        "shortest": ([1, 1],),
        "all-smallest": ([1, 1, 1, 1],),
        "all-largest": ([3, 3, 3, 3],),
        "first-and-last": ([2, 1, 3, 4, 2],),
        "largest-twice": ([1, 2, 3, 4, 4],),
        "three-times": ([4, 1, 4, 2, 4],),
        "one-long-cycle": ([1, 2, 3, 4, 5, 1],),
        "other-cycles": ([5, 1, 3, 2, 4, 5],),
    },
    sample=sample,
    largest=1000,
    large={
        "largest-comes-last": lambda dice: pair_at(dice, LARGEST, LARGEST - 1, LARGEST),
        "in-the-middle": lambda dice: pair_at(dice, LARGEST, LARGEST // 3, LARGEST // 3),
        "many-copies": lambda dice: (dice.shuffled([*range(1, 5001), *[9999] * 5001]),),
    },
    worst=lambda _, size: ([*range(1, size + 1), size],),
)
