"""The places in an input where a number, a letter or a list can be changed."""

from collections.abc import Iterator
from typing import NamedTuple

from judge.generate.slots import Slot, declared_span, leaf_choices
from judge.generate.spans import Span
from judge.problem.interface import Parameter
from judge.values.model import Value


class _Word(list[Value]):
    """A string's letters, which can be changed in place."""


def editable(value: Value, parameter: Parameter) -> Value:
    """A copy of an argument in which each string is a list of letters."""
    if isinstance(value, list):
        return [editable(item, parameter) for item in value]
    return _Word(value) if parameter.type.base == "string" else value


def finished(value: Value) -> Value:
    """The reverse of `editable`."""
    if isinstance(value, _Word):
        return "".join(value)
    return list(map(finished, value)) if isinstance(value, list) else value


class Spot(NamedTuple):
    """One item of an editable list."""

    holder: list[Value]
    at: int
    parameter: Parameter
    depth: int  # how many subscripts into the parameter it lies

    @property
    def value(self) -> Value:
        return self.holder[self.at]

    def put(self, value: Value) -> None:
        self.holder[self.at] = value

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    @property
    def is_leaf(self) -> bool:
        """A tree's null is neither a list nor a leaf."""
        return not self.is_list and self.value is not None

    @property
    def is_row(self) -> bool:
        """Whether this list must stay as long as the lists beside it."""
        return self.depth > 0 and not self.parameter.ragged and not isinstance(self.value, _Word)

    @property
    def levels(self) -> int:
        """How many subscripts lead from here to a leaf."""
        return self.parameter.type.levels - self.depth

    @property
    def leaf_span(self) -> Span:
        return declared_span(self.parameter, Slot(self.parameter.name, self.parameter.type.levels))

    def allows(self, leaf: Value) -> bool:
        """Whether the leaf could be drawn for this parameter, which asks more than to be valid."""
        if choices := leaf_choices(self.parameter):
            return type(leaf) is type(choices[0]) and leaf in choices
        low, high = self.leaf_span
        types = (int,) if self.parameter.type.kind.leaf.is_whole else (int, float)
        return type(leaf) in types and bool(low <= leaf <= high)

    def walk(self) -> Iterator["Spot"]:
        """This spot and all those inside it, each list before its items."""
        yield self
        if self.is_list:
            for at in range(len(self.value)):
                yield from Spot(self.value, at, self.parameter, self.depth + 1).walk()
