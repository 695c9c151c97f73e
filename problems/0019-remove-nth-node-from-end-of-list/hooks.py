"""Remove Nth Node From End of List: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = 0, 100, 30


def sample(dice: Dice, size: int) -> Arguments:
    return dice.array(size, LOW, HIGH), dice.integer(1, size)


suite = Suite(
    edges={
        "only-node": ([5], 1),
        "first-of-two": ([1, 2], 2),
        "last-of-two": ([1, 2], 1),
        "first-of-many": ([4, 3, 2, 1], 4),
        "middle": ([1, 2, 3], 2),
        "value-comes-earlier": ([7, 1, 7, 2], 2),
        "value-comes-later": ([1, 7, 2, 7], 3),
        "both-ends": ([LOW, HIGH, LOW, HIGH], 2),
    },
    sample=sample,
    largest=LONGEST,
    large={
        "first": lambda dice: (dice.distinct(LONGEST, LOW, HIGH), LONGEST),
        "halfway": lambda dice: (dice.distinct(LONGEST, LOW, HIGH), LONGEST // 2),
        "last": lambda _: ([LOW, HIGH] * (LONGEST // 2), 1),
    },
    worst=lambda _, size: (list(range(size)), 1),
    growth=[2, 4, 8, 16, LONGEST],
)
