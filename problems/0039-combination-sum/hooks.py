"""Combination Sum: its promise and its cases."""

from collections.abc import Sequence

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST, MOST_WAYS = 2, 40, 30, 149


def count_ways(candidates: Sequence[int], target: int) -> int:
    ways = [1] + [0] * target
    for candidate in candidates:
        for total in range(candidate, target + 1):
            ways[total] += ways[total - candidate]
    return ways[target]


def validate(arguments: Arguments) -> str | None:
    ways = count_ways(*arguments)
    return f"there are {ways} ways, and there must be fewer than 150" if ways > MOST_WAYS else None


def sample(dice: Dice, size: int) -> Arguments:
    highest = min(HIGH, dice.pick((size + 3, 2 * size + 6, 4 * size + 12)))
    candidates = dice.distinct(size, LOW, highest)
    target = dice.integer(min(candidates) - 1, min(HIGH, 2 * highest))
    while count_ways(candidates, target) > min(MOST_WAYS, 5 * size):
        target -= 1
    return candidates, target


def only_dead_ends(dice: Dice, size: int) -> Arguments:
    """Even numbers and an odd target: the promise of few ways does not bound this search."""
    return dice.shuffled(range(LOW, size + 2, 2)), size


suite = Suite(
    edges={
        "smallest": ([LOW], 1),
        "the-target-itself": ([7], 7),
        "largest-alone": ([HIGH], HIGH),
        "all-too-large": ([9, HIGH, 8], 7),
        "longest-way": ([LOW], HIGH),
        "one-short": ([LOW], HIGH - 1),
        "large-first": ([9, 2, 3], 7),
        "greedy-fails": ([5, 3], 9),
        "falling": ([8, 6, 4, 2], 8),
        "each-once": ([11, 17, 7], 35),
    },
    sample=sample,
    largest=LONGEST,
    large={
        "most-candidates": lambda dice: (dice.shuffled(range(8, 38)), HIGH),
        "answer-last": lambda _: (list(range(HIGH, HIGH - LONGEST, -1)), 11),
        "long-ways": lambda _: ([7, 2, 3, 13], HIGH),
        "dead-ends": lambda dice: only_dead_ends(dice, HIGH - 1),
    },
    worst=only_dead_ends,
    growth=(9, 13, 21, 35),
)
