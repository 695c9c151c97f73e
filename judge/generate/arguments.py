"""Random values for a list of parameters, within their constraints and relations."""

import math
from collections.abc import Callable, Mapping, Sequence
from random import Random

from judge import values
from judge.problem.parameter import Parameter
from judge.problem.relations import Quantity, Relation
from judge.values.kind import Domain
from judge.values.model import Value
from judge.values.numbers import Number, window
from judge.values.types import ValueType

# Enough to tell n log n from n squared, and few enough for a quadratic oracle.
MOST_ELEMENTS = 10_000
USUAL_LENGTHS = (1, 100)


class Draw:
    """One input. Its sizes are settled first, as the relations ask, and then filled in."""

    def __init__(
        self,
        parameters: Sequence[Parameter],
        relations: Sequence[Relation],
        rng: Random,
        scale: float,
        most: int,
    ) -> None:
        self._parameters = {each.name: each for each in parameters}
        self._relations = relations
        self._rng = rng
        self._scale = scale
        self._most = most
        self._sizes: dict[Quantity, float] = {}

    def arguments(self, settled: Mapping[Quantity, float] | None = None) -> dict[str, Value]:
        """`settled` has the figures of other parameters that the relations speak of."""
        sizes = [
            quantity
            for parameter in self._parameters.values()
            for quantity in parameter.ranges
            if quantity.measure != "value" or parameter.type.levels == 0
        ]
        self._sizes = {each: size for each, size in (settled or {}).items() if each not in sizes}
        self._sizes |= {quantity: self._size(quantity) for quantity in sizes}
        # Each round settles one more link of any chain of relations.
        for _ in self._relations:
            for quantity in sizes:
                low, high = self._bounds(quantity)
                if not low <= self._sizes[quantity] <= high:
                    self._sizes[quantity] = self._size(quantity)
        return {name: self._argument(parameter) for name, parameter in self._parameters.items()}

    def _bounds(self, quantity: Quantity) -> tuple[float, float]:
        parameter = self._parameters[quantity.name]
        low, high = parameter.ranges[quantity]
        if quantity.measure == "value":
            low, high = number_kind(parameter).bounds(parameter.domain)
        else:
            low, high = low or 0, math.inf if high is None else high
        for left, operator, right, offset in self._relations:
            if right == quantity != left and operator != ">=" and left.name in self._parameters:
                low = max(low, self._least(left) - offset)
            if left == quantity != right and right in self._sizes:
                limit = self._sizes[right] + offset
                low = low if operator == "<=" else max(low, limit)
                high = high if operator == ">=" else min(high, limit)
        return low, max(low, high)

    def _least(self, quantity: Quantity) -> float:
        low = self._parameters[quantity.name].ranges[quantity][0]
        return (
            math.ceil(low) if low is not None else -math.inf if quantity.measure == "value" else 0
        )

    def _size(self, quantity: Quantity) -> float:
        """Grows geometrically with the scale, so that small inputs get their share."""
        low, high = self._bounds(quantity)
        parameter = self._parameters[quantity.name]
        if quantity.measure != "value":
            if high == math.inf:
                low, high = max(low, USUAL_LENGTHS[0]), max(low, USUAL_LENGTHS[1])
            if parameter.distinct and quantity.measure == "length":
                high = min(high, self._variety(parameter))
        is_size = quantity.measure != "value" or self._sets_a_length(quantity)
        if not is_size:
            ends = window(low, high, (high - low + 1) ** self._scale)
            return number_kind(parameter).draw(self._rng, *ends)
        high = max(low, min(high, self._longest(quantity)))
        reach = round((high - low + 1) ** self._scale)
        return int(min(high, low + self._rng.randint(reach // 2, reach)))

    def _sets_a_length(self, quantity: Quantity) -> bool:
        return any(
            right == quantity and left.measure != "value" and operator != "<="
            for left, operator, right, _ in self._relations
        )

    def _longest(self, quantity: Quantity) -> int:
        """Its share of the elements: all for a list or a list of pairs, a root for a grid."""
        tied = [each.left for each in self._relations if each.right == quantity]
        longest = self._most
        for name, _ in (quantity, *tied):
            parameter = self._parameters.get(name)
            if parameter and parameter.type.levels > 1:
                side = round(self._most ** (1 / parameter.type.levels))
                width = min(side, parameter.max_item_length or side)
                longest = min(longest, side * side // width)
        return longest

    def _variety(self, parameter: Parameter) -> float:
        """How many different items it could hold."""
        if parameter.type.levels > 1:
            return math.inf
        return parameter.type.kind.leaf.variety(self._domain(parameter))

    def _domain(self, parameter: Parameter) -> Domain:
        """The parameter's own, narrowed by the relations."""
        quantity = Quantity(parameter.name, "value")
        if quantity not in parameter.ranges:
            return parameter.domain
        low, high = self._bounds(quantity)
        return parameter.domain._replace(low=low, high=high)

    def _argument(self, parameter: Parameter) -> Value:
        name, value_type = parameter.name, parameter.type
        if value_type.levels == 0:
            own = Quantity(name, "value")
            return self._sizes[own] if own in self._sizes else self._leaf_maker(parameter, 1)()
        count = int(self._sizes[Quantity(name, "length")])
        leaf = self._leaf_maker(parameter, count)
        items = self._items(parameter, count, lambda: self._item(parameter, leaf))
        return self._assembled(value_type, items, parameter.sorted)

    def _leaf_maker(self, parameter: Parameter, count: int) -> Callable[[], Value]:
        return parameter.type.kind.leaf.maker(
            self._rng, self._domain(parameter), count, self._scale
        )

    def _items(self, parameter: Parameter, count: int, item: Callable[[], Value]) -> list[Value]:
        if not parameter.distinct:
            return [item() for _ in range(count)]
        unique: dict[str, Value] = {}
        for _ in range(20 * count):
            if len(unique) < count:
                drawn = item()
                unique[values.dump(drawn)] = drawn
        return list(unique.values())

    def _item(self, parameter: Parameter, leaf: Callable[[], Value]) -> Value:
        """Rows are equally long, as a grid needs. Words are not, unless a relation says so."""
        if parameter.type.levels == 1:
            return leaf()
        quantity = Quantity(parameter.name, "item_length")
        width = int(self._sizes[quantity])
        is_tied = any(quantity in (each.left, each.right) for each in self._relations)
        if parameter.type.depth == 1 and not is_tied:
            width = self._rng.randint(min(width, int(self._bounds(quantity)[0])), width)
        return self._nested(parameter.type.element, width, leaf)

    def _nested(self, value_type: ValueType, count: int, leaf: Callable[[], Value]) -> Value:
        if value_type.levels == 1:
            return self._assembled(value_type, [leaf() for _ in range(count)], False)
        return [
            self._nested(value_type.element, self._rng.randint(1, 3), leaf) for _ in range(count)
        ]

    def _assembled(self, value_type: ValueType, items: list[Value], in_order: bool) -> Value:
        if in_order:
            items.sort()
        return value_type.kind.assemble(self._rng, items)


def number_kind(parameter: Parameter) -> Number:
    leaf = parameter.type.kind.leaf
    assert isinstance(leaf, Number)
    return leaf
