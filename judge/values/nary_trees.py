"""N-ary trees in the site's notation: the root, then for each node a None and its children."""

from collections.abc import Iterator
from random import Random

from judge.values.kind import MOST_DRAWN, Domain, Nodes, Path, if_it_fits, marked
from judge.values.model import Value
from judge.values.numbers import INT
from judge.values.trees import Tree, level_order, trimmed


class NaryTree(Nodes):
    name = "NaryNode*"
    header = "values/nary_tree.hpp"
    sorted_means = "sorted level by level"
    leaf = INT

    def conform(self, value: Value, name: str) -> Value:
        tree = level_order(self.as_list(value, name), name)
        nodes = groups = 0
        for index, item in enumerate(tree):
            if item is None:
                groups += 1
            elif index > 0 and not 0 < groups <= nodes:
                raise ValueError(f"{name}[{index}] has no parent in the tree")
            else:
                nodes += 1
        return tree

    def assemble(self, rng: Random, items: list[Value]) -> Value:
        moves_on = rng.choice((0.1, 0.4, 0.6, 0.9))
        tree, groups = items[:1], 0
        for nodes, item in enumerate(items[1:], 1):
            while groups == 0 or (groups < nodes and rng.random() < moves_on):
                tree.append(None)
                groups += 1
            tree.append(item)
        return tree

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        below = _children(value)
        if value:
            yield []
            yield from (_written(value, below, child, None) for child in below[0])
            yield from (_written(value, below, 0, gone) for gone in below if gone)
        yield from super().simpler(value, domain)

    def picture(self, value: Value, mark: Path = ()) -> list[str]:
        if not value or self.length(value) > MOST_DRAWN:
            return []
        below = _children(value)
        if mark and mark[0] not in below:  # a child is missing: show whose
            parents = list(below)
            groups = mark[0] - self.length(value[: mark[0]])
            below[parents[groups - 1]].append(mark[0])

        def outline(at: int, branch: str, indent: str) -> Iterator[str]:
            yield branch + marked(value[at] if at in below else " ", (at,) == mark)
            for child in below.get(at, ()):
                fork, rest = ("└─ ", "   ") if child == below[at][-1] else ("├─ ", "│  ")
                yield from outline(child, indent + fork, indent + rest)

        return if_it_fits(list(outline(0, "", "")))


def _children(tree: Tree) -> dict[int, list[int]]:
    """For each node's position, those of its children."""
    below: dict[int, list[int]] = {at: [] for at, item in enumerate(tree) if item is not None}
    groups = iter(below.values())
    group: list[int] = []
    for at, item in enumerate(tree):
        if item is None:
            group = next(groups)
        else:
            group.append(at)
    return below


def _written(tree: Tree, below: dict[int, list[int]], root: int, gone: int | None) -> Tree:
    """The subtree at `root`, less the one at `gone`."""
    result, pending = [tree[root]], [root]
    for at in pending:
        kept = [child for child in below[at] if child != gone]
        result += [None, *(tree[child] for child in kept)]
        pending += kept
    return trimmed(result)
