"""The rules that a manifest lists under `relations`, and where an input breaks them."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from judge.problem.evaluation import Binding, Named, evaluate, scope_of, value_of
from judge.problem.expressions import Expression, Place
from judge.problem.properties import PROPERTIES
from judge.values.model import Value

COMPARATORS: dict[str, Callable[[Value, Value], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "in": lambda item, items: item in items,
    "not in": lambda item, items: item not in items,
}
MIRRORED = {"<=": ">=", ">=": "<=", "==": "==", "!=": "!=", "<": ">", ">": "<"}


class Breach(NamedTuple):
    """One binding under which a relation does not hold, and what its sides then are."""

    binding: Binding
    left: Value
    right: Value


@dataclass(frozen=True)
class Relation:
    """A comparison of two expressions, such as `k <= nums.length`."""

    left: Expression
    operator: str  # one of COMPARATORS
    right: Expression

    def __str__(self) -> str:
        return f"{self.left} {self.operator} {self.right}"

    @cached_property
    def places(self) -> tuple[Place, ...]:
        return self.left.places + self.right.places

    @property
    def has_separate_sides(self) -> bool:
        """Whether each left is compared with each right, as in `a[i] < b[j]`."""
        left, right = self.left.indices, self.right.indices
        return bool(left and right and left.isdisjoint(right))

    def holds(self, named: Named) -> bool:
        return next(self.breaches(named), None) is None

    def breaches(self, named: Named) -> Iterator[Breach]:
        compare = COMPARATORS[self.operator]
        if not (self.left.indices or self.right.indices):
            left, right = value_of(self.left, named, {}), value_of(self.right, named, {})
            if left is not None and right is not None and not compare(left, right):
                yield Breach({}, left, right)
            return
        if self.has_separate_sides:
            yield from self._breaches_among_pairs(named)
            return
        scope = scope_of((self.left, self.right), named)
        lefts = evaluate(self.left, named, scope)
        if self.operator not in MIRRORED and not self.right.indices:
            rights = [dict.fromkeys(value_of(self.right, named, {}))] * scope.size
        else:
            rights = list(evaluate(self.right, named, scope))
        if None not in lefts and None not in rights and all(map(compare, lefts, rights)):
            return
        for at, (left, right) in enumerate(zip(lefts, rights, strict=True)):
            if left is not None and right is not None and not compare(left, right):
                yield Breach(scope.binding(at), left, right)

    def _breaches_among_pairs(self, named: Named) -> Iterator[Breach]:
        """Only the least and the greatest right, and one that is equal, can be in the way."""
        scope, right_scope = scope_of([self.left], named), scope_of([self.right], named)
        found = evaluate(self.right, named, right_scope)
        rights = {right: at for at, right in enumerate(found) if right is not None}
        ends, compare = (min(rights), max(rights)) if rights else (), COMPARATORS[self.operator]
        for at, left in enumerate(evaluate(self.left, named, scope)):
            for right in () if left is None else (left, *ends):
                if right in rights and not compare(left, right):
                    binding = {**scope.binding(at), **right_scope.binding(rights[right])}
                    yield Breach(binding, left, right)
                    break


@dataclass(frozen=True)
class Property:
    """A promise about whole lists, such as `distinct(points[*])`."""

    name: str  # one of PROPERTIES
    operands: tuple[Expression, ...]

    def __str__(self) -> str:
        return f"{self.name}({', '.join(map(str, self.operands))})"

    @cached_property
    def places(self) -> tuple[Place, ...]:
        return tuple(place for operand in self.operands for place in operand.places)

    def holds(self, named: Named) -> bool:
        return next(self.breaches(named), None) is None

    def breaches(self, named: Named) -> Iterator[tuple[Binding, tuple[Value, ...]]]:
        """Each binding under which it does not hold, with its operands' values."""
        scope, holds = scope_of(self.operands, named), PROPERTIES[self.name].holds
        columns = [evaluate(operand, named, scope) for operand in self.operands]
        for at, operands in enumerate(zip(*columns, strict=True)):
            if None not in operands and not holds(*operands):
                yield scope.binding(at), operands


Rule = Relation | Property
