"""Trapping Rain Water: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 100_000, 20_000


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.uniform(size + 2, 0, dice.pick((2, 5, 10, 100, HIGH))),)


def valley(_: Dice) -> Arguments:
    slope = list(range(0, HIGH, 2 * HIGH // LONGEST))
    return (slope[::-1] + slope,)


suite = Suite(
    edges={
        "one": ([7],),
        "two": ([2, 0],),
        "flat": ([0, 0, 0],),
        "rising": ([1, 2, 3, 4],),
        "falling": ([4, 3, 2, 1],),
        "equal-walls": ([2, 0, 2],),
        "left-is-lower": ([2, 0, 5],),
        "right-is-lower": ([5, 0, 2],),
        "drowned-peak": ([5, 1, 3, 1, 4],),
        "three-equal-peaks": ([3, 0, 3, 1, 3],),
        "flat-floor-and-rim": ([4, 4, 1, 1, 4, 4],),
        "deepest": ([HIGH, 0, HIGH],),
    },
    sample=sample,
    largest=1000,
    large={
        "most-water": lambda _: ([HIGH, *[0] * (LONGEST - 2), HIGH],),
        "valley": valley,
        "random": lambda dice: (dice.uniform(LONGEST, 0, HIGH),),
    },
    worst=lambda dice, size: (dice.uniform(size, 0, HIGH),),
)
