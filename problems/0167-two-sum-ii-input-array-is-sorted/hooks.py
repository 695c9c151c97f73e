"""Two Sum II: its promise and its cases."""

from collections import Counter

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -1000, 1000, 30_000


def validate(arguments: Arguments) -> str | None:
    numbers, target = arguments
    earlier: Counter[int] = Counter()
    pairs = 0
    for number in numbers:
        pairs += earlier[target - number]
        earlier[number] += 1
    return None if pairs == 1 else f"exactly one pair must add up to target, and {pairs} do"


def sample(dice: Dice, size: int) -> Arguments:
    reach = min(dice.pick((size + 1, 3 * size, HIGH)), HIGH // 2)
    numbers = dice.uniform(2, -reach, reach)
    if dice.chance(0.15):
        numbers[1] = numbers[0]
    target, present = sum(numbers), set(numbers)
    for number in dice.uniform(2 * size, -reach, reach):
        if len(numbers) <= size and target - number not in present:
            numbers.append(number)
            present.add(number)
    return sorted(numbers), target


def pair_comes_last(dice: Dice, size: int) -> Arguments:
    return [*sorted(dice.uniform(size - 2, LOW, 400)), 499, 501], HIGH


suite = Suite(
    edges={
        "two": ([-1, 0], -1),
        "equal-halves": ([1, 4, 4, 9], 8),
        "zeros": ([0, 0, 3, 4], 0),
        "first-two": ([1, 2, 5, 9], 3),
        "last-two": ([1, 2, 5, 9], 14),
        "above-the-target": ([-7, 1, 9], 2),
        "all-negative": ([-9, -6, -4, -1], -13),
        "repeated-bystanders": ([1, 1, 1, 3, 6, 9, 9], 9),
        "both-ends": ([LOW, 3, HIGH], 0),
        "smallest-target": ([LOW, -1, 0, HIGH], LOW),
        "largest-target": ([LOW, 0, 1, HIGH], HIGH),
    },
    sample=sample,
    largest=500,
    large={
        "pair-comes-last": lambda dice: pair_comes_last(dice, LONGEST),
        "pair-in-the-middle": lambda _: ([LOW] * 14_999 + [2, 3] + [HIGH] * 14_999, 5),
    },
    worst=pair_comes_last,
    growth=[1 << power for power in range(2, 15)],
)
