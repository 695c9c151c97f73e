"""Binary Search: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -9999, 9999, 10_000
ODD = list(range(LOW, HIGH + 1, 2))


def sample(dice: Dice, size: int) -> Arguments:
    bounds = dice.window(2 * size + 1, LOW, HIGH)
    nums = sorted(dice.distinct(size, *bounds))
    return nums, dice.pick(nums) if dice.chance(0.5) else dice.integer(*bounds)


suite = Suite(
    edges={
        "one-present": ([0], 0),
        "one-absent": ([0], -1),
        "first-of-two": ([2, 5], 2),
        "second-of-two": ([2, 5], 5),
        "between-two": ([2, 5], 3),
        "below-all": ([1, 2, 3, 4], LOW),
        "above-all": ([1, 2, 3, 4], HIGH),
        "minus-one": ([-3, -2, -1], -1),
        "both-ends": ([LOW, 0, HIGH], HIGH),
    },
    sample=sample,
    largest=500,
    large={
        "first": lambda _: (ODD, LOW),
        "last": lambda _: (ODD, HIGH),
        "absent": lambda _: (ODD, 1234),
    },
    worst=lambda _, size: (list(range(size)), size),
    growth=[1 << power for power in range(2, 14)],
)
