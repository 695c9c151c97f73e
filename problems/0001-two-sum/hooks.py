"""Two Sum: its promise and its cases."""

from collections import Counter

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -(10**9), 10**9, 10_000


def validate(arguments: Arguments) -> str | None:
    nums, target = arguments
    earlier: Counter[int] = Counter()
    pairs = 0
    for number in nums:
        pairs += earlier[target - number]
        earlier[number] += 1
    return None if pairs == 1 else f"exactly one pair must add up to target, and {pairs} do"


def bystanders(numbers: list[int], pair: list[int]) -> list[int]:
    """The numbers, less those that would make a second pair with that sum."""
    kept, present = [], set(pair)
    for number in numbers:
        if sum(pair) - number not in present:
            kept.append(number)
            present.add(number)
    return kept


def sample(dice: Dice, size: int) -> Arguments:
    reach = dice.pick((size + 1, 3 * size, HIGH // 2))
    pair = dice.uniform(2, -reach, reach)
    if dice.chance(0.15):
        pair[1] = pair[0]
    others = bystanders(dice.uniform(2 * size, -reach, reach), pair)
    return dice.shuffled(pair + others[: size - 1]), sum(pair)


def pair_comes_last(dice: Dice, size: int) -> Arguments:
    """The pair lies in the middle by value, so that no approach meets it early."""
    pair = [1, 2]
    others = [2 * half for half in dice.distinct(size - 2, LOW // 2, HIGH // 2)]
    return others + pair, sum(pair)


suite = Suite(
    edges={
        "two": ([5, -2], 3),
        "equal-halves": ([4, 1, 4], 8),
        "half-only-once": ([5, 3, 7], 10),
        "zeros": ([0, 6, 2, 0], 0),
        "negative-target": ([-1, -7, -3, -20], -10),
        "above-the-target": ([2, 15, 1, -6], 9),
        "first-two": ([9, 1, 5, 7], 10),
        "repeated-bystanders": ([1, 1, 1, 6, 1, 3], 9),
        "both-ends": ([HIGH, 3, LOW], 0),
        "largest-target": ([LOW, HIGH, HIGH - 1, 0], HIGH),
        "smallest-target": ([HIGH, LOW, LOW + 1, 0], LOW),
    },
    sample=sample,
    largest=500,
    large={
        "pair-comes-last": lambda dice: pair_comes_last(dice, LONGEST),
        "first-and-last": lambda _: ([LOW, *range(1, LONGEST - 1), HIGH], 0),
        "one-value-between": lambda _: ([1] * 5000 + [7, 7] + [1] * 4998, 14),
    },
    worst=pair_comes_last,
    growth=[1 << power for power in range(2, 14)],
)
