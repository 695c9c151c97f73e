"""Binary trees in the site's notation: level by level, with None for an absent child."""

from collections.abc import Iterator

Tree = list[int | None]


def children(tree: Tree) -> dict[int, tuple[int, int]]:
    """For each node's position, those of its children. An absent child's is not a key."""
    nodes = (at for at, node in enumerate(tree) if node is not None)
    return {at: (2 * rank + 1, 2 * rank + 2) for rank, at in enumerate(nodes)}


def in_order(tree: Tree) -> Iterator[int]:
    """The nodes' positions from left to right."""
    below, at = children(tree), 0
    ancestors: list[int] = []
    while ancestors or at in below:
        if at in below:
            ancestors.append(at)
            at = below[at][0]
        else:
            yield (parent := ancestors.pop())
            at = below[parent][1]


def grafted(tree: Tree, old: int, new: int | None) -> Tree:
    """With the subtree at `new`, or nothing, in place of the one at `old`."""
    below, pending = children(tree), [0]
    result: Tree = []
    for position in pending:
        at = new if position == old else position
        if at is not None and at in below:
            result.append(tree[at])
            pending += below[at]
        else:
            result.append(None)
    while result and result[-1] is None:
        result.pop()
    return result
