"""The site's `NestedInteger`: an integer, or a list of more of them, as in `[1,[2,[]]]`."""

from collections.abc import Iterator, Sequence
from random import Random

from judge.values.kind import Domain, Kind
from judge.values.model import Value
from judge.values.numbers import INT

_DEEPEST_DRAWN = 6


class NestedInteger(Kind):
    """An integer or a list of them, to any depth. Its length is the number of integers in it."""

    name = "NestedInteger"
    header = "values/nested_integer.hpp"
    struct = "NestedInteger"
    has_order = False
    is_sequence = False
    leaf = INT

    @property
    def is_in_prelude(self) -> bool:
        return False

    def conform(self, value: Value, name: str) -> Value:
        if not isinstance(value, list):
            return INT.conform(value, name)
        return [self.conform(item, f"{name}[{at}]") for at, item in enumerate(value)]

    def leaves(self, value: Value) -> Sequence[Value]:
        return self.all_leaves(value) if isinstance(value, list) else [value]

    def length(self, value: Value) -> int:
        return len(self.leaves(value))

    def assemble(self, rng: Random, items: list[Value]) -> Value:
        return _nested(rng, items, _DEEPEST_DRAWN)

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        if not isinstance(value, list):
            yield from INT.simpler(value, domain)
            return
        yield from value
        for at, item in enumerate(value):
            yield [*value[:at], *value[at + 1 :]]
            yield from (
                [*value[:at], each, *value[at + 1 :]] for each in self.simpler(item, domain)
            )


def _nested(rng: Random, items: list[Value], room: int) -> Value:
    if len(items) == 1 and (room == 0 or rng.random() < 0.7):
        return items[0]
    if room <= 1:
        return items
    parts, start = [], 0
    while start < len(items):
        stop = start + 1 + int(rng.random() ** 2 * (len(items) - start))
        parts.append(_nested(rng, items[start:stop], room - 1))
        start = stop
    return parts
