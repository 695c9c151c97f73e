"""Search in Rotated Sorted Array: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -10_000, 10_000, 5000


def validate(arguments: Arguments) -> str | None:
    nums, _ = arguments
    drops = sum(nums[index - 1] > nums[index] for index in range(len(nums)))
    return None if drops <= 1 else "nums must be a rotation of a rising array"


def rotated(rising: list[int], moved: int) -> list[int]:
    return rising[moved:] + rising[:moved]


def sample(dice: Dice, size: int) -> Arguments:
    bounds = dice.window(2 * size + 1, LOW, HIGH)
    nums = rotated(sorted(dice.distinct(size, *bounds)), dice.integer(0, size - 1))
    return nums, dice.pick(nums) if dice.chance(0.6) else dice.integer(*bounds)


def absent(_: Dice, size: int) -> Arguments:
    return rotated(list(range(0, 2 * size, 2)), size // 4), 1


SPREAD = [*range(LOW, HIGH - 4, 4), HIGH]

suite = Suite(
    edges={
        "one-present": ([0], 0),
        "one-absent": ([0], -1),
        "two-rotated-first": ([3, 1], 3),
        "two-rotated-second": ([3, 1], 1),
        "sorted": ([1, 3, 5, 7], 7),
        "first": ([4, 5, 6, 7, 1, 2], 4),
        "last": ([6, 7, 1, 2, 3, 4], 4),
        "largest-left-of-middle": ([7, 8, 1, 2, 3, 4, 5], 8),
        "smallest-right-of-middle": ([3, 4, 5, 6, 7, 1, 2], 1),
        "between-the-ends": ([6, 8, 2, 4], 5),
        "above-all": ([6, 8, 2, 4], HIGH),
        "below-all": ([6, 8, 2, 4], LOW),
        "both-ends": ([HIGH, LOW, 0], LOW),
    },
    sample=sample,
    largest=500,
    large={
        "absent": lambda dice: absent(dice, LONGEST),
        "smallest-is-last": lambda _: (rotated(SPREAD, 1), LOW),
        "largest-inside": lambda _: (rotated(SPREAD, 3333), HIGH),
    },
    worst=absent,
    growth=[1 << power for power in range(2, 13)],
)
