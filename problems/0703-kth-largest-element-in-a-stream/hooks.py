"""Kth Largest Element in a Stream: its cases."""

from collections.abc import Sequence

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -10_000, 10_000, 10_000


def stream(k: int, nums: Sequence[int], added: Sequence[int]) -> Arguments:
    return ["KthLargest", *["add"] * len(added)], [[k, list(nums)], *([val] for val in added)]


def sample(dice: Dice, size: int) -> Arguments:
    start = dice.integer(0, size)
    scores = dice.array(start + size, LOW, HIGH)
    return stream(dice.integer(1, start + 1), scores[:start], scores[start:])


def scattered(dice: Dice, size: int) -> Arguments:
    return stream(size // 2, dice.uniform(size, LOW, HIGH), dice.uniform(size, LOW, HIGH))


def rising(_: Dice, size: int) -> Arguments:
    return stream(size // 2, range(-size, 0), range(size))


suite = Suite(
    edges={
        "starts-empty": stream(1, [], [-3, -4, 0]),
        "one-short-then-smaller": stream(2, [5], [1, 0, 7]),
        "one-short-then-larger": stream(3, [-2, -1], [4, -9, 5]),
        "more-than-k-at-the-start": stream(1, [1, 4, 2, 3], [0, 5]),
        "equal-scores": stream(2, [7, 3], [7, 7, 8, 8]),
        "both-ends": stream(2, [LOW], [LOW, HIGH, HIGH]),
    },
    sample=sample,
    largest=300,
    small=[1, 2, 3, 4, 5, 6, 7, 8] * 4 + [16, 30],
    large={
        "scattered": lambda dice: scattered(dice, MOST),
        "largest-k": lambda dice: stream(MOST + 1, range(MOST), dice.uniform(100, LOW, HIGH)),
    },
    worst=rising,
    growth=[1 << power for power in range(2, 14)],
)
