"""Connected, undirected graphs: for the nodes 1, 2, … in turn, the list of its neighbours."""

from collections.abc import Iterator, Sequence
from random import Random

from judge.values.kind import MOST_DRAWN, Domain, Nodes, Path, if_it_fits, marked
from judge.values.model import Value
from judge.values.numbers import INT
from judge.values.vectors import Vector

_ROWS = Vector(Vector(INT))


class Graph(Nodes):
    name = "GraphNode*"
    header = "values/graph.hpp"
    has_order = False
    has_own_leaves = False
    leaf = INT

    def conform(self, value: Value, name: str) -> Value:
        rows = _ROWS.conform(self.as_list(value, name), name)
        edges = {(node, other) for node, row in enumerate(rows, 1) for other in row}
        for node, other in sorted(edges):
            if not 1 <= other <= len(rows):
                raise ValueError(f"{name} has no node {other}, which node {node} lists")
            if (other, node) not in edges:
                raise ValueError(f"in {name}, node {node} lists {other}, but not the reverse")
        if not _is_connected(rows):
            raise ValueError(f"{name} has a node that cannot be reached from node 1")
        return list(map(sorted, rows))

    def leaves(self, value: Value) -> Sequence[Value]:
        return range(1, len(value) + 1)

    def assemble(self, rng: Random, items: list[Value]) -> Value:
        """A random tree, so that it is connected, and then more edges."""
        count = len(items)
        edges = {(rng.randint(0, node - 1), node) for node in range(1, count)}
        for _ in range(rng.choice((0, 1, count, 3 * count)) if count > 1 else 0):
            second = rng.randint(1, count - 1)
            edges.add((rng.randint(0, second - 1), second))
        rows: list[list[int]] = [[] for _ in items]
        for first, second in sorted(edges):
            rows[first].append(second + 1)
            rows[second].append(first + 1)
        return rows

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        return filter(_is_connected, _with_less(value))

    def picture(self, value: Value, mark: Path = ()) -> list[str]:
        if len(value) > MOST_DRAWN:
            return []
        lines = []
        for at, row in enumerate(value):
            cells = [marked(other, mark == (at, column)) for column, other in enumerate(row)]
            if mark == (at, len(row)):  # a neighbour is missing
                cells.append("[ ]")
            lines.append(f"{marked(at + 1, mark == (at,))} ── {', '.join(cells) or 'none'}")
        return if_it_fits(lines)


def _with_less(rows: list[list[int]]) -> Iterator[list[list[int]]]:
    """The graph without each one of its nodes, then without each one of its edges."""
    for gone in range(len(rows), 0, -1):
        kept = rows[: gone - 1] + rows[gone:]
        yield [[other - (other > gone) for other in row if other != gone] for row in kept]
    for first, neighbours in enumerate(rows, 1):
        for edge in ({first, second} for second in neighbours if second > first):
            yield [
                [other for other in row if {node, other} != edge]
                for node, row in enumerate(rows, 1)
            ]


def _is_connected(rows: list[list[int]]) -> bool:
    seen, pending = {1}, [1] if rows else []
    for node in pending:
        fresh = set(rows[node - 1]) - seen
        seen |= fresh
        pending += fresh
    return len(pending) == len(rows)
