"""Binary trees with a random pointer: level by level, `[value, the position pointed at]`."""

from collections.abc import Iterator, Sequence
from random import Random

from judge.values.kind import MOST_DRAWN, Domain, Kind, Path, marked
from judge.values.model import Value
from judge.values.notation import brief
from judge.values.numbers import INT
from judge.values.trees import BinaryTree, Tree, children, grafted

_TREE = BinaryTree()


class RandomTree(Kind):
    """The gaps count as positions too."""

    name = "RandomTreeNode*"
    header = "values/random_tree.hpp"
    struct = "Node"
    has_order = False
    is_sequence = False
    leaf = INT

    def conform(self, value: Value, name: str) -> Value:
        nodes = self.as_list(value, name)
        for at, node in enumerate(nodes):
            if node is not None and not (isinstance(node, list) and len(node) == 2):
                raise ValueError(f"{name}[{at}] should be [value, position], not {brief(node)}")
        present = children(_positions(nodes))
        for at in present:
            INT.conform(nodes[at][0], f"{name}[{at}][0]")
            target = nodes[at][1]
            if target is not None and INT.conform(target, f"{name}[{at}][1]") not in present:
                raise ValueError(f"{name}[{at}] points at position {target}, which has no node")
        return nodes[: len(_TREE.conform(_positions(nodes), name))]

    def leaves(self, value: Value) -> Sequence[Value]:
        return [node[0] for node in value if node]

    def length(self, value: Value) -> int:
        return len(self.leaves(value))

    def assemble(self, rng: Random, items: list[Value]) -> Value:
        tree = _TREE.assemble(rng, items)
        positions = list(children(tree))
        for at in positions:
            tree[at] = [tree[at], rng.choice(positions) if rng.random() < 0.8 else None]
        return tree

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        shape = _positions(value)
        for gone in children(shape):
            kept = grafted(shape, gone, None)
            moved = {old: new for new, old in enumerate(kept) if old is not None}
            yield [None if at is None else [value[at][0], moved.get(value[at][1])] for at in kept]
        for at in children(shape):
            number, target = value[at]
            nodes = [[number, None]] if target is not None else []
            nodes += [[simpler, target] for simpler in INT.simpler(number, domain)]
            yield from ([*value[:at], node, *value[at + 1 :]] for node in nodes)

    def picture(self, value: Value, mark: Path = ()) -> list[str]:
        if len(value) > MOST_DRAWN:
            return []
        lines = _TREE.picture([node and node[0] for node in value], mark[:1])
        for at in children(_positions(value)):
            target = "null" if value[at][1] is None else f"position {value[at][1]}"
            lines.append(f"position {at}: random → {marked(target, mark == (at, 1))}")
        return lines


class RandomTreeCopy(RandomTree):
    """The site's second name for the same node, which a copy is made of."""

    name = "RandomTreeCopy*"
    struct = "NodeCopy"


def _positions(nodes: list[Value]) -> Tree:
    """The same shape, with each node's position for its value."""
    return [None if node is None else at for at, node in enumerate(nodes)]
