"""Permutations II: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -10, 10, 8


def sample(dice: Dice, size: int) -> Arguments:
    values = dice.distinct(dice.integer(min(2, size), size), LOW, HIGH)
    return ([dice.pick(values) for _ in range(size)],)


def all_different(dice: Dice, size: int) -> Arguments:
    return (dice.distinct(size, LOW, HIGH),)


suite = Suite(
    edges={
        "zero": ([0],),
        "minus-one": ([-1],),
        "repeat-apart": ([2, 1, 2],),
        "falling": ([3, 2, 1],),
        "both-ends": ([HIGH, LOW, HIGH, LOW],),
        "same-digits": ([1, 0, 10],),
        "two-singles-and-a-pair": ([0, 1, 2, 2],),
        "three-and-two": ([0, 1, 0, 0, 1],),
        "all-equal": ([LOW] * LONGEST,),
        "one-odd-out": ([4, 4, 4, -4, 4, 4, 4, 4],),
    },
    sample=sample,
    largest=LONGEST,
    small=[1, 2, 3, 4, 4, 5] * 4 + [6],
    large={
        "four-pairs": lambda dice: (dice.shuffled([LOW, -1, 0, HIGH] * 2),),
        "mixed-repeats": lambda dice: (dice.shuffled([-3, 0, 1, 1, 1, 6, 9, 9]),),
        "all-different": lambda dice: all_different(dice, LONGEST),
    },
    worst=all_different,
    growth=range(1, LONGEST + 1),
)
