"""What lists and trees with a random pointer share. A node is `[value, position pointed at]`."""

from collections.abc import Iterator, Sequence
from random import Random

from judge.values.kind import Domain, Nodes
from judge.values.model import Value
from judge.values.notation import brief
from judge.values.numbers import INT
from judge.values.trees import Tree

_POINTS_SOMEWHERE = 0.8  # the share of a drawn value's random pointers that are not null


class RandomNodes(Nodes):
    leaf = INT

    def leaves(self, value: Value) -> Sequence[Value]:
        return [node[0] for node in value if node]

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        """Values with fewer nodes, then with one node's pointer cleared or its number simpler."""
        for kept in self.smaller_shapes(value):
            moved = {old: new for new, old in enumerate(kept) if old is not None}
            yield [None if at is None else [value[at][0], moved.get(value[at][1])] for at in kept]
        for at in node_positions(value):
            number, target = value[at]
            nodes = [[number, None]] if target is not None else []
            nodes += [[simpler, target] for simpler in INT.simpler(number, domain)]
            yield from ([*value[:at], node, *value[at + 1 :]] for node in nodes)

    def smaller_shapes(self, value: Value) -> Iterator[Tree]:
        """The value with nodes removed, and each other node replaced by its present position."""
        raise NotImplementedError


def check_nodes(nodes: list[Value], positions: Sequence[int], name: str) -> None:
    """Raise ValueError unless each of these positions holds a node that points at one of them."""
    targets = set(positions)
    for at in positions:
        node = nodes[at]
        if not isinstance(node, list) or len(node) != 2:
            raise ValueError(f"{name}[{at}] should be [value, position], not {brief(node)}")
        number, target = node
        INT.conform(number, f"{name}[{at}][0]")
        if target is not None and INT.conform(target, f"{name}[{at}][1]") not in targets:
            raise ValueError(f"{name}[{at}] points at position {target}, which has no node")


def drawn_target(rng: Random, positions: Sequence[int]) -> int | None:
    return rng.choice(positions) if rng.random() < _POINTS_SOMEWHERE else None


def node_positions(nodes: list[Value]) -> list[int]:
    return [at for at, node in enumerate(nodes) if node is not None]
