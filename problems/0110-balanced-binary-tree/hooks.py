"""Balanced Binary Tree: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -10_000, 10_000, 5000


def of_height(dice: Dice, height: int, flaws: int = 0) -> list[int | None]:
    """A sparse balanced tree, except at up to `flaws` nodes, whose sides differ by 2."""
    tree: list[int | None] = []
    heights = [height]
    for each in heights:
        tree.append(dice.number(LOW, HIGH) if each else None)
        if each:
            gap = dice.pick((0, 1, 1))
            if flaws and each > 2 and dice.chance(0.4):
                gap, flaws = 2, flaws - 1
            heights += dice.shuffled([each - 1, max(0, each - 1 - gap)])
    return tree


def sample(dice: Dice, size: int) -> Arguments:
    if dice.chance(0.25):
        return (dice.tree(dice.array(size, LOW, HIGH)),)
    return (of_height(dice, size.bit_length() + 1, flaws=dice.integer(0, 1)),)


def deep_and_wide(_: Dice, size: int) -> Arguments:
    """A path, with a full tree at its end."""
    return ([0, *[0, None] * (size // 8), *[0] * (size - 2)],)


suite = Suite(
    edges={
        "empty": ([],),
        "one": ([0],),
        "one-child": ([-1, None, -1],),
        "right-path": ([1, None, 2, None, 3],),
        "only-the-root-is-balanced": ([1, 2, 3, 4, None, None, 5, 6, None, None, 7],),
        "flaw-on-the-left": ([1, 2, 3, 4, None, 5, None, 6],),
        "flaw-on-the-right": ([1, 2, 3, 4, None, 5, None, None, None, 6],),
        "leaves-two-levels-apart": (
            [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, None, 11, None, None, None, 12],
        ),
    },
    sample=sample,
    largest=500,
    large={
        "full": lambda _: ([HIGH] * MOST,),
        "sparse": lambda dice: (of_height(dice, 14),),
        "path": lambda dice: (dice.tree([LOW] * MOST, "path"),),
    },
    worst=deep_and_wide,
    growth=[1 << power for power in range(3, 13)],
)
