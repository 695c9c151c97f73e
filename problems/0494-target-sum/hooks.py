"""Target Sum: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

MOST, LONGEST = 1000, 20


def validate(arguments: Arguments) -> str | None:
    nums, _ = arguments
    return f"the sum of nums must be at most {MOST:,}" if sum(nums) > MOST else None


def sample(dice: Dice, size: int) -> Arguments:
    """Mostly a target that some signs reach, and else one close to it."""
    nums = dice.uniform(size, 0, dice.pick((2, 5, 9, MOST // size)))
    target = sum(dice.pick((-1, 1)) * number for number in nums) + dice.pick((0, 0, 0, 1, -2))
    return nums, max(-MOST, min(MOST, target))


suite = Suite(
    edges={
        "one-zero": ([0], 0),
        "plus": ([1], 1),
        "minus": ([1], -1),
        "highest": ([MOST], MOST),
        "lowest": ([MOST], -MOST),
        "far-above": ([2, 4], MOST),
        "far-below": ([2, 4], -MOST),
        "just-below": ([1, 2], -5),
        "wrong-parity": ([1, 1, 1], 2),
        "zeros-first-and-last": ([0, 3, 0], 3),
        "there-and-back": ([500, 500], 0),
        "wide-swing-from-the-target": ([999, 1], -998),
    },
    sample=sample,
    largest=LONGEST,
    small=[1, 2, 3, 4, 5, 6, 7, 8] * 4 + [10, 12, 14],
    large={
        "all-zeros": lambda _: ([0] * LONGEST, 0),
        "highest-total": lambda dice: (dice.split(MOST, LONGEST), -40),
    },
    worst=lambda _, size: ([MOST // LONGEST] * size, 0),
    growth=(2, 4, 6, 8, 10, 14, LONGEST),
)
