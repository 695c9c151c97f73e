"""Validate Binary Search Tree: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -(2**31), 2**31 - 1, 10_000


def sample(dice: Dice, size: int) -> Arguments:
    """A search tree, or one in which two neighbours in order are equal or exchanged."""
    values = sorted(dice.distinct(size, *dice.window(3 * size, LOW, HIGH)))
    if size > 1 and dice.chance(0.55):
        at = dice.integer(1, size - 1)
        smaller, larger = values[at - 1], values[at]
        values[at - 1 : at + 1] = dice.pick(([larger, smaller], [smaller, smaller]))
    return (dice.tree(values),)


suite = Suite(
    edges={
        "zero": ([0],),
        "lowest": ([LOW],),
        "highest": ([HIGH],),
        "both-ends": ([0, LOW, HIGH],),
        "lowest-twice": ([LOW, LOW],),
        "highest-twice": ([HIGH, None, HIGH],),
        "highest-on-the-left": ([LOW, HIGH],),
        "equal-on-the-left": ([1, 1],),
        "equal-on-the-right": ([-1, None, -1],),
        "too-large-for-its-grandparent": ([20, 10, None, None, 25],),
        "too-small-for-its-grandparent": ([20, None, 30, 15],),
        "equals-its-grandparent": ([20, 10, None, None, 20],),
        "too-large-for-the-root": ([20, 10, None, None, 12, None, 21],),
        "too-small-for-the-root": ([20, None, 30, 25, None, 19],),
    },
    sample=sample,
    largest=500,
    large={
        "valid": lambda dice: (dice.tree(sorted(dice.distinct(MOST, LOW, HIGH)), "random"),),
        "last-value-repeats": lambda dice: (dice.tree([*range(MOST - 1), MOST - 2], "balanced"),),
        "path": lambda dice: (dice.tree(range(MOST // 4), "path"),),
    },
    worst=lambda dice, size: (dice.tree(range(size), "left"),),
    growth=[1 << power for power in range(3, 12)],
)
