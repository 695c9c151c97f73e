"""Min Cost Climbing Stairs: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 999, 1000


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.array(max(2, size), 0, HIGH),)


suite = Suite(
    edges={
        "two-free": ([0, 0],),
        "first-of-two": ([1, HIGH],),
        "second-of-two": ([HIGH, 1],),
        "middle-only": ([4, 5, 4],),
        "both-ends": ([1, 9, 1],),
        "ends-on-the-last": ([9, 1, 9, 1],),
        "free-stair-misleads": ([0, 1, 2, 2],),
        "single-stride-needed": ([1, 9, 1, 1, 9, 1],),
    },
    sample=sample,
    largest=LONGEST,
    large={
        "mixed": lambda dice: (dice.uniform(LONGEST, 0, HIGH),),
        "all-dearest": lambda _: ([HIGH] * LONGEST,),
        "all-free": lambda _: ([0] * LONGEST,),
    },
    worst=lambda _, size: ([1] * size,),
    growth=(3, 5, 7, 10, 14, 19, 25, 60, 125, 250, 500, LONGEST),
)
