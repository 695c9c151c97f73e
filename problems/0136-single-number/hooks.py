"""Single Number: its cases."""

from collections import Counter

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -30_000, 30_000, 29_999


def validate(arguments: Arguments) -> str | None:
    (nums,) = arguments
    if [times for times in Counter(nums).values() if times != 2] != [1]:
        return "one value must appear once, and every other value twice"
    return None


def sample(dice: Dice, size: int) -> Arguments:
    bounds = (LOW, HIGH) if dice.chance(0.2) else dice.window(size + 2, LOW, HIGH)
    single, *paired = dice.distinct(size // 2 + 1, *bounds)
    return (dice.shuffled([single, *paired, *paired]),)


def single_at(dice: Dice, size: int, index: int) -> Arguments:
    single, *paired = dice.distinct(size // 2 + 1, LOW, HIGH)
    nums = dice.shuffled(paired * 2)
    nums.insert(index, single)
    return (nums,)


suite = Suite(
    edges={
        "one": ([4],),
        "zero-is-single": ([2, 0, 2],),
        "zero-is-paired": ([0, 3, 0],),
        "minus-one-is-single": ([5, 5, -1],),
        "minus-one-is-paired": ([5, -1, -1],),
        "opposite-of-a-pair": ([6, -6, 6],),
        "smallest-is-single": ([LOW, HIGH, HIGH],),
        "largest-is-single": ([LOW, LOW, HIGH],),
        "between-the-pairs": ([1, 2, 3, 2, 1],),
    },
    sample=sample,
    largest=1000,
    large={
        "longest": lambda dice: single_at(dice, LONGEST, LONGEST // 4),
        "single-last": lambda dice: single_at(dice, LONGEST // 4, LONGEST // 4),
    },
    worst=lambda dice, size: single_at(dice, size, size),
)
