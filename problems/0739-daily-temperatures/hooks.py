"""Daily Temperatures: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, LONGEST = 30, 100, 100_000


def sample(dice: Dice, size: int) -> Arguments:
    spread = dice.pick((2, 5, 20, HIGH - LOW))
    coldest = dice.integer(LOW, HIGH - spread)
    return (dice.uniform(size, coldest, coldest + spread),)


def warm_day_last(_: Dice, size: int) -> Arguments:
    return ([HIGH - 1] * (size - 1) + [HIGH],)


suite = Suite(
    edges={
        "one": ([LOW],),
        "all-equal": ([50, 50, 50],),
        "equal-then-warmer": ([50, 50, 51],),
        "rising": ([30, 40, 50, 60],),
        "last-answers-all": ([70, 60, 50, 40, 71],),
        "both-ends": ([HIGH, LOW, HIGH, HIGH - 1, HIGH],),
        "nearest-not-warmest": ([40, 41, 90],),
        "nearest-not-closest": ([40, 90, 41],),
        "reading-returns": ([45, 40, 45, 40, 50],),
    },
    sample=sample,
    largest=1000,
    large={
        "warm-day-last": lambda dice: warm_day_last(dice, LONGEST),
        "cooling": lambda _: ([HIGH - day * 71 // LONGEST for day in range(LONGEST)],),
        "random": lambda dice: (dice.uniform(10_000, LOW, HIGH),),
    },
    worst=warm_day_last,
)
