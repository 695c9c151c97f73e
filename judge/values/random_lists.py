"""Lists with a random pointer, written as their nodes in order."""

from collections.abc import Iterator
from random import Random

from judge.values.kind import MOST_DRAWN, Path, marked
from judge.values.model import Value
from judge.values.random_pointers import RandomNodes, check_nodes, drawn_target
from judge.values.trees import Tree


class RandomList(RandomNodes):
    name = "RandomNode*"
    header = "values/random_list.hpp"

    def conform(self, value: Value, name: str) -> Value:
        nodes = self.as_list(value, name)
        check_nodes(nodes, range(len(nodes)), name)
        return nodes

    def assemble(self, rng: Random, items: list[Value]) -> Value:
        return [[item, drawn_target(rng, range(len(items)))] for item in items]

    def smaller_shapes(self, value: Value) -> Iterator[Tree]:
        for gone in reversed(range(len(value))):
            yield [at for at in range(len(value)) if at != gone]

    def picture(self, value: Value, mark: Path = ()) -> list[str]:
        if len(value) > MOST_DRAWN:
            return []
        return [
            f"node {marked(at, mark == (at,))}: {marked(number, mark == (at, 0))}, random → "
            + marked("null" if target is None else f"node {target}", mark == (at, 1))
            for at, (number, target) in enumerate(value)
        ]
