"""Find Minimum in Rotated Sorted Array: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -5000, 5000, 5000


def validate(arguments: Arguments) -> str | None:
    (nums,) = arguments
    drops = sum(nums[index - 1] > nums[index] for index in range(len(nums)))
    return None if drops <= 1 else "nums must be a rotation of a rising array"


def rotated(dice: Dice, size: int, start: int) -> Arguments:
    """The minimum is at index `start`."""
    rising = sorted(dice.distinct(size, *dice.window(2 * size + 1, LOW, HIGH)))
    return (rising[size - start :] + rising[: size - start],)


def sample(dice: Dice, size: int) -> Arguments:
    return rotated(dice, size, dice.integer(0, size - 1))


suite = Suite(
    edges={
        "one": ([HIGH],),
        "two-sorted": ([1, 2],),
        "two-rotated": ([2, 1],),
        "sorted": ([-3, 0, 4, 6, 9],),
        "in-the-middle": ([3, 1, 2],),
        "second": ([9, 1, 2, 3, 4, 5],),
        "last": ([2, 3, 4, 5, 6, 1],),
        "all-negative": ([-2, -1, -9, -5],),
        "both-ends": ([0, HIGH, LOW],),
    },
    sample=sample,
    largest=500,
    large={
        "longest-sorted": lambda dice: rotated(dice, LONGEST, 0),
        "longest-last": lambda dice: rotated(dice, LONGEST, LONGEST - 1),
        "extremes": lambda _: ([*range(HIGH - 1233, HIGH + 1), *range(LOW, LOW + 3766)],),
    },
    worst=lambda dice, size: rotated(dice, size, size - 1),
    growth=[1 << power for power in range(2, 13)],
)
