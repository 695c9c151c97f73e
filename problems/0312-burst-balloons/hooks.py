"""Burst Balloons: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, LONGEST = 100, 300


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.array(size, 0, HIGH) if dice.chance(0.5) else dice.uniform(size, 1, 9),)


suite = Suite(
    edges={
        "one-zero": ([0],),
        "one-highest": ([HIGH],),
        "ones": ([1, 1, 1],),
        "first-goes-last": ([9, 2],),
        "last-goes-last": ([2, 9],),
        "middle-goes-last": ([1, 9, 1],),
        "zero-between": ([4, 0, 5],),
        "zeros-at-the-ends": ([0, 6, 7, 0],),
        "valley": ([8, 3, 1, 4, 9],),
        "peak": ([2, 5, 9, 6, 3],),
    },
    sample=sample,
    largest=80,
    large={
        "mixed": lambda dice: (dice.uniform(LONGEST, 0, HIGH),),
        "all-highest": lambda _: ([HIGH] * 60,),
        "all-zeros": lambda _: ([0] * 60,),
    },
    worst=lambda _, size: ([2] * size,),
    growth=(2, 3, 4, 6, 8, 11, 16, 25, 40, 64, 100, 160),
)
