"""Subtree of Another Tree: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -10_000, 10_000, 2000

Tree = list[int | None]


def subtree(tree: Tree, top: int) -> Tree:
    """The node at position `top`, with all below it."""
    left_child = {at: 2 * rank + 1 for rank, at in enumerate(positions(tree))}
    places = [top]
    for at in places:
        if at in left_child:
            places += [left_child[at], left_child[at] + 1]
    piece = [tree[at] if at in left_child else None for at in places]
    return piece[: positions(piece)[-1] + 1]


def positions(tree: Tree) -> list[int]:
    return [at for at, value in enumerate(tree) if value is not None]


def sample(dice: Dice, size: int) -> Arguments:
    """A real subtree, or one with a value changed or its last node gone."""
    values = dice.array(size + 2, LOW, HIGH)
    root = dice.tree(values)
    piece = subtree(root, dice.pick(positions(root)[: size // 2 + 1]))
    if dice.chance(0.35):
        piece[dice.pick(positions(piece))] = dice.pick(values)
    if len(piece) > 1 and dice.chance(0.4):
        piece.pop()
    return root, piece


def fails_late(dice: Dice, size: int) -> Arguments:
    return dice.tree([HIGH] * size, "left"), dice.tree([LOW] + [HIGH] * (size // 2 - 1), "left")


suite = Suite(
    edges={
        "equal-leaves": ([0], [0]),
        "different-leaves": ([LOW], [HIGH]),
        "whole-tree": ([1, 2, 3], [1, 2, 3]),
        "larger-than-the-tree": ([1], [1, 1]),
        "second-candidate": ([1, 1], [1]),
        "on-the-left": ([1, 2, 3, 4, 5], [2, 4, 5]),
        "other-side": ([1, 2], [1, None, 2]),
        "left-differs": ([1, 2, 3], [1, 4, 3]),
        "right-differs": ([1, 2, 3], [1, 2, 4]),
        "skips-a-node": ([1, 2, 3, 4], [1, 4, 3]),
        "digit-suffix": ([12], [2]),
        "minus-sign": ([-2], [2]),
        "zero-is-a-node": ([5, 0], [5, None, 0]),
        "minus-one-is-a-node": ([5, -1], [5, None, -1]),
    },
    sample=sample,
    largest=300,
    large={
        "fails-late": lambda dice: fails_late(dice, MOST),
        "at-the-bottom": lambda dice: (
            dice.tree([LOW] * MOST, "right"),
            dice.tree([LOW] * (MOST // 2), "right"),
        ),
        "full-trees": lambda _: ([7] * MOST, [7] * 511),
    },
    worst=fails_late,
    growth=[1 << power for power in range(3, 11)],
)
