"""Random inputs: the `generate` hook's, or else drawn from the manifest's constraints."""

import math
from collections.abc import Callable
from random import Random
from string import ascii_lowercase

from judge import values
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.problem.interface import Parameter, Signature
from judge.problem.relations import Quantity
from judge.values import trees
from judge.values.model import Arguments, Value
from judge.values.types import INTEGER_RANGES, NODE_TYPES, ValueType

# Enough to tell n log n from n squared, and few enough for a quadratic oracle.
MOST_ELEMENTS = 10_000
USUAL_LENGTHS = (1, 100)


def generate(problem: Problem, rng: Random, scale: float) -> Arguments:
    """`scale` runs from 0, the smallest inputs, to 1. The result may still be invalid."""
    if problem.hooks.generate:
        return tuple(problem.hooks.generate(rng, scale))
    if names := unbounded(problem.interface):
        raise InputError(
            f"random inputs need a min and a max for {', '.join(names)} in "
            f"{problem.folder / 'problem.toml'}, or `generate` in hooks.py"
        )
    return _Draw(problem.interface, rng, scale).arguments()


def unbounded(signature: Signature) -> list[str]:
    """The parameters whose numbers could be anything, as far as the manifest says."""
    related = {relation.left for relation in signature.relations}
    return [
        parameter.name
        for parameter in signature.parameters
        for quantity, bounds in parameter.ranges.items()
        if quantity.measure == "value" and bounds == (None, None) and quantity not in related
    ]


