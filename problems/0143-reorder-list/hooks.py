"""Reorder List: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = 1, 1000, 50_000


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.array(size, LOW, HIGH),)


suite = Suite(
    edges={
        "one": ([1],),
        "two": ([2, 1],),
        "three": ([1, 2, 3],),
        "five": ([5, 4, 3, 2, 1],),
        "six": ([1, 2, 3, 4, 5, 6],),
        "all-equal": ([7, 7, 7, 7],),
        "palindrome": ([1, 2, 3, 2, 1],),
        "both-ends": ([HIGH, HIGH, LOW, LOW],),
    },
    sample=sample,
    largest=500,
    large={
        "longest": lambda dice: (dice.uniform(LONGEST, LOW, HIGH),),
        "odd-extremes": lambda _: ([LOW] * 2500 + [HIGH] * 2501,),
    },
)
