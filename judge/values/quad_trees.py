"""Quad trees: level by level, `[isLeaf, val]` for a node, and four Nones below a leaf."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from judge.values.kind import MOST_DRAWN, Domain, Nodes, Path, if_it_fits, marked
from judge.values.model import Value
from judge.values.notation import brief
from judge.values.numbers import INT
from judge.values.trees import trimmed

Square = int | list["Square"]
"""A leaf's 0 or 1, or four quarters."""

_INNER = [0, 1]  # its val means nothing, so it has one spelling
_NODES = ([0, 0], [0, 1], [1, 0], [1, 1])
_QUARTERS = ("top left", "top right", "bottom left", "bottom right")
_DEEPEST = 9  # of a random tree, while it has room: a grid of 512 by 512


class QuadTree(Nodes):
    """A quad tree's length is its number of inner nodes. A drawn one has no four equal siblings."""

    name = "QuadNode*"
    header = "values/quad_tree.hpp"
    has_order = False
    has_own_leaves = False
    leaf = INT

    def conform(self, value: Value, name: str) -> Value:
        nodes: list[Value] = trimmed(list(self.as_list(value, name)))
        is_node = [True]  # for each position so far, whether it must hold one
        for at, node in enumerate(nodes):
            if node is not None and (node not in _NODES or set(map(type, node)) != {int}):
                raise ValueError(f"{name}[{at}] should be [isLeaf, val], not {brief(node)}")
            if at >= len(is_node) or is_node[at] != (node is not None):
                raise ValueError(f"{name}[{at}] is misplaced: a node has four children, or none")
            if node:
                is_node += [not node[0]] * 4
        if any(is_node[len(nodes) :]):
            raise ValueError(f"{name} ends where a node is due")
        return [list(_INNER) if node and not node[0] else node for node in nodes]

    def leaves(self, value: Value) -> Sequence[Value]:
        return [node[1] for node in value if node]

    def length(self, value: Value) -> int:
        return int(value.count(_INNER))

    def assemble(self, rng: Random, items: list[Value]) -> Value:
        return _written(_drawn(rng, len(items), _DEEPEST))

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        return map(_written, _with_less(_square(value)))

    def picture(self, value: Value, mark: Path = ()) -> list[str]:
        if not value or len(self.leaves(value)) > MOST_DRAWN:
            return []
        below = _children(value)

        def outline(at: int, label: str, indent: str) -> Iterator[str]:
            is_leaf, bit = value[at]
            yield label + marked(bit if is_leaf else "split", mark[:1] == (at,))
            for quarter, child in zip(_QUARTERS, () if is_leaf else below[at], strict=False):
                yield from outline(child, f"{indent}{quarter}: ", f"{indent}  ")

        return if_it_fits(list(outline(0, "", "  ")))


def _children(nodes: list[Value]) -> dict[int, range]:
    """For each node's position, those of its children."""
    positions = (at for at, node in enumerate(nodes) if node)
    return {at: range(4 * rank + 1, 4 * rank + 5) for rank, at in enumerate(positions)}


def _square(nodes: list[Value]) -> Square:
    squares: dict[int, Square] = {}
    for at, below in reversed(_children(nodes).items()):
        is_leaf, bit = nodes[at]
        squares[at] = bit if is_leaf else [squares[child] for child in below]
    return squares[0]


def _written(root: Square) -> Value:
    nodes: list[Value] = []
    pending: list[Square | None] = [root]
    for square in pending:
        if isinstance(square, list):
            nodes.append(list(_INNER))
            pending += square
        elif square is None:
            nodes.append(None)
        else:
            nodes.append([1, square])
            pending += [None] * 4
    return trimmed(nodes)


def _is_uniform(quarters: list[Square]) -> bool:
    return quarters in ([0] * 4, [1] * 4)


def _drawn(rng: Random, inner: int, depth: int) -> Square:
    """A random tree with that many inner nodes, and no deeper than `depth` if they fit."""
    if inner == 0:
        return rng.randint(0, 1)
    room = max((4 ** max(depth - 1, 0) - 1) // 3, math.ceil((inner - 1) / 4))
    shares = [0] * 4
    for _ in range(inner - 1):
        shares[rng.choice([at for at in range(4) if shares[at] < room])] += 1
    quarters = [_drawn(rng, share, depth - 1) for share in shares]
    return _drawn(rng, inner, depth) if _is_uniform(quarters) else quarters


def _with_less(square: Square) -> Iterator[Square]:
    """Trees with a leaf in place of one inner node, and of any above it that become uniform."""
    if isinstance(square, int):
        return
    yield from (0, 1)
    for at, quarter in enumerate(square):
        for less in _with_less(quarter):
            quarters = [*square[:at], less, *square[at + 1 :]]
            yield less if _is_uniform(quarters) else quarters
