"""Lists with a random pointer, written as `[value, the position pointed at]` for each node."""

from collections.abc import Iterator, Sequence
from random import Random

from judge.values.kind import MOST_DRAWN, Domain, Kind, Path, marked
from judge.values.model import Value
from judge.values.notation import brief
from judge.values.numbers import INT


class RandomList(Kind):
    name = "RandomNode*"
    header = "values/random_list.hpp"
    struct = "Node"
    is_sequence = False
    leaf = INT

    def conform(self, value: Value, name: str) -> Value:
        nodes = self.as_list(value, name)
        for at, node in enumerate(nodes):
            if not isinstance(node, list) or len(node) != 2:
                raise ValueError(f"{name}[{at}] should be [value, position], not {brief(node)}")
            INT.conform(node[0], f"{name}[{at}][0]")
            target = node[1]
            if target is not None and not 0 <= INT.conform(target, f"{name}[{at}][1]") < len(nodes):
                raise ValueError(f"{name}[{at}] points at position {target}, which has no node")
        return nodes

    def leaves(self, value: Value) -> Sequence[Value]:
        return [number for number, _ in value]

    def assemble(self, rng: Random, items: list[Value]) -> Value:
        last = len(items) - 1
        return [[item, rng.randint(0, last) if rng.random() < 0.8 else None] for item in items]

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        for gone in reversed(range(len(value))):
            yield [
                [number, None if target in (None, gone) else target - (target > gone)]
                for number, target in value[:gone] + value[gone + 1 :]
            ]
        for at, (number, target) in enumerate(value):
            nodes = [[number, None]] if target is not None else []
            nodes += [[simpler, target] for simpler in INT.simpler(number, domain)]
            yield from ([*value[:at], node, *value[at + 1 :]] for node in nodes)

    def picture(self, value: Value, mark: Path = ()) -> list[str]:
        return [
            f"node {marked(at, mark == (at,))}: {marked(number, mark == (at, 0))}, random → "
            + marked("null" if target is None else f"node {target}", mark == (at, 1))
            for at, (number, target) in enumerate(value if len(value) <= MOST_DRAWN else ())
        ]
