"""Minimum Interval to Include Each Query: its promise and its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 10_000_000, 100_000


def validate(arguments: Arguments) -> str | None:
    intervals, _ = arguments
    if any(left > right for left, right in intervals):
        return "no interval may end before it starts"
    return None


def sample(dice: Dice, size: int) -> Arguments:
    low, high = dice.window(3 * size + 2, 1, HIGH)
    intervals = dice.intervals(size, low, high, 0, dice.pick((3, 8, None)))
    return intervals, dice.uniform(dice.integer(1, size + 2), low, high)


def no_shortcut(dice: Dice, size: int) -> Arguments:
    """Half the intervals are small and hold no query. The rest each hold a great many."""
    small = dice.intervals(size // 2, 1, 999)
    wide = [
        [left, left + dice.integer(400_000, 500_000)]
        for left in dice.uniform(size // 2, 1000, 500_000)
    ]
    return dice.shuffled(small + wide), dice.uniform(size, 1000, 999_999)


suite = Suite(
    edges={
        "one-point": ([[1, 1]], [1]),
        "on-and-beside-the-ends": ([[3, 5]], [2, 3, 5, 6]),
        "falling-queries": ([[1, 2], [4, 8]], [9, 6, 1]),
        "repeated-queries": ([[2, 4], [3, 3]], [3, 2, 3, 2]),
        "several-end-at-once": ([[1, 2], [1, 3], [1, 4], [1, 9]], [1, 7]),
        "begun-and-ended-between": ([[3, 4], [5, 6]], [1, 8]),
        "equal-sizes": ([[1, 3], [2, 4], [2, 4], [3, 5]], [3, 4, 5, 6]),
        "whole-line": ([[1, HIGH], [HIGH, HIGH]], [HIGH, 1, HIGH - 1]),
    },
    sample=sample,
    largest=500,
    small=[1, 2, 3, 4, 5, 6, 7, 8] * 4 + [12, 16, 24],
    large={
        "no-shortcut": lambda dice: no_shortcut(dice, LONGEST),
        "nested": lambda dice: (
            [[2000 * at + 1, HIGH - 2000 * at] for at in range(2000)],
            dice.uniform(2000, 1, HIGH),
        ),
    },
    worst=no_shortcut,
)
