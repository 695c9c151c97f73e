"""A `vector` of any other kind. One of rows is drawn as a grid."""

from collections.abc import Iterator, Sequence
from itertools import chain

from judge.values.grids import grid_picture
from judge.values.kind import Domain, Kind, Path, Scalar
from judge.values.model import Value


class Vector(Kind):
    def __init__(self, element: Kind) -> None:
        self.element = element
        self.name = f"vector<{element.name}>"
        self.levels = element.levels + 1
        self.sortable_levels = element.sortable_levels + 1
        self.has_order = element.levels == 0 or (element.is_sequence and element.has_order)

    @property
    def leaf(self) -> Scalar:
        return self.element.leaf

    def conform(self, value: Value, name: str) -> Value:
        if isinstance(value, str) and self.levels == 1 and self.leaf.is_letter:
            value = list(value)
        items = self.as_list(value, name)
        if self.element.are_canonical(items):
            return items
        return [self.element.conform(item, f"{name}[{at}]") for at, item in enumerate(items)]

    def are_canonical(self, items: list[Value]) -> bool:
        are_lists = set(map(type, items)) == {list}
        return are_lists and self.element.are_canonical(list(chain.from_iterable(items)))

    def leaves(self, value: Value) -> Sequence[Value]:
        return self.element.all_leaves(value)

    def all_leaves(self, items: list[Value]) -> Sequence[Value]:
        return self.leaves(list(chain.from_iterable(items)))

    def items(self, value: Value) -> Sequence[Value]:
        items: Sequence[Value] = value
        return items

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        for at, item in enumerate(value):
            for simpler in self.element.simpler(item, domain):
                yield [*value[:at], simpler, *value[at + 1 :]]

    def picture(self, value: Value, mark: Path = ()) -> list[str]:
        is_grid = self.levels == 2 and not self.element.struct
        return grid_picture(value, mark) if is_grid else []
