"""Whether an input keeps to the constraints that the manifest declares."""

from collections.abc import Sequence
from itertools import pairwise

from judge import values
from judge.problem.interface import Parameter, Signature
from judge.problem.relations import Quantity, leaves
from judge.values import trees
from judge.values.model import Arguments, Value


def check_arguments(signature: Signature, arguments: Sequence[Value]) -> Arguments:
    """Return them in canonical form, or raise ValueError naming the broken constraint."""
    names = [parameter.name for parameter in signature.parameters]
    if len(arguments) != len(names):
        found = len(arguments)
        raise ValueError(f"expected one value each for {', '.join(names)}, but found {found}")
    checked = tuple(map(_check_argument, signature.parameters, arguments))
    for relation in signature.relations:
        if not relation.holds(dict(zip(names, checked, strict=True))):
            raise ValueError(f"{relation} does not hold")
    return checked


def _check_argument(parameter: Parameter, value: Value) -> Value:
    name = parameter.name
    value = values.conform(value, parameter.type, name)
    for quantity, (low, high) in parameter.ranges.items():
        if (low, high) != (None, None) and (numbers := quantity.of(value)):
            subject = _subject(quantity, value)
            if low is not None and min(numbers) < low:
                raise ValueError(f"{subject} is {min(numbers)}, but must be at least {low}")
            if high is not None and max(numbers) > high:
                raise ValueError(f"{subject} is {max(numbers)}, but must be at most {high}")
    if parameter.alphabet and (strays := "".join(leaves(value)).lstrip(parameter.alphabet)):
        raise ValueError(f"{name} holds {strays[0]!r}; allowed are {parameter.alphabet!r}")
    if parameter.sorted or parameter.distinct:
        _check_order(parameter, value)
    return value


def _subject(quantity: Quantity, value: Value) -> str:
    if quantity.measure == "value":
        return f"a value in {quantity.name}" if isinstance(value, list) else quantity.name
    return f"the length of {'' if quantity.measure == 'length' else 'an item of '}{quantity.name}"


def _check_order(parameter: Parameter, value: Value) -> None:
    items = [value[at] for at in trees.in_order(value)] if parameter.type.is_tree else value
    if parameter.sorted and any(first > second for first, second in pairwise(items)):
        order = "a binary search tree" if parameter.type.is_tree else "sorted"
        raise ValueError(f"{parameter.name} must be {order}")
    for first, second in pairwise(sorted(map(values.dump, items)) if parameter.distinct else ()):
        if first == second:
            raise ValueError(f"{parameter.name} holds {first[:60]} twice, but must not repeat")
