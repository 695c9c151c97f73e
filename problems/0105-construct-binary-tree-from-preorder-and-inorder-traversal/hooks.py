"""Construct Binary Tree from Preorder and Inorder Traversal: its cases."""

from judge.hooks import Arguments, Dice, Suite

LOW, HIGH, MOST = -3000, 3000, 3000


def validate(arguments: Arguments) -> str | None:
    preorder, inorder = arguments
    place = {value: at for at, value in enumerate(inorder)}
    spans = [(0, len(inorder))]
    for value in preorder:
        start, stop = spans.pop()
        at = place.get(value, -1)
        if not start <= at < stop:
            return f"no tree has both traversals: {value} is not where inorder needs it"
        spans += [(low, high) for low, high in ((at + 1, stop), (start, at)) if low < high]
    return None


def traversals(dice: Dice, inorder: list[int], is_path: bool) -> Arguments:
    preorder = []
    spans = [(0, len(inorder) - 1)]
    while spans:
        first, last = spans.pop()
        if first <= last:
            root = dice.pick((first, last)) if is_path else dice.integer(first, last)
            preorder.append(inorder[root])
            spans += [(root + 1, last), (first, root - 1)]
    return preorder, inorder


def sample(dice: Dice, size: int) -> Arguments:
    values = dice.distinct(size, *dice.window(2 * size, LOW, HIGH))
    return traversals(dice, values, is_path=dice.chance(0.2))


def left_path(dice: Dice, size: int) -> Arguments:
    values = dice.distinct(size, LOW, HIGH)
    return values, values[::-1]


suite = Suite(
    edges={
        "zero": ([0], [0]),
        "minus-one": ([-1], [-1]),
        "left-child": ([1, 2], [2, 1]),
        "left-then-right": ([1, 2, 3], [2, 3, 1]),
        "right-then-left": ([1, 2, 3], [1, 3, 2]),
        "full": ([1, 2, 4, 5, 3, 6, 7], [4, 2, 5, 1, 6, 3, 7]),
        "both-ends": ([0, HIGH, LOW], [HIGH, 0, LOW]),
    },
    sample=sample,
    largest=300,
    large={
        "left-path": lambda dice: left_path(dice, MOST),
        "random": lambda dice: traversals(dice, dice.distinct(MOST, LOW, HIGH), is_path=False),
    },
    worst=left_path,
    growth=[1 << power for power in range(3, 12)],
)
