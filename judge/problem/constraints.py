"""Whether values keep to the constraints that the manifest declares."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from judge import values
from judge.problem.parameter import Parameter, Quantity
from judge.problem.tree_shapes import depth_of, has_shape
from judge.values.model import Arguments, Value
from judge.values.types import ValueType

if TYPE_CHECKING:
    from judge.problem.relations import Rule


def check_values(parameters: Sequence[Parameter], given: Sequence[Value]) -> Arguments:
    """Return the values in canonical form, or raise ValueError naming the broken constraint."""
    if len(given) != len(parameters):
        names = ", ".join(parameter.name for parameter in parameters)
        wanted = f"one value each for {names}" if names else "no values"
        raise ValueError(f"expected {wanted}, but found {len(given)}")
    pairs = zip(parameters, given, strict=True)
    return tuple(check_column(parameter, [value])[0] for parameter, value in pairs)


def check_column(parameter: Parameter, column: list[Value]) -> list[Value]:
    """Like `check_values`, for many values of one parameter, which is far faster in bulk."""
    name, kind = parameter.name, parameter.type.kind
    if not kind.are_canonical(column):
        column = [kind.conform(value, name) for value in column]
    for quantity, (low, high) in parameter.ranges.items():
        if (low, high) != (None, None) and (numbers := quantity.of(parameter.type, column)):
            subject = _subject(quantity, parameter)
            if low is not None and min(numbers) < low:
                raise ValueError(f"{subject} is {min(numbers)}, but must be at least {low}")
            if high is not None and max(numbers) > high:
                raise ValueError(f"{subject} is {max(numbers)}, but must be at most {high}")
    if (alphabet := parameter.alphabet) and (
        strays := "".join(kind.all_leaves(column)).lstrip(alphabet)
    ):
        raise ValueError(f"{name} holds {strays[0]!r}; allowed are {alphabet!r}")
    for value in column if parameter.sorted or parameter.distinct else ():
        _check_order(parameter, kind.items(value))
    for tree in column if parameter.shape or parameter.max_depth else ():
        _check_tree(parameter, tree)
    return column


def check_relations(
    relations: Sequence["Rule"], parameters: Sequence[Parameter], given: Sequence[Value]
) -> None:
    named = as_named(parameters, given) if relations else {}
    for relation in relations:
        if not relation.holds(named):
            raise ValueError(f"{relation} does not hold")


def as_named(parameters: Sequence[Parameter], given: Sequence[Value]) -> dict[str, Value]:
    pairs = zip(parameters, given, strict=True)
    return {parameter.name: as_lists(parameter.type, value) for parameter, value in pairs}


def as_lists(value_type: ValueType, value: Value) -> Value:
    """The value as relations see it: each linked list or tree is the plain list of its items."""
    if not value_type.base_kind.struct:
        return value
    if value_type.depth:
        return [as_lists(value_type.element, item) for item in value]
    return list(value_type.kind.items(value))


def by_name(parameters: Sequence[Parameter], given: Sequence[Value]) -> Mapping[str, Value]:
    return {parameter.name: value for parameter, value in zip(parameters, given, strict=True)}


def _subject(quantity: Quantity, parameter: Parameter) -> str:
    if quantity.measure == "value":
        return f"a value in {quantity.name}" if parameter.type.levels else quantity.name
    return f"the length of {'' if quantity.measure == 'length' else 'an item of '}{quantity.name}"


def _check_tree(parameter: Parameter, tree: list[Value]) -> None:
    name, shape, most = parameter.name, parameter.shape, parameter.max_depth
    if shape and not has_shape(tree, shape):
        raise ValueError(f"{name} must be a {shape} binary tree")
    if most and (depth := depth_of(parameter.type, tree)) > most:
        raise ValueError(f"the depth of {name} is {depth}, but must be at most {most}")


def _check_order(parameter: Parameter, items: Sequence[Value]) -> None:
    if parameter.sorted and list(items) != sorted(items):
        raise ValueError(f"{parameter.name} must be {parameter.type.kind.sorted_means}")
    if not parameter.distinct:
        return
    keys = list(map(values.dump, items)) if items and isinstance(items[0], list) else items
    if len(set(keys)) < len(keys):
        twice = next(first for first, second in pairwise(sorted(items)) if first == second)
        raise ValueError(f"{parameter.name} holds {values.brief(twice)} twice, but must not repeat")
