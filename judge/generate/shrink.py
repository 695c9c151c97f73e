"""Simpler versions of an input: the `shrink` hook's, or else shorter and nearer to zero."""

from collections.abc import Iterable, Iterator
from string import ascii_lowercase

from judge.problem.catalog import Problem
from judge.problem.interface import Parameter, Signature
from judge.problem.relations import Quantity
from judge.values import trees
from judge.values.model import Arguments, Value
from judge.values.types import ValueType


def shrink(problem: Problem, arguments: Arguments) -> Iterable[Arguments]:
    """Strictly simpler inputs, the boldest first. Some may be invalid."""
    if problem.hooks.shrink:
        return map(tuple, problem.hooks.shrink(arguments))
    # A generator may keep promises that nothing else knows of, and a cut could break them.
    if problem.hooks.generate and not problem.hooks.validate:
        return ()
    return _by_type(problem.interface, arguments)


def _by_type(signature: Signature, arguments: Arguments) -> Iterator[Arguments]:
    named = {each.name: value for each, value in zip(signature.parameters, arguments, strict=True)}
    for parameter in signature.parameters:
        for quantity in parameter.ranges:
            if quantity.measure != "value" and parameter.type.base != "TreeNode*":
                yield from _shorter(signature, named, quantity)
    for parameter in signature.parameters:
        for simpler in _simpler(parameter, parameter.type, named[parameter.name]):
            yield tuple((named | {parameter.name: simpler}).values())


def _shorter(
    signature: Signature, named: dict[str, Value], quantity: Quantity
) -> Iterator[Arguments]:
    """Cut the same stretch from everything whose size must equal this one."""
    tied = {quantity}
    for _ in signature.relations:
        for left, operator, right, _offset in signature.relations:
            if operator == "==" and tied & {left, right}:
                tied |= {left, right}
    for start, stop in _stretches(int(max(quantity.of(named[quantity.name]), default=0))):
        cut = dict(named)
        for name, measure in tied:
            value = cut[name]
            if measure == "length":
                cut[name] = value[:start] + value[stop:]
            elif measure == "item_length":
                cut[name] = [item[:start] + item[stop:] for item in value]
            elif not isinstance(value, list):
                cut[name] = value - (stop - start)
        yield tuple(cut.values())


def _stretches(length: int) -> Iterator[tuple[int, int]]:
    """All of it, then its halves, its quarters, and so on."""
    size = length
    while size:
        yield from ((start, min(start + size, length)) for start in range(0, length, size))
        size //= 2


def _simpler(parameter: Parameter, kind: ValueType, value: Value) -> Iterator[Value]:
    if kind.is_tree:
        for at, below in trees.children(value).items():
            yield trees.grafted(value, at, None)
            for child in below:
                if child < len(value) and value[child] is not None:
                    yield trees.grafted(value, at, child)
    if isinstance(value, list):
        element = kind.element if kind.depth else ValueType("int")
        for at, item in enumerate(value):
            for simpler in () if item is None else _simpler(parameter, element, item):
                yield [*value[:at], simpler, *value[at + 1 :]]
    elif isinstance(value, str):
        first = (parameter.alphabet or ascii_lowercase)[0]
        yield from (value.replace(each, first) for each in dict.fromkeys(value) if each != first)
    elif isinstance(value, bool):
        yield from [False] * value
    else:
        yield from _nearer_zero(parameter, value)


def _nearer_zero(parameter: Parameter, number: float) -> Iterator[float]:
    if number != int(number):
        yield int(number)
        return
    simplest = max(parameter.min or 0, 0) if number > 0 else min(parameter.max or 0, 0)
    step, sign = abs(int(number) - int(simplest)), 1 if number > 0 else -1
    while step and (nearer := type(number)(int(number) - sign * step)) != number:
        yield nearer
        step //= 2
