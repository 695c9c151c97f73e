"""Find Median from Data Stream: its cases."""

from collections.abc import Iterable

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST_CALLS = -100_000, 100_000, 50_000


def asking_after_each(numbers: Iterable[int]) -> Arguments:
    arguments = [each for number in numbers for each in ([number], [])]
    return ["MedianFinder", *["addNum", "findMedian"] * (len(arguments) // 2)], [[], *arguments]


def sample(dice: Dice, size: int) -> Arguments:
    names, arguments = ["MedianFinder"], [list[int]()]
    for number in dice.array(size, LOW, HIGH):
        questions = dice.pick((0, 1, 1, 2))
        names += ["addNum", *["findMedian"] * questions]
        arguments += [[number], *[[]] * questions]
    return [*names, "findMedian"], [*arguments, []]


def scattered(dice: Dice, size: int) -> Arguments:
    return asking_after_each(dice.uniform(size // 2, LOW, HIGH))


def falling(_: Dice, size: int) -> Arguments:
    return asking_after_each(range(size // 2, 0, -1))


suite = Suite(
    edges={
        "zero": asking_after_each([0]),
        "a-half": asking_after_each([1, 2]),
        "a-negative-half": asking_after_each([-1, -2]),
        "both-ends": asking_after_each([HIGH, LOW, LOW, HIGH, HIGH]),
        "rising": asking_after_each([1, 2, 3, 4, 5]),
        "falling": asking_after_each([5, 4, 3, 2, 1]),
        "closing-in": asking_after_each([0, 9, 1, 8, 3, 4]),
        "repeats": asking_after_each([2, 2, 2, 7, 7, 7, 7]),
    },
    sample=sample,
    largest=300,
    small=[1, 2, 3, 4, 5, 6, 7, 8] * 3 + [12, 20],
    large={
        "scattered": lambda dice: scattered(dice, MOST_CALLS),
        "long-fall": lambda dice: falling(dice, MOST_CALLS // 10),
    },
    worst=falling,
)
