"""Largest Rectangle in Histogram: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 10_000, 100_000


def sample(dice: Dice, size: int) -> Arguments:
    tallest = dice.pick((3, 6, 20, HIGH))
    return (dice.uniform(size, dice.pick((0, 1, tallest // 3)), tallest),)


def rising(_: Dice, size: int) -> Arguments:
    return ([1 + bar * HIGH // size for bar in range(size)],)


suite = Suite(
    edges={
        "zero": ([0],),
        "one": ([HIGH],),
        "all-equal": ([3, 3, 3],),
        "rising": ([1, 2, 3, 4, 5],),
        "falling": ([5, 4, 3, 2, 1],),
        "valley": ([2, 1, 2],),
        "split-by-zero": ([2, 2, 0, 3, 2],),
        "low-and-wide": ([1, 1, 4, 1, 1],),
        "reaches-back-over-taller": ([1, 5, 6, 4, 4, 0],),
        "best-is-first": ([9, 0, 1, 2, 1],),
    },
    sample=sample,
    largest=1000,
    large={
        "largest-area": lambda _: ([HIGH] * LONGEST,),
        "long-rise": lambda dice: rising(dice, LONGEST),
        "random": lambda dice: (dice.uniform(LONGEST // 10, 0, HIGH),),
    },
    worst=rising,
    growth=[1 << power for power in range(2, 14)],
)