class _Draw:
    """One input. Its sizes are settled first, as the relations ask, and then filled in."""

    def __init__(self, signature: Signature, rng: Random, scale: float) -> None:
        self._signature = signature
        self._parameters = {each.name: each for each in signature.parameters}
        self._rng = rng
        self._scale = scale
        self._sizes: dict[Quantity, float] = {}

    def arguments(self) -> Arguments:
        sizes = [
            quantity
            for parameter in self._signature.parameters
            for quantity in parameter.ranges
            if quantity.measure != "value" or parameter.type.levels == 0
        ]
        self._sizes = {quantity: self._size(quantity) for quantity in sizes}
        # Each round settles one more link of any chain of relations.
        for _ in self._signature.relations:
            for quantity in sizes:
                low, high = self._bounds(quantity)
                if not low <= self._sizes[quantity] <= high:
                    self._sizes[quantity] = self._size(quantity)
        return tuple(map(self._argument, self._signature.parameters))

    def _bounds(self, quantity: Quantity) -> tuple[float, float]:
        parameter = self._parameters[quantity.name]
        low, high = parameter.ranges[quantity]
        if quantity.measure == "value":
            least, most = INTEGER_RANGES.get(parameter.type.base, INTEGER_RANGES["int"])
            low, high = least if low is None else low, most if high is None else high
            if parameter.type.base != "double":
                low, high = math.ceil(max(low, least)), math.floor(min(high, most))
        else:
            low, high = low or 0, math.inf if high is None else high
        for left, operator, right, offset in self._signature.relations:
            if right == quantity != left and operator != ">=":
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
            return self._number(parameter, *_window(low, high, (high - low + 1) ** self._scale))
        high = max(low, min(high, self._longest(quantity)))
        reach = round((high - low + 1) ** self._scale)
        return int(min(high, low + self._rng.randint(reach // 2, reach)))

    def _sets_a_length(self, quantity: Quantity) -> bool:
        return any(
            right == quantity and left.measure != "value" and operator != "<="
            for left, operator, right, _ in self._signature.relations
        )

    def _longest(self, quantity: Quantity) -> int:
        """Its share of the elements: all for a list or a list of pairs, a root for a grid."""
        tied = [each.left for each in self._signature.relations if each.right == quantity]
        longest = MOST_ELEMENTS
        for name, _ in (quantity, *tied):
            parameter = self._parameters[name]
            if parameter.type.levels > 1:
                side = round(MOST_ELEMENTS ** (1 / parameter.type.levels))
                width = min(side, parameter.max_item_length or side)
                longest = min(longest, side * side // width)
        return longest

    def _variety(self, parameter: Parameter) -> float:
        """How many different items it could hold."""
        if parameter.type.levels > 1 or parameter.type.base in ("bool", "double"):
            return math.inf
        if parameter.type.base in ("char", "string"):
            return len(parameter.alphabet or ascii_lowercase)
        low, high = self._bounds(Quantity(parameter.name, "value"))
        return high - low + 1

    def _number(self, parameter: Parameter, low: float, high: float) -> float:
        if self._rng.random() < 0.05:
            return self._rng.choice((low, high))
        if parameter.type.base == "double":
            return min(max(round(self._rng.uniform(low, high), 5), low), high)
        return self._rng.randint(int(low), int(high))

    def _argument(self, parameter: Parameter) -> Value:
        name, kind = parameter.name, parameter.type
        if kind.levels == 0:
            own = Quantity(name, "value")
            return self._sizes[own] if own in self._sizes else self._leaf_maker(parameter, 1)()
        count = int(self._sizes[Quantity(name, "length")])
        leaf = self._leaf_maker(parameter, count)
        items = self._items(parameter, count, lambda: self._item(parameter, leaf))
        return self._assembled(kind, items, parameter.sorted)

    def _leaf_maker(self, parameter: Parameter, count: int) -> Callable[[], Value]:
        """Often from a few values only: repeats are where solutions go wrong."""
        rng, base = self._rng, parameter.type.base
        if base == "bool":
            return lambda: rng.random() < 0.5
        if base in ("char", "string"):
            letters = list(parameter.alphabet or ascii_lowercase)
            if not parameter.distinct and rng.random() < 0.5:
                letters = rng.sample(letters, min(len(letters), rng.randint(2, 4)))
            return lambda: rng.choice(letters)
        low, high = self._bounds(Quantity(parameter.name, "value"))
        reaches = [2 * count, max(2 * count, (high - low + 1) ** self._scale)]
        window = _window(low, high, rng.choice(reaches if parameter.distinct else [3, *reaches]))
        if rng.random() < 0.2:  # overflows and sentinels show only at the ends of the range
            span = window[1] - window[0]
            window = rng.choice(((low, min(high, low + span)), (max(low, high - span), high)))
        return lambda: self._number(parameter, *window)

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
        is_tied = any(quantity in (each.left, each.right) for each in self._signature.relations)
        if parameter.type.depth == 1 and not is_tied:
            width = self._rng.randint(min(width, int(self._bounds(quantity)[0])), width)
        return self._nested(parameter.type.element, width, leaf)

    def _nested(self, kind: ValueType, count: int, leaf: Callable[[], Value]) -> Value:
        if kind.levels == 1:
            return self._assembled(kind, [leaf() for _ in range(count)], False)
        return [self._nested(kind.element, self._rng.randint(1, 3), leaf) for _ in range(count)]

    def _assembled(self, kind: ValueType, items: list[Value], in_order: bool) -> Value:
        if in_order:
            items.sort()
        if kind.is_tree:
            return _tree(self._rng, items)
        return items if kind.depth or kind.base in NODE_TYPES else "".join(items)


def _window(low: float, high: float, reach: float) -> tuple[float, float]:
    """The part of the range within reach of its simplest value."""
    if reach >= high - low:
        return low, high
    simplest = min(max(0, low), high)
    return max(low, simplest - math.ceil(reach)), min(high, simplest + math.ceil(reach))


def _tree(rng: Random, items: list[Value]) -> trees.Tree:
    """Of any shape from full to a single path, with the items from left to right."""
    gaps = rng.choice((0, 0.2, 0.5, 0.9))
    tree: trees.Tree = []
    nodes, open_links = 0, 1
    while nodes < len(items):
        is_gap = open_links > 1 and rng.random() < gaps
        tree.append(None if is_gap else 0)
        nodes += not is_gap
        open_links += -1 if is_gap else 1
    for at, item in zip(list(trees.in_order(tree)), items, strict=True):
        tree[at] = item
    return tree
