"""Binary Tree Right Side View: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -100, 100, 100


def sample(dice: Dice, size: int) -> Arguments:
    return (dice.tree(dice.distinct(size, *dice.window(2 * size, LOW, HIGH))),)


def deep_and_wide(_: Dice, size: int) -> Arguments:
    """A path, with a full tree at its end."""
    return ([0, *[0, None] * (size // 3), *[0] * (2 * size // 3 - 2)],)


suite = Suite(
    edges={
        "empty": ([],),
        "zero": ([0],),
        "zero-hides-a-node": ([1, 2, 0],),
        "minus-one-hides-a-node": ([1, 2, -1],),
        "deeper-on-the-left": ([1, 2, 3, 4],),
        "deeper-in-the-middle": ([1, 2, 3, 4, 5, None, None, None, None, 6],),
        "smaller-hides-larger": ([0, HIGH, LOW],),
        "all-equal": ([7, 7, 7, 7],),
    },
    sample=sample,
    largest=MOST,
    large={
        "random": lambda dice: (dice.tree(dice.distinct(MOST, LOW, HIGH), "random"),),
        "path": lambda dice: (dice.tree(dice.uniform(MOST, LOW, HIGH), "path"),),
    },
    worst=deep_and_wide,
    growth=(6, 12, 24, 48, 96),
)
