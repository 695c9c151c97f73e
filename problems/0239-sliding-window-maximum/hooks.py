"""Sliding Window Maximum: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -10_000, 10_000, 100_000


def sample(dice: Dice, size: int) -> Arguments:
    widest = size if dice.chance(0.3) else size // 2 + 1
    return dice.array(size, LOW, HIGH), dice.integer(1, widest)


def falling_then_rising(_: Dice, size: int) -> Arguments:
    """The first half fills a deque, and the second makes a heap work hardest."""
    return [abs(index - size // 2) for index in range(size)], size // 2


suite = Suite(
    edges={
        "one": ([0], 1),
        "width-one": ([3, -1, 2], 1),
        "whole-array": ([2, 7, 4], 3),
        "all-negative": ([-4, -2, -7, -5], 2),
        "rising": ([1, 2, 3, 4, 5], 3),
        "falling": ([5, 4, 3, 2, 1], 3),
        "maximum-twice": ([5, 5, 1, 0, 0], 3),
        "several-expire": ([8, 7, 9, 1, 2, 3, 0], 3),
        "both-ends": ([LOW, LOW, HIGH, LOW, LOW], 2),
    },
    sample=sample,
    largest=1000,
    large={
        "long-fall": lambda _: ([HIGH - index // 5 for index in range(LONGEST)], LONGEST // 2),
        "random": lambda dice: (dice.uniform(LONGEST, LOW, HIGH), 40_000),
        "narrow": lambda dice: (dice.uniform(5000, LOW, HIGH), 7),
    },
    worst=falling_then_rising,
)
