"""House Robber II: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 1000, 100


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.array(size, 0, HIGH),)


suite = Suite(
    edges={
        "one-empty-house": ([0],),
        "one-house": ([HIGH],),
        "first-of-two": ([7, 2],),
        "second-of-two": ([2, 7],),
        "first-of-three": ([9, 2, 3],),
        "last-of-three": ([3, 2, 9],),
        "rich-ends": ([8, 1, 1, 8],),
        "neither-end": ([1, 9, 1, 9, 1],),
        "poorer-end-is-taken": ([4, 1, 9, 1, 2, 5],),
        "poorer-last-is-taken": ([5, 9, 1, 4],),
        "skip-two": ([9, 1, 2, 9, 2, 1],),
    },
    sample=sample,
    largest=LONGEST,
    large={
        "mixed": lambda dice: (dice.uniform(LONGEST, 0, HIGH),),
        "odd-and-all-full": lambda _: ([HIGH] * (LONGEST - 1),),
        "all-empty": lambda _: ([0] * LONGEST,),
    },
    worst=lambda _, size: (list(range(size)),),
    growth=(3, 5, 7, 10, 14, 19, 25, 35, 50, 70, LONGEST),
)
