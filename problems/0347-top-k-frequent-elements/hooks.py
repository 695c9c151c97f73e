"""Top K Frequent Elements: its promise and its cases."""

from collections import Counter

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -10_000, 10_000, 100_000


def clean_cuts(nums: list[int]) -> list[int]:
    """Each k that does not separate two values with the same count."""
    counts = [*sorted(Counter(nums).values(), reverse=True), 0]
    return [k for k in range(1, len(counts)) if counts[k - 1] > counts[k]]


def validate(arguments: Arguments) -> str | None:
    nums, k = arguments
    if k > len(set(nums)):
        return "k is more than the number of different values"
    return None if k in clean_cuts(nums) else "values tie for place k, so the answer is not unique"


def sample(dice: Dice, size: int) -> Arguments:
    kinds = dice.integer(size // 4 + 1, size // 2 + 1)
    bounds = (LOW, HIGH) if dice.chance(0.2) else dice.window(2 * kinds, LOW, HIGH)
    values = dice.distinct(kinds, *bounds)
    counts = dice.split(size, kinds)
    nums = [value for value, count in zip(values, counts, strict=True) for _ in range(count)]
    cuts = clean_cuts(nums)
    return dice.shuffled(nums), dice.pick(cuts if dice.chance(0.2) else cuts[:-1] or cuts)


def half_are_wanted(dice: Dice, size: int) -> Arguments:
    k = size // 3
    values = dice.distinct(size - k, LOW, HIGH)
    return dice.shuffled(values + values[:k]), k


def every_value(dice: Dice) -> Arguments:
    values = dice.shuffled(range(LOW, HIGH + 1))
    k = 500
    return dice.shuffled((values * 4 + values[:k] * 40)[:LONGEST]), k


suite = Suite(
    edges={
        "one": ([0], 1),
        "all-equal": ([-1, -1, -1], 1),
        "all-wanted": ([3, 1, 2], 3),
        "tie-inside": ([4, 6, 4, 6, 5], 2),
        "both-ends": ([HIGH, LOW, 0, LOW, HIGH], 2),
        "opposites": ([3, -3, -3, 2, 2, -3, 3, 2, 2], 1),
        "commonest-last": ([1, 2, 2, 3, 3, 3], 1),
        "commonest-scattered": ([0, 1, 1, 0, 2, 2, 0], 1),
    },
    sample=sample,
    largest=1000,
    large={
        "every-value": every_value,
        "large-k": lambda dice: half_are_wanted(dice, 4500),
        "huge-counts": lambda _: ([1] * 66_000 + [0] * 33_000 + [2] * 1000, 2),
    },
    worst=half_are_wanted,
    growth=[3 << power for power in range(1, 14)],
)
