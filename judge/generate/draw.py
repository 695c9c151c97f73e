"""Random inputs: the `generate` hook's, or else drawn from the manifest's constraints."""

import math
from collections.abc import Iterator
from random import Random

from judge.errors import InputError
from judge.generate.arguments import MOST_ELEMENTS, Plan
from judge.generate.calls import draw_calls
from judge.generate.dice import Dice
from judge.generate.flavours import Flavour
from judge.generate.slots import leaf_choices, leaf_slots, named_slots
from judge.problem.catalog import Problem
from judge.problem.interface import Design, Interface, Method, Signature
from judge.problem.plugin import Hook
from judge.problem.relations import Relation
from judge.values.model import Arguments

TRIES = 12
SMALL = 12  # below this size a longer input is the easier to find, and above it a shorter one


def generate(problem: Problem, rng: Random, scale: float, most: int = MOST_ELEMENTS) -> Arguments:
    """A random input. `scale` runs from 0, the smallest, to 1: about `most` elements.

    A hook's input may be invalid. Without a hook it raises what `draw` does.
    """
    if problem.hooks.generate:
        return tuple(problem.hooks.generate(rng, scale))
    _require_ranges(problem)
    lengths = [
        each.max_length or most for each in problem.interface.parameters if each.type.levels == 1
    ]
    if len(lengths) == sum(each.type.levels > 0 for each in problem.interface.parameters):
        most = min(most, max(lengths, default=most))
    reach = round((most + 1) ** scale)
    size = Dice(rng).integer(reach // 2, reach)
    return draw_input(problem.interface, rng, size, "random", scale, problem.hooks.validate)


def draw(problem: Problem, rng: Random, size: int, flavour: Flavour = "random") -> Arguments:
    """An input that the manifest allows, whose lengths are as near to `size` as they may be.

    Raises ValueError if none is found, and InputError if the manifest has no ranges to draw from.
    """
    if problem.hooks.generate:
        return problem.interface.check(problem.hooks.generate(rng, _scale_of(size)))
    _require_ranges(problem)
    return draw_input(problem.interface, rng, size, flavour, None, problem.hooks.validate)


def draw_input(
    interface: Interface,
    rng: Random,
    size: int,
    flavour: Flavour = "random",
    scale: float | None = None,
    validate: Hook | None = None,
) -> Arguments:
    """Like `draw`, from the interface alone. `validate` leaves calls of a design class out."""
    plan = (
        None if isinstance(interface, Design) else Plan(interface.parameters, interface.relations)
    )
    complaint = ValueError()
    for length, taste in _attempts(size, flavour):
        try:
            if isinstance(interface, Design):
                reach = _scale_of(length) if scale is None else scale
                return interface.check(draw_calls(interface, validate, rng, length, taste, reach))
            assert plan
            named = plan.draw(rng, length, taste, scale)
            for link in interface.links if isinstance(interface, Signature) else ():
                named |= link.drawn(rng, named)
            return interface.check(tuple(named.values()))
        except ValueError as error:
            complaint = error
    raise complaint


def _attempts(size: int, flavour: Flavour) -> Iterator[tuple[int, Flavour]]:
    """What was asked for, then that size in other flavours, and then ever easier sizes."""
    yield from ((size, flavour), (size, "spread"))
    for _ in range(TRIES):
        size = size + 1 if size < SMALL else max(2, size // 3) if size > 2 * SMALL else 2
        yield size, "random"


def _scale_of(size: int) -> float:
    return min(1, math.log(max(size, 1)) / math.log(MOST_ELEMENTS))


def _require_ranges(problem: Problem) -> None:
    if names := unbounded(problem.interface):
        raise InputError(
            f"random inputs need a min and a max for {', '.join(names)} in "
            f"{problem.folder / 'problem.toml'}, or `generate` in hooks.py"
        )


def unbounded(interface: Interface) -> list[str]:
    """The parameters whose numbers could be anything, as far as the manifest says."""
    derived = interface.derived if isinstance(interface, Signature) else set()
    methods = interface.by_name.values() if isinstance(interface, Design) else [interface]
    names = [name for method in methods for name in _unbounded_in(method)]
    return [name for name in dict.fromkeys(names) if name not in derived]


def _unbounded_in(method: Method | Interface) -> Iterator[str]:
    bounding = [
        place
        for rule in method.relations
        if (
            rule.operator not in ("!=", "not in")
            if isinstance(rule, Relation)
            else rule.name in ("permutation", "subsequence", "connected", "rooted", "parents")
        )
        for place in rule.places
    ]
    for parameter in method.parameters:
        has_numbers = not parameter.type.base_kind.struct and not leaf_choices(parameter)
        if has_numbers and (parameter.min, parameter.max) == (None, None):
            own = [place for place in bounding if place.name == parameter.name]
            bounded = {slot for place in own for slot in named_slots(parameter, place)}
            if not bounded.issuperset(leaf_slots(parameter)):
                yield parameter.name
