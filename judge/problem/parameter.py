"""A parameter with its constraints, and a method as a list of them."""

from dataclasses import dataclass
from functools import cached_property

from judge.problem.relations import Quantity, Relation
from judge.values.kind import Domain, Kind
from judge.values.types import ValueType

ACROSS_CALLS = ("increasing", "non-decreasing", "distinct")


@dataclass(frozen=True)
class Parameter:
    """`min` and `max` bound every number inside; the lengths bound it and its items."""

    name: str
    type: ValueType
    min: float | None = None
    max: float | None = None
    min_length: int | None = None
    max_length: int | None = None
    min_item_length: int | None = None
    max_item_length: int | None = None
    alphabet: str | None = None
    sorted: bool = False
    distinct: bool = False
    hidden: bool = False  # a case gives it, but the method does not take it
    across_calls: str | None = None  # in a design class, among the parameters of this name

    @cached_property
    def ranges(self) -> dict[Quantity, tuple[float | None, float | None]]:
        """For each quantity that its type has."""
        declared: dict[Quantity, tuple[float | None, float | None]] = {
            Quantity(self.name, "length"): (self.min_length, self.max_length),
            Quantity(self.name, "item_length"): (self.min_item_length, self.max_item_length),
            Quantity(self.name, "value"): (self.min, self.max),
        }
        return {each: bounds for each, bounds in declared.items() if each.applies_to(self.type)}

    @property
    def domain(self) -> Domain:
        return Domain(self.min, self.max, self.alphabet, self.distinct)

    def declaration(self, is_changed: bool = False) -> str:
        is_reference = self.type.depth > 0 or (is_changed and not self.type.kind.struct)
        return f"{self.type.cpp}{'&' if is_reference else ''} {self.name}"


@dataclass(frozen=True)
class Method:
    """A method of a design class, or its constructor."""

    name: str
    parameters: tuple[Parameter, ...] = ()
    returns: ValueType | None = None  # None is void
    relations: tuple[Relation, ...] = ()  # which may name the constructor's parameters too
    compare: str = "exact"
    adds: int = 0  # items that a call puts into the object; negative if it takes them out
    needs: int = 0  # items that the object must hold before a call

    @cached_property
    def across_calls(self) -> list[tuple[int, Parameter]]:
        """The parameters that have a rule across calls, with their positions."""
        return [(at, each) for at, each in enumerate(self.parameters) if each.across_calls]

    @cached_property
    def result_kind(self) -> Kind | None:
        return self.returns.as_answer.kind if self.returns else None


def declared(returns: ValueType | None, name: str, parameters: list[str]) -> str:
    return f"{returns.cpp if returns else 'void'} {name}({', '.join(parameters)})"
