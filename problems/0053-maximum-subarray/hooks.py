"""Maximum Subarray: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = -10_000, 10_000, 100_000


def sample(dice: Dice, size: int) -> Arguments:
    reach = dice.pick((2, 9, 9, 100, HIGH))
    highest = -1 if dice.chance(0.15) else reach
    return (dice.uniform(size, -reach, highest),)


suite = Suite(
    edges={
        "zero": ([0],),
        "smallest": ([LOW],),
        "largest": ([HIGH],),
        "all-negative": ([-8, -3, -6],),
        "least-bad-first": ([-2, -5, -4],),
        "least-bad-last": ([LOW, LOW, LOW + 1],),
        "zero-among-negatives": ([-4, 0, -1],),
        "first-alone": ([9, -10, 3, 4],),
        "last-alone": ([3, 4, -10, 9],),
        "whole-array": ([5, -4, 5, -4, 5],),
        "dip-to-zero": ([3, -3, 4],),
        "dip-to-one": ([3, -2, 4],),
        "dip-to-minus-one": ([3, -4, 4],),
        "two-losses-in-a-row": ([8, -3, -3, 8],),
        "lowest-prefix-comes-last": ([1, 6, -20, 2],),
    },
    sample=sample,
    largest=1000,
    large={
        "mixed": lambda dice: (dice.uniform(LONGEST, -99, 99),),
        "all-largest": lambda _: ([HIGH] * LONGEST,),
        "deep-losses": lambda dice: (dice.uniform(LONGEST // 10, LOW, LOW + 999),),
    },
    worst=lambda dice, size: (dice.uniform(size, 1, 99),),
)
