"""A parameter with its constraints, and a method as a list of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from judge.values.kind import Domain, Kind
from judge.values.model import Value
from judge.values.types import ValueType

if TYPE_CHECKING:
    from judge.problem.relations import Rule

ACROSS_CALLS = ("increasing", "non-decreasing", "distinct")
Measure = Literal["value", "length", "item_length"]


class Quantity(NamedTuple):
    """A parameter's numbers, its length, or the lengths of its items."""

    name: str
    measure: Measure

    @property
    def keys(self) -> tuple[str, str]:
        """What the manifest calls its bounds."""
        suffix = "" if self.measure == "value" else f"_{self.measure}"
        return f"min{suffix}", f"max{suffix}"

    def applies_to(self, value_type: ValueType) -> bool:
        if self.measure == "value":
            return value_type.kind.leaf.range is not None and value_type.base_kind.has_own_leaves
        return value_type.levels >= (1 if self.measure == "length" else 2)

    def of(self, value_type: ValueType, values: list[Value]) -> Sequence[float]:
        """The quantity's figures in all of these values of its parameter."""
        if self.measure == "value":
            return value_type.kind.all_leaves(values)
        if self.measure == "length":
            return list(map(value_type.kind.length, values))
        length = value_type.element.kind.length
        return [length(item) for value in values for item in value]


@dataclass(frozen=True)
class Parameter:
    """A parameter. `min` and `max` bound every number in it; the lengths bound it and its items."""

    name: str
    type: ValueType
    min: float | None = None
    max: float | None = None
    min_length: int | None = None
    max_length: int | None = None
    min_item_length: int | None = None
    max_item_length: int | None = None
    alphabet: str | None = None
    draw_from: str | None = None  # the characters of random inputs, where any are allowed
    ragged: bool = False  # the rows of random inputs differ in length
    sorted: bool = False
    distinct: bool = False
    shape: str | None = None  # of a binary tree
    max_depth: int | None = None  # of a tree
    hidden: bool = False  # a case gives it, but the method does not take it
    across_calls: str | None = None  # in a design class, among the parameters of this name

    @cached_property
    def ranges(self) -> dict[Quantity, tuple[float | None, float | None]]:
        """The declared bounds of each quantity that the parameter's type has."""
        declared: dict[Quantity, tuple[float | None, float | None]] = {
            Quantity(self.name, "length"): (self.min_length, self.max_length),
            Quantity(self.name, "item_length"): (self.min_item_length, self.max_item_length),
            Quantity(self.name, "value"): (self.min, self.max),
        }
        return {each: bounds for each, bounds in declared.items() if each.applies_to(self.type)}

    @property
    def domain(self) -> Domain:
        return Domain(self.min, self.max, self.alphabet or self.draw_from, self.distinct)

    def declaration(self, is_changed: bool = False) -> str:
        is_reference = self.type.depth > 0 or (is_changed and not self.type.kind.struct)
        return f"{self.type.cpp}{'&' if is_reference else ''} {self.name}"


@dataclass(frozen=True)
class Method:
    """A method of a design class, or its constructor."""

    name: str
    parameters: tuple[Parameter, ...] = ()
    returns: ValueType | None = None  # None is void
    relations: tuple["Rule", ...] = ()  # which may name the constructor's parameters too
    compare: str = "exact"
    adds: int = 0  # items that a call puts into the object; negative if it takes them out
    needs: int = 0  # items that the object must hold before a call
    max_calls: int | None = None  # of this method, in one case

    @cached_property
    def across_calls(self) -> list[tuple[int, Parameter]]:
        """The parameters that have a rule across calls, with their positions."""
        return [(at, each) for at, each in enumerate(self.parameters) if each.across_calls]

    @property
    def has_preconditions(self) -> bool:
        """Whether a call's arguments and their ranges alone do not tell if it is allowed."""
        return bool(self.relations or self.needs or self.across_calls or self.max_calls)

    @cached_property
    def result_kind(self) -> Kind | None:
        return self.returns.as_answer.kind if self.returns else None


def declared(returns: ValueType | None, name: str, parameters: list[str]) -> str:
    return f"{returns.cpp if returns else 'void'} {name}({', '.join(parameters)})"
