"""Constraints that tie two quantities of an input together, such as `k <= nums.length`."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from judge.values.model import Value
from judge.values.types import ValueType

Measure = Literal["value", "length", "item_length"]

_QUANTITY = r"(\w+)((?:\[\w\])*)(\.length)?"
_RELATION = r"(\S+?) *(<=|>=|==|<|>) *(\S+?)(?: *([-+]) *(\d{1,18}))?"


class Quantity(NamedTuple):
    """A parameter's numbers, its length, or the lengths of its items."""

    name: str
    measure: Measure

    def __str__(self) -> str:
        suffixes = {"value": "", "length": ".length", "item_length": "[i].length"}
        return self.name + suffixes[self.measure]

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
        """Its figures in all of those values of the parameter."""
        if self.measure == "value":
            return value_type.kind.all_leaves(values)
        if self.measure == "length":
            return list(map(value_type.kind.length, values))
        return [value_type.element.kind.length(item) for value in values for item in value]


class Relation(NamedTuple):
    """Every `left` is at most, at least or exactly every `right` plus the offset."""

    left: Quantity
    operator: str
    right: Quantity
    offset: int = 0

    def __str__(self) -> str:
        right = str(self.right).replace("[i]", "[0]" if self.left == self.right else "[i]")
        offset = f" {'-' if self.offset < 0 else '+'} {abs(self.offset)}" if self.offset else ""
        return f"{self.left} {self.operator} {right}{offset}"

    def holds(self, types: Mapping[str, ValueType], arguments: Mapping[str, Value]) -> bool:
        lefts, rights = (
            side.of(types[side.name], [arguments[side.name]]) for side in (self.left, self.right)
        )
        if not lefts or not rights:
            return True
        is_below = max(lefts) <= min(rights) + self.offset
        is_above = min(lefts) >= max(rights) + self.offset
        return {"<=": is_below, ">=": is_above, "==": is_below and is_above}[self.operator]


def parse_quantity(text: str, types: dict[str, ValueType]) -> Quantity | None:
    match = re.fullmatch(_QUANTITY, text)
    if match is None or match[1] not in types:
        return None
    name, subscripts, is_length = match.groups()
    if is_length and subscripts.count("[") > 1:
        return None
    measure: Measure = "value" if not is_length else "item_length" if subscripts else "length"
    quantity = Quantity(name, measure)
    return quantity if quantity.applies_to(types[name]) else None


def parse_relation(text: str, types: dict[str, ValueType]) -> Relation:
    """Raise ValueError unless it compares two quantities of these parameters."""
    if match := re.fullmatch(_RELATION, text.strip()):
        left, right = parse_quantity(match[1], types), parse_quantity(match[3], types)
        if left and right:
            offset = int(match[4] + match[5]) if match[4] else 0
            if match[2] in ("<", ">"):
                return Relation(left, match[2] + "=", right, offset + (match[2] == ">") * 2 - 1)
            return Relation(left, match[2], right, offset)
    raise ValueError(
        f"the relation {text!r} should compare two of the parameters, as in 'k <= nums.length - 1'"
    )
