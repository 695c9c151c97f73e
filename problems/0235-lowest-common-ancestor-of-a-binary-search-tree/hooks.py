"""Lowest Common Ancestor of a Binary Search Tree: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -(10**9), 10**9, 100_000


def sample(dice: Dice, size: int) -> Arguments:
    count = size + 1
    bounds = (LOW, HIGH) if dice.chance(0.2) else dice.window(2 * count, LOW, HIGH)
    values = sorted(dice.distinct(count, *bounds))
    # Close values have a deep ancestor.
    start = dice.integer(0, count - 2)
    close = values[start : start + dice.pick((2, 4, count))]
    return dice.tree(values), *dice.sample(close, 2)


def end_of_a_path(dice: Dice, size: int) -> Arguments:
    return dice.tree(range(size), "left"), 1, 0


def widely_spread(dice: Dice) -> Arguments:
    values = sorted(dice.distinct(MOST // 10, LOW, HIGH))
    return dice.tree(values, "random"), values[-1], values[-20]


suite = Suite(
    edges={
        "root-and-left": ([2, 1], 2, 1),
        "right-and-root": ([0, None, 1], 1, 0),
        "larger-first": ([2, 1, 3], 3, 1),
        "both-ends": ([0, LOW, HIGH], LOW, HIGH),
        "product-wraps-to-zero": ([0, None, 65536, None, 131072], 65536, 131072),
        "both-far-right": ([LOW, None, HIGH - 1, HIGH - 2, HIGH], HIGH, HIGH - 2),
        "negative": ([-1, -5, None, -7, -3], -3, -7),
    },
    sample=sample,
    largest=500,
    large={
        "end-of-a-path": lambda dice: end_of_a_path(dice, MOST),
        "end-of-a-right-path": lambda dice: (dice.tree(range(10_000), "right"), 9998, 9999),
        "widely-spread": widely_spread,
    },
    worst=end_of_a_path,
)
