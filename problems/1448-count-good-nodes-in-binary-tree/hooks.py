"""Count Good Nodes in Binary Tree: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -10_000, 10_000, 100_000


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.tree(dice.array(size, LOW, HIGH)),)


def level_path(dice: Dice, size: int) -> Arguments:
    """Every node is good, so no scan of the ancestors ends early."""
    return (dice.tree([0] * size, "right"),)


def comb(_: Dice, size: int) -> Arguments:
    """A path to the right, with a leaf on the left of each node."""
    return ([0, 0, 0, *[None, None, 0, 0] * (size // 2 - 1)],)


suite = Suite(
    edges={
        "lowest": ([LOW],),
        "all-negative": ([-3, -1, -5],),
        "highest-root": ([HIGH, HIGH - 1, HIGH],),
        "beats-only-its-parent": ([5, 1, None, 3],),
        "beats-only-the-root": ([1, None, 5, None, 3],),
        "large-left-sibling": ([1, 9, 2],),
        "large-right-sibling": ([1, 2, 9],),
        "equals-its-grandparent": ([2, None, 1, 2],),
    },
    sample=sample,
    largest=500,
    large={
        "level-path": lambda dice: level_path(dice, MOST),
        "random": lambda dice: (dice.tree(dice.uniform(MOST // 10, LOW, HIGH), "random"),),
    },
    worst=comb,
)
