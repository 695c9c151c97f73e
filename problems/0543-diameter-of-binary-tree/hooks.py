"""Diameter of Binary Tree: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -100, 100, 10_000


def sample(dice: Dice, size: int) -> Arguments:
    """Often a tree hung below a short stem, so that the longest path avoids the root."""
    stem: list[int | None] = []
    tree = dice.tree(dice.array(size, LOW, HIGH))
    if dice.chance(0.4):
        stem = dice.pick(([0, tree[0], None], [0, None, tree[0]]))
        tree = tree[1:]
    return (stem + tree,)


suite = Suite(
    edges={
        "left-child": ([0, 0],),
        "right-child": ([LOW, None, HIGH],),
        "full": ([1, 2, 3, 4, 5, 6, 7],),
        "turns-on-the-left": ([1, 2, None, 3, 4, 5, None, None, 6],),
        "turns-on-the-right": ([1, None, 2, 3, 4, 5, None, None, 6],),
        "turns-two-levels-down": ([1, 2, None, 3, None, *[4] * 14],),
        "inner-arms": ([1, 2, 3, None, 4, 5],),
    },
    sample=sample,
    largest=500,
    large={
        "random": lambda dice: (dice.tree(dice.uniform(MOST, LOW, HIGH), "random"),),
        "balanced": lambda dice: (dice.tree([0] * MOST, "balanced"),),
        "path": lambda dice: (dice.tree([0] * (MOST // 4), "path"),),
    },
    worst=lambda dice, size: (dice.tree([0] * size, "left"),),
    growth=[1 << power for power in range(3, 12)],
)
