"""What a solution must define, and what a case gives it."""

from dataclasses import dataclass
from functools import cached_property

from judge.problem.relations import Quantity, Relation
from judge.values.types import ValueType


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

    @cached_property
    def ranges(self) -> dict[Quantity, tuple[float | None, float | None]]:
        """For each quantity that its type has."""
        declared: dict[Quantity, tuple[float | None, float | None]] = {
            Quantity(self.name, "length"): (self.min_length, self.max_length),
            Quantity(self.name, "item_length"): (self.min_item_length, self.max_item_length),
            Quantity(self.name, "value"): (self.min, self.max),
        }
        return {each: bounds for each, bounds in declared.items() if each.applies_to(self.type)}


@dataclass(frozen=True)
class Signature:
    method: str
    parameters: tuple[Parameter, ...]
    returns: ValueType | None  # None is void
    in_place: str | None = None
    relations: tuple[Relation, ...] = ()

    @property
    def class_name(self) -> str:
        """The class that a solution must define."""
        return "Solution"

    @property
    def methods(self) -> tuple[str, ...]:
        """The methods of that class which the judge calls."""
        return (self.method,)

    @property
    def returns_length(self) -> bool:
        """Whether the answer is the front of the changed parameter, as long as the result says."""
        return self.returns is not None and self.in_place is not None

    @property
    def answer_index(self) -> int:
        """Which value is judged, counting the parameters and then the result."""
        names = [parameter.name for parameter in self.parameters]
        return names.index(self.in_place) if self.in_place else len(names)

    @property
    def answer_type(self) -> ValueType:
        if self.returns and not self.in_place:
            return self.returns
        return self.parameters[self.answer_index].type

    def __str__(self) -> str:
        parameters = ", ".join(
            f"{each.type}{'&' if self._is_reference(each) else ''} {each.name}"
            for each in self.parameters
        )
        return f"{self.returns or 'void'} {self.method}({parameters})"

    def _is_reference(self, parameter: Parameter) -> bool:
        changed = parameter.name == self.in_place and not parameter.type.base.endswith("*")
        return parameter.type.depth > 0 or changed


Interface = Signature
