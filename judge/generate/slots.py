"""The parts of an input that are each drawn from one range, and which of them a place names."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from judge.generate.spans import LONGEST, Span
from judge.problem.expressions import EVERY, Constant, Index, Place, split_offset
from judge.problem.parameter import Parameter
from judge.values.model import Value
from judge.values.numbers import Number

USUAL_NODE_VALUES = (0, 100_000)  # pages leave them open where they do not matter
WIDEST_RECORD = 8  # longer rows are those of a grid, whose columns are all alike


class Slot(NamedTuple):
    """The lengths `depth` subscripts into a parameter, or its leaves, or one column of them."""

    name: str
    depth: int
    is_length: bool = False
    column: int | None = None

    @property
    def is_size(self) -> bool:
        """Whether it is one figure, which is settled before the lists are filled."""
        return self.is_length or self.depth == 0


def length_slots(parameter: Parameter) -> list[Slot]:
    return [Slot(parameter.name, depth, True) for depth in range(parameter.type.levels)]


def leaf_slots(parameter: Parameter) -> list[Slot]:
    """A parameter's one slot for leaves, or one for each column of records such as edges."""
    levels = parameter.type.levels
    low, high = declared_span(parameter, Slot(parameter.name, levels - 1, True))
    is_record = parameter.type.depth == levels > 0 and 0 < low == high <= WIDEST_RECORD
    columns = range(int(high)) if is_record and not leaf_choices(parameter) else [None]
    return [Slot(parameter.name, levels, False, column) for column in columns]


def leaf_choices(parameter: Parameter) -> Sequence[Value]:
    """The letters or truth values that a parameter's leaves can be. Empty for numbers."""
    leaf = parameter.type.kind.leaf
    if leaf.is_letter:
        return parameter.domain.alphabet or ascii_lowercase
    return () if isinstance(leaf, Number) else (False, True)


def declared_span(parameter: Parameter, slot: Slot) -> Span:
    """The slot's range by the parameter's own keys. Letters count by their position."""
    if slot.is_length:
        low, high = {
            0: (parameter.min_length, parameter.max_length),
            1: (parameter.min_item_length, parameter.max_item_length),
        }.get(slot.depth, (None, None))
        return low or 0, LONGEST if high is None else high
    leaf = parameter.type.kind.leaf
    if (
        parameter.type.base_kind.struct
        and leaf.is_whole
        and (parameter.min, parameter.max) == (None, None)
    ):
        return USUAL_NODE_VALUES
    if isinstance(leaf, Number):
        return leaf.bounds(parameter.domain)
    return 0, len(leaf_choices(parameter)) - 1


def named_slots(parameter: Parameter, place: Place) -> list[Slot]:
    """The slots that a place lies in: none, if it is a whole row or word."""
    depth = len(place.subscripts)
    if place.is_length:
        return [Slot(place.name, depth, True)]
    slots = leaf_slots(parameter) if depth == parameter.type.levels else []
    if len(slots) > 1 and isinstance(last := place.subscripts[-1], Constant):
        return [slot for slot in slots if slot.column == last.value]
    return slots


def fills_its_slots(parameter: Parameter, place: Place) -> bool:
    """Whether a place covers whole slots, as `edges[i][0]` does and `grid[i][i]` does not."""
    subscripts = [split_offset(each)[0] for each in place.subscripts]
    if len(leaf_slots(parameter)) > 1 and subscripts and isinstance(subscripts[-1], Constant):
        subscripts.pop()
    running = [each for each in subscripts if each != EVERY]
    is_general = all(isinstance(each, Index) for each in running)
    return place.is_length or (is_general and len(set(running)) == len(running))


def gathered_lengths(place: Place) -> Iterator[Slot]:
    """The lengths whose product is how many items the place gathers."""
    for depth, subscript in enumerate(place.subscripts):
        if subscript == EVERY:
            yield Slot(place.name, depth, True)
