"""Invert Binary Tree: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -100, 100, 100


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.tree(dice.array(size, LOW, HIGH)),)


suite = Suite(
    edges={
        "empty": ([],),
        "one": ([0],),
        "left-child": ([1, 2],),
        "right-child": ([1, None, 2],),
        "zigzag": ([1, 2, None, None, 3, 4],),
        "symmetric": ([1, 2, 2, 3, 4, 4, 3],),
        "equal-children-differ-below": ([1, 2, 2, 3, None, 4],),
        "both-ends": ([-1, LOW, HIGH],),
    },
    sample=sample,
    largest=MOST,
    large={
        "balanced": lambda dice: (dice.tree(dice.uniform(MOST, LOW, HIGH), "balanced"),),
        "path": lambda dice: (dice.tree(dice.uniform(MOST, LOW, HIGH), "path"),),
    },
    worst=lambda dice, size: (dice.tree(range(size), "left"),),
    growth=(3, 6, 12, 24, 48, 96),
)
