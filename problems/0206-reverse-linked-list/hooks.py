"""Reverse Linked List: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -5000, 5000, 5000


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.array(size, LOW, HIGH),)


suite = Suite(
    edges={
        "empty": ([],),
        "one": ([0],),
        "two-equal": ([5, 5],),
        "equal-ends": ([1, 2, 3, 1],),
        "palindrome": ([1, 2, 1],),
        "zero-and-minus-one": ([3, 0, -1, 8, 0],),
        "both-ends": ([LOW, 0, HIGH],),
    },
    sample=sample,
    largest=500,
    large={
        "longest": lambda dice: (dice.uniform(LONGEST, LOW, HIGH),),
        "extremes": lambda dice: ([dice.pick((LOW, HIGH)) for _ in range(LONGEST)],),
    },
    growth=[1 << power for power in range(2, 13)],
)
