"""Simpler versions of an input: the `shrink` hook's, or else shorter and nearer to zero."""

from collections.abc import Iterable, Iterator, Sequence

from judge.generate.slots import Slot
from judge.generate.ties import Ties
from judge.problem.catalog import Problem
from judge.problem.constraints import by_name
from judge.problem.interface import Design, Interface, Parameter, Signature
from judge.problem.relations import Rule
from judge.values import dump
from judge.values.model import Arguments, Value


def shrink(problem: Problem, arguments: Arguments) -> Iterable[Arguments]:
    """Strictly simpler inputs, the boldest first. Some may be invalid."""
    if problem.hooks.shrink:
        return map(tuple, problem.hooks.shrink(arguments))
    # A generator may keep promises that nothing else knows of, and a cut could break them.
    if problem.hooks.generate and not problem.hooks.validate:
        return ()
    if isinstance(problem.interface, Design):
        return _simpler_calls(problem.interface, *arguments)
    return _simpler_input(problem.interface, arguments)


def _simpler_input(interface: Interface, arguments: Arguments) -> Iterator[Arguments]:
    named = dict(by_name(interface.parameters, arguments))
    for link in interface.links if isinstance(interface, Signature) else ():
        yield from (tuple({**named, **changes}.values()) for changes in link.simpler(named))
    yield from _by_type(interface.parameters, interface.relations, arguments)


def _simpler_calls(design: Design, names: list[str], lists: list[Value]) -> Iterator[Arguments]:
    """Fewer calls, then one value simpler wherever it is passed, then in one call alone."""
    for start, stop in _stretches(len(names) - 1):
        yield names[: start + 1] + names[stop + 1 :], lists[: start + 1] + lists[stop + 1 :]
    methods = [design.by_name[name] for name in names]
    uses: dict[str, list[tuple[Parameter, Value]]] = {}
    for method, given in zip(methods, lists, strict=True):
        for parameter, value in zip(method.parameters, given, strict=True):
            uses.setdefault(dump(value), []).append((parameter, value))
    # A key must change in the `put` and in the `get` at once.
    for text, ((parameter, value), *others) in uses.items():
        for (new,) in _by_type([parameter], (), [value]) if others else ():
            yield names, [[new if dump(old) == text else old for old in each] for each in lists]
    for at, method in enumerate(methods):
        for simpler in _by_type(method.parameters, method.relations, lists[at]):
            yield names, [*lists[:at], list(simpler), *lists[at + 1 :]]


def _by_type(
    parameters: Sequence[Parameter], relations: Sequence[Rule], arguments: Sequence[Value]
) -> Iterator[Arguments]:
    named = dict(by_name(parameters, arguments))
    ties = Ties(parameters, relations)
    for parameter in parameters:
        for quantity in parameter.ranges:
            is_inner = quantity.measure == "item_length"
            measured = parameter.type.element if is_inner else parameter.type
            if quantity.measure != "value" and measured.kind.is_sequence:
                longest = max(quantity.of(parameter.type, [named[parameter.name]]), default=0)
                slot = Slot(parameter.name, int(is_inner), True)
                for start, stop in _stretches(int(longest)):
                    yield from (
                        tuple(each.values()) for each in ties.cuts(named, slot, start, stop)
                    )
    yield from (tuple(each.values()) for each in ties.scaled_down(named))
    for parameter in parameters:
        for simpler in parameter.type.kind.simpler(named[parameter.name], parameter.domain):
            yield tuple((named | {parameter.name: simpler}).values())
    yield from (tuple(each.values()) for each in ties.without_a_node(named))


def _stretches(length: int) -> Iterator[tuple[int, int]]:
    """The start and stop of a whole list, then of its halves, its quarters, and so on."""
    size = length
    while size:
        yield from ((start, min(start + size, length)) for start in range(0, length, size))
        size //= 2
