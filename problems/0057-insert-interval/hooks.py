"""Insert Interval: its promises and its cases."""

from itertools import pairwise

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 100_000, 10_000


def validate(arguments: Arguments) -> str | None:
    intervals, _ = arguments
    if any(start > end for start, end in intervals):
        return "no interval may end before it starts"
    if any(left[1] >= right[0] for left, right in pairwise(intervals)):
        return "each interval must end before the next one starts"
    return None


def sample(dice: Dice, size: int) -> Arguments:
    low, high = dice.window(4 * size + 4, 0, HIGH)
    (added,) = dice.intervals(1, low, high, 0, dice.pick((1, 5, None)))
    return dice.disjoint_intervals(size, low, high), added


def spaced(count: int) -> list[list[int]]:
    return [[10 * at + 2, 10 * at + 6] for at in range(count)]


suite = Suite(
    edges={
        "empty": ([], [0, 0]),
        "goes-first": ([[4, 6]], [0, 3]),
        "goes-last": ([[4, 6]], [7, HIGH]),
        "touches-both": ([[1, 3], [5, 7]], [3, 5]),
        "inside": ([[1, 9]], [4, 5]),
        "equal": ([[2, 4]], [2, 4]),
        "covers-all": ([[1, 2], [4, 4], [6, 8]], [0, HIGH]),
        "reaches-past": ([[1, 3], [9, 9]], [2, 6]),
        "point-on-a-point": ([[0, 0], [HIGH, HIGH]], [HIGH, HIGH]),
        "point-in-a-gap": ([[0, 0], [2, 2]], [1, 1]),
    },
    sample=sample,
    largest=500,
    large={
        "before-all": lambda _: (spaced(LONGEST), [0, 1]),
        "swallows-most": lambda _: (spaced(LONGEST), [16, HIGH - 18]),
    },
    worst=lambda _, size: (spaced(size), [3, 13]),
    growth=[1 << power for power in range(2, 14)],
)
