"""Subsets II: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -10, 10, 10


def sample(dice: Dice, size: int) -> Arguments:
    values = dice.distinct(dice.integer(1, size), LOW, HIGH)
    return ([dice.pick(values) for _ in range(size)],)


def all_different(dice: Dice, size: int) -> Arguments:
    return (dice.distinct(size, LOW, HIGH),)


suite = Suite(
    edges={
        "zero": ([0],),
        "minus-one": ([-1],),
        "repeat-apart": ([2, 1, 2],),
        "two-pairs": ([3, -3, 3, -3],),
        "both-ends": ([HIGH, LOW, HIGH, LOW],),
        "same-digits": ([-1, 0, -10],),
        "same-sums": ([1, 2, 3, 0],),
        "all-equal": ([0] * LONGEST,),
        "one-odd-out": ([5, 5, 5, 5, 1, 5, 5, 5, 5, 5],),
    },
    sample=sample,
    largest=LONGEST,
    small=[1, 2, 3, 4, 5, 6] * 4 + [7],
    large={
        "all-different": lambda dice: all_different(dice, LONGEST),
        "five-pairs": lambda dice: (dice.shuffled([LOW, -1, 0, 1, HIGH] * 2),),
    },
    worst=all_different,
    growth=(3, 5, 7, LONGEST),
)
