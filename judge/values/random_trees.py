"""Binary trees with a random pointer, written level by level. The gaps count as positions too."""

from collections.abc import Iterator
from random import Random

from judge.values.kind import MOST_DRAWN, Path, marked
from judge.values.model import Value
from judge.values.random_pointers import RandomNodes, check_nodes, drawn_target, node_positions
from judge.values.trees import BinaryTree, Tree, children, grafted

_TREE = BinaryTree()


class RandomTree(RandomNodes):
    name = "RandomTreeNode*"
    header = "values/random_tree.hpp"
    has_order = False

    def conform(self, value: Value, name: str) -> Value:
        nodes = self.as_list(value, name)
        check_nodes(nodes, node_positions(nodes), name)
        return nodes[: len(_TREE.conform(_shape(nodes), name))]

    def assemble(self, rng: Random, items: list[Value]) -> Value:
        tree = _TREE.assemble(rng, items)
        positions = node_positions(tree)
        for at in positions:
            tree[at] = [tree[at], drawn_target(rng, positions)]
        return tree

    def smaller_shapes(self, value: Value) -> Iterator[Tree]:
        shape = _shape(value)
        return (grafted(shape, gone, None) for gone in children(shape))

    def picture(self, value: Value, mark: Path = ()) -> list[str]:
        if len(value) > MOST_DRAWN:
            return []
        lines = _TREE.picture([node and node[0] for node in value], mark[:1])
        for at in node_positions(value):
            target = "null" if value[at][1] is None else f"position {value[at][1]}"
            lines.append(f"position {at}: random → {marked(target, mark == (at, 1))}")
        return lines


class RandomTreeCopy(RandomTree):
    """The site's second name for the same node, which a copy is made of."""

    name = "RandomTreeCopy*"
    struct = "NodeCopy"


def _shape(nodes: list[Value]) -> Tree:
    """The same tree, with each node's position for its value."""
    return [None if node is None else at for at, node in enumerate(nodes)]
