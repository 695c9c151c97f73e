"""Serialize and Deserialize Binary Tree: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -1000, 1000, 10_000


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.tree(dice.array(size, LOW, HIGH)),)


suite = Suite(
    edges={
        "zero": ([0],),
        "minus-one": ([-1],),
        "both-ends": ([0, LOW, HIGH],),
        "equal-on-the-left": ([1, 1],),
        "equal-on-the-right": ([1, None, 1],),
        "zigzag": ([1, 2, None, None, 3, 4],),
        "digits-run-together": ([1, 11, 111, None, 1],),
        "codes-of-separators": ([ord(each) for each in " ,#N()\n"],),
    },
    sample=sample,
    largest=500,
    large={
        "every-value": lambda dice: (dice.tree(dice.shuffled(range(LOW, HIGH + 1)), "balanced"),),
        "random": lambda dice: (dice.tree(dice.uniform(MOST, LOW, HIGH), "random"),),
        "path": lambda dice: (dice.tree(dice.uniform(MOST // 4, LOW, HIGH), "path"),),
    },
    worst=lambda dice, size: (dice.tree([LOW] * size, "left"),),
    growth=[1 << power for power in range(4, 14)],
)
