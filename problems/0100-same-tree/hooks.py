"""Same Tree: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -10_000, 10_000, 100


def sample(dice: Dice, size: int) -> Arguments:
    """A copy, a copy with one value changed or the last node gone, or another shape."""
    values = dice.array(size, LOW, HIGH)
    tree = dice.tree(values)
    other = list(tree)
    change = dice.pick(("none", "none", "value", "node", "shape"))
    if change == "value":
        places = [at for at, value in enumerate(tree) if value is not None]
        other[dice.pick(places)] = dice.number(LOW, HIGH)
    elif change == "node":
        other.pop()
    elif change == "shape":
        other = dice.tree(values)
    return tuple(dice.shuffled([tree, other]))


def copies(dice: Dice, size: int) -> Arguments:
    tree = dice.tree(dice.uniform(size, LOW, HIGH), "path")
    return tree, tree


suite = Suite(
    edges={
        "both-empty": ([], []),
        "first-empty": ([], [0]),
        "second-empty": ([0], []),
        "roots-differ": ([LOW, 1, 2], [HIGH, 1, 2]),
        "left-or-right": ([1, 2], [1, None, 2]),
        "equal-values-other-shape": ([1, 1], [1, None, 1]),
        "left-differs": ([1, 2, 3], [1, 4, 3]),
        "right-differs": ([1, 2, 3], [1, 2, 4]),
        "zero-is-a-node": ([1, 0], [1, None, 0]),
        "minus-one-is-a-node": ([1, -1], [1, None, -1]),
        "lowest-is-a-node": ([1, LOW], [1, None, LOW]),
        "highest-is-a-node": ([1, HIGH], [1, None, HIGH]),
        "digits-run-together": ([1, 23], [12, 3]),
    },
    sample=sample,
    largest=MOST,
    large={
        "equal-paths": lambda dice: copies(dice, MOST),
        "last-node-differs": lambda _: ([HIGH] * MOST, [HIGH] * (MOST - 1) + [LOW]),
    },
    worst=copies,
    growth=(3, 6, 12, 24, 48, 96),
)
