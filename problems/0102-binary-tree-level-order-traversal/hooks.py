"""Binary Tree Level Order Traversal: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -1000, 1000, 2000


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.tree(dice.array(size, LOW, HIGH)),)


def deep_and_wide(_: Dice, size: int) -> Arguments:
    """A path, with a full tree at its end."""
    return ([0, *[0, None] * (size // 4), *[0] * (3 * size // 4 - 1)],)


suite = Suite(
    edges={
        "empty": ([],),
        "zero": ([0],),
        "full": ([1, 2, 3, 4, 5, 6, 7],),
        "far-apart": ([1, 2, 3, 4, None, None, 5],),
        "deeper-on-the-right": ([1, 2, 3, None, None, 4, 5, None, 6],),
        "like-sentinels": ([-1, 0, -1, LOW, HIGH],),
    },
    sample=sample,
    largest=300,
    large={
        "balanced": lambda dice: (dice.tree(dice.uniform(MOST, LOW, HIGH), "balanced"),),
        "random": lambda dice: (dice.tree(dice.uniform(MOST, LOW, HIGH), "random"),),
        "path": lambda dice: (dice.tree(dice.uniform(MOST, LOW, HIGH), "path"),),
    },
    worst=deep_and_wide,
    growth=(60, 120, 240, 480, 960, 1920),
)
