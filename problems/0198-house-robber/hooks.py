"""House Robber: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 400, 100


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.array(size, 0, HIGH),)


suite = Suite(
    edges={
        "one-empty-house": ([0],),
        "one-house": ([HIGH],),
        "first-of-two": ([7, 2],),
        "second-of-two": ([2, 7],),
        "middle-of-three": ([2, 9, 3],),
        "skip-two": ([8, 1, 1, 8],),
        "skip-two-twice": ([9, 1, 2, 9, 2, 1, 9],),
        "only-the-last": ([0, 0, 0, 0, 1],),
    },
    sample=sample,
    largest=LONGEST,
    large={
        "mixed": lambda dice: (dice.uniform(LONGEST, 0, HIGH),),
        "all-full": lambda _: ([HIGH] * LONGEST,),
        "all-empty": lambda _: ([0] * LONGEST,),
    },
    worst=lambda _, size: (list(range(size)),),
    growth=(3, 5, 7, 10, 14, 19, 25, 35, 50, 70, LONGEST),
)
