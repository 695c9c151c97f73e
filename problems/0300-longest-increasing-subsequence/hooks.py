"""Longest Increasing Subsequence: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -10_000, 10_000, 2500


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.array(size, LOW, HIGH),)


def rising(_: Dice, size: int) -> Arguments:
    return (list(range(LOW, LOW + size)),)


suite = Suite(
    edges={
        "one": ([0],),
        "all-equal": ([3, 3, 3],),
        "both-ends": ([LOW, HIGH],),
        "both-ends-falling": ([HIGH, LOW],),
        "negatives": ([-3, -2, -1, 0],),
        "ends-before-the-last": ([1, 2, 3, 0],),
        "starts-after-the-first": ([9, 1, 2, 3],),
        "repeats-inside": ([1, 2, 1, 2, 2, 3],),
        "later-run-overtakes": ([5, 6, 7, 1, 2, 3, 4],),
        "nearest-smaller-is-not-best": ([2, 3, 4, 1, 5],),
    },
    sample=sample,
    largest=500,
    large={
        "rising": lambda dice: rising(dice, LONGEST),
        "falling": lambda _: (list(range(HIGH, HIGH - LONGEST, -1)),),
        "mixed": lambda dice: (dice.uniform(LONGEST, LOW, HIGH),),
        "drifting-up": lambda dice: ([at // 4 + dice.integer(-9, 9) for at in range(LONGEST)],),
    },
    worst=rising,
    growth=(3, 4, 6, 8, 11, 16, 32, 64, 128, 256, 512, 1024, 2048),
)
