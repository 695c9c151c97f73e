"""Binary trees in the site's notation: level by level, with None for an absent child."""

from collections.abc import Iterator, Sequence
from random import Random

from judge.values.kind import MOST_DRAWN, Domain, Nodes, Path, Scalar, if_it_fits, marked
from judge.values.model import Value
from judge.values.numbers import INT
from judge.values.text import CHAR

Tree = list[int | None]


class BinaryTree(Nodes):
    name = "TreeNode*"
    header = "values/tree.hpp"
    struct = "TreeNode"
    sorted_means = "a binary search tree"
    leaf: Scalar = INT

    def conform(self, value: Value, name: str) -> Value:
        tree = level_order(self.as_list(value, name), name, self.leaf)
        open_links = 1
        for index, node in enumerate(tree):
            if open_links == 0:
                raise ValueError(f"{name}[{index}] has no parent in the tree")
            open_links += -1 if node is None else 1
        return tree

    def items(self, value: Value) -> Sequence[Value]:
        return [value[at] for at in in_order(value)]

    def length(self, value: Value) -> int:
        return int(len(value) - value.count(None))

    def assemble(self, rng: Random, items: list[Value]) -> Value:
        """A tree of any shape, from full to a single path, with the items from left to right."""
        gaps = rng.choice((0, 0.2, 0.5, 0.9))
        tree: Tree = []
        nodes, open_links = 0, 1
        while nodes < len(items):
            is_gap = open_links > 1 and rng.random() < gaps
            tree.append(None if is_gap else 0)
            nodes += not is_gap
            open_links += -1 if is_gap else 1
        for at, item in zip(list(in_order(tree)), items, strict=True):
            tree[at] = item
        return tree

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        for at, below in children(value).items():
            yield grafted(value, at, None)
            for child in below:
                if child < len(value) and value[child] is not None:
                    yield grafted(value, at, child)
        yield from super().simpler(value, domain)

    def picture(self, value: Value, mark: Path = ()) -> list[str]:
        """A line for each level. Every node has columns of its own, so no two overlap."""
        if not value or self.length(value) > MOST_DRAWN:
            return []
        below = children(value)
        rows: dict[int, str] = {}
        width = 0

        def put(depth: int, column: int, text: str) -> None:
            rows[depth] = rows.get(depth, "").ljust(column) + text

        def place(at: int, depth: int) -> int | None:
            """Draw that subtree, and return the column of its root's middle."""
            nonlocal width
            if at not in below and (at,) != mark:
                return None
            left = place(below[at][0], depth + 1) if at in below else None
            label = marked(value[at] if at in below else " ", (at,) == mark)
            start = width
            width += len(label) + 1
            if left is not None:
                put(depth, left, "┌".ljust(start - left, "─"))
            put(depth, start, label)
            right = place(below[at][1], depth + 1) if at in below else None
            if right is not None:
                put(depth, 0, "┐".rjust(right - start - len(label) + 1, "─"))
            return start + len(label) // 2

        place(0, 0)
        return if_it_fits([rows[depth] for depth in sorted(rows)])


class ParentTree(BinaryTree):
    """A binary tree in which each node also points at its parent."""

    name = "ParentNode*"
    header = "values/parent_tree.hpp"
    struct = "Node"


class CharTree(BinaryTree):
    """A binary tree in which each node holds a character, as in an expression tree."""

    name = "CharNode*"
    header = "values/char_tree.hpp"
    struct = "Node"
    leaf = CHAR


class RingTree(BinaryTree):
    """A binary tree that is handed back as a circular list, along `right` and back along `left`."""

    name = "RingNode*"
    header = "values/ring_tree.hpp"
    struct = "Node"
    answer_name = "CircularNode*"


def level_order(items: list[Value], name: str, leaf: Scalar = INT) -> Tree:
    """The items without the gaps at their end. Raises ValueError unless the rest are leaves."""
    if not leaf.are_canonical([item for item in items if item is not None]):
        for index, item in enumerate(items):
            if item is not None:
                leaf.conform(item, f"{name}[{index}]")
    return trimmed(list(items))


def trimmed(tree: Tree) -> Tree:
    while tree and tree[-1] is None:
        tree.pop()
    return tree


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
    """The tree with its subtree at `new`, or nothing, in place of the one at `old`."""
    below, pending = children(tree), [0]
    result: Tree = []
    for position in pending:
        at = new if position == old else position
        if at is not None and at in below:
            result.append(tree[at])
            pending += below[at]
        else:
            result.append(None)
    return trimmed(result)
