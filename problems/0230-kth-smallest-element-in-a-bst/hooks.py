"""Kth Smallest Element in a BST: its cases."""

from judge.hooks import Arguments, Dice, Suite

HIGH, MOST = 10_000, 10_000


def sample(dice: Dice, size: int) -> Arguments:
    values = sorted(dice.distinct(size, *dice.window(2 * size, 0, HIGH)))
    return dice.tree(values), dice.integer(1, size)


def last_of_a_path(dice: Dice, size: int) -> Arguments:
    return dice.tree(range(size), "left"), size


suite = Suite(
    edges={
        "only-zero": ([0], 1),
        "zero-on-the-left": ([1, 0, 2], 1),
        "the-root": ([1, 0, 2], 2),
        "the-highest": ([1, 0, HIGH], 3),
        "first-after-the-root": ([2, 1, 6, None, None, 4, 7, 3], 3),
        "last-before-the-root": ([6, 2, 7, 1, 3, None, None, None, None, None, 4], 4),
    },
    sample=sample,
    largest=500,
    large={
        "last-of-a-path": lambda dice: last_of_a_path(dice, MOST),
        "middle": lambda dice: (dice.tree(range(1, MOST + 1), "random"), MOST // 2),
    },
    worst=last_of_a_path,
    growth=[1 << power for power in range(3, 13)],
)
