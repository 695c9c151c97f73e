"""Linked lists, written as their values."""

from collections.abc import Sequence
from random import Random

from judge.values.kind import Kind, Path, if_it_fits, marked
from judge.values.model import Value
from judge.values.numbers import INT

_SHOWN = 9  # nodes around the marked one


class LinkedList(Kind):
    name = "ListNode*"
    header = "values/list.hpp"
    struct = "ListNode"
    sortable_levels = 1
    leaf = INT
    end = "null"  # what the last node points at

    def conform(self, value: Value, name: str) -> Value:
        items = self.as_list(value, name)
        if INT.are_canonical(items):
            return items
        return [INT.conform(item, f"{name}[{at}]") for at, item in enumerate(items)]

    def picture(self, value: Value, mark: Path = ()) -> list[str]:
        start = max(0, mark[0] - _SHOWN // 2) if mark and len(value) >= _SHOWN else 0
        shown = [*value[start : start + _SHOWN], self.end][:_SHOWN]
        cells = [marked(each, (at,) == mark) for at, each in enumerate(shown, start)]
        before = ["…"] if start > 0 else []
        after = ["…"] if start + _SHOWN <= len(value) else []
        return if_it_fits([" → ".join([*before, *cells, *after])])


class DoublyList(LinkedList):
    name = "DoublyNode*"
    header = "values/doubly_list.hpp"
    struct = "Node"


class CircularList(LinkedList):
    """A circular list, written once round from the node that is given."""

    name = "CircularNode*"
    header = "values/circular_list.hpp"
    struct = "Node"
    end = "the head"
    sorted_means = "sorted, from one of its nodes round"

    def items(self, value: Value) -> Sequence[Value]:
        """The values, starting at the first node that is less than the one before it."""
        start = next((at for at in range(len(value)) if value[at] < value[at - 1]), 0)
        return [*value[start:], *value[:start]]

    def assemble(self, rng: Random, items: list[Value]) -> Value:
        start = rng.randint(0, len(items))
        return items[start:] + items[:start]
