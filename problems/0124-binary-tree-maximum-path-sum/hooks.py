"""Binary Tree Maximum Path Sum: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -1000, 1000, 30_000


def sample(dice: Dice, size: int) -> Arguments:
    values = dice.uniform(size, -9, 9) if dice.chance(0.6) else dice.array(size, LOW, HIGH)
    return (dice.tree(values),)


suite = Suite(
    edges={
        "zero": ([0],),
        "lowest": ([LOW],),
        "all-negative": ([-3, -1, -2],),
        "root-alone": ([5, -1, -2],),
        "left-arm-only": ([2, 3, -1],),
        "right-arm-only": ([2, -1, 3],),
        "no-fork": ([1, 1, 1, 5, 5],),
        "stops-above-a-leaf": ([1, 4, 4, -9, -9, -9, -9],),
        "crosses-a-loss": ([HIGH, -999, None, HIGH],),
        "turns-on-the-right": ([LOW, 1, 2, None, None, 3, 4],),
    },
    sample=sample,
    largest=500,
    large={
        "highest-path": lambda dice: (dice.tree([HIGH] * MOST, "path"),),
        "random": lambda dice: (dice.tree(dice.uniform(MOST // 3, LOW, HIGH), "random"),),
    },
    worst=lambda dice, size: (dice.tree([1] * size, "left"),),
    growth=[1 << power for power in range(3, 13)],
)
