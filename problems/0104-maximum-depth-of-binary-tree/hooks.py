"""Maximum Depth of Binary Tree: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -100, 100, 10_000


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.tree(dice.array(size, LOW, HIGH)),)


def deep_and_wide(_: Dice, size: int) -> Arguments:
    """A path, with a full tree at its end."""
    return ([0, *[0, None] * (size // 2), *[0] * (size // 2 - 1)],)


suite = Suite(
    edges={
        "empty": ([],),
        "zero": ([0],),
        "left-child": ([0, 0],),
        "right-child": ([-1, None, -1],),
        "full": ([1, 2, 3, 4, 5, 6, 7],),
        "deepest-in-the-middle": ([1, 2, 3, None, 4, None, None, 5],),
        "deepest-on-the-right": ([0, LOW, HIGH, None, None, 4, 5, None, None, None, 6],),
    },
    sample=sample,
    largest=500,
    large={
        "random": lambda dice: (dice.tree(dice.uniform(MOST, LOW, HIGH), "random"),),
        "path": lambda dice: (dice.tree(dice.uniform(MOST, LOW, HIGH), "path"),),
        "deep-and-wide": lambda dice: deep_and_wide(dice, MOST),
    },
    worst=deep_and_wide,
    growth=[1 << power for power in range(4, 14)],
)
