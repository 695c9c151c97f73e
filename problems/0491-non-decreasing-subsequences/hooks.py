"""Non-decreasing Subsequences: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -100, 100, 15


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.array(size, LOW, HIGH),)


suite = Suite(
    edges={
        "one": ([4],),
        "equal-pair": ([0, 0],),
        "both-ends-twice": ([LOW, HIGH, LOW, HIGH],),
        "repeat-after-a-gap": ([1, 5, 2, 5],),
        "repeat-after-a-smaller-number": ([4, 1, 4, 4],),
        "negatives": ([-3, -1, -2, -1, 0],),
        "opposites": ([-7, 7, -7, 7],),
        "same-digits": ([1, 2, 12, 3, 23],),
        "a-hundred-apart": ([LOW, 0, HIGH, -1, 99],),
        "all-equal": ([HIGH] * LONGEST,),
        "falling": (list(range(7, -8, -1)),),
    },
    sample=sample,
    largest=LONGEST,
    small=[2, 3, 4, 5, 6, 7] * 4 + [8, 9, 10],
    large={
        "rising": lambda _: (list(range(-5, 10)),),
        "rising-then-repeats": lambda _: ([LOW, *range(1, 9), HIGH, 1, 1, LOW, 1, HIGH],),
        "few-values": lambda dice: (dice.uniform(LONGEST, -2, 2),),
    },
    worst=lambda _, size: (list(range(size)),),
    growth=range(1, LONGEST + 1),
)
