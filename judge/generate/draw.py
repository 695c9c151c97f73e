"""Random inputs: the `generate` hook's, or else drawn from the manifest's constraints."""

import math
from random import Random

from judge.errors import InputError
from judge.generate.arguments import MOST_ELEMENTS, Draw
from judge.generate.calls import draw_calls
from judge.generate.flavours import Flavour
from judge.problem.catalog import Problem
from judge.problem.interface import Design, Interface, Signature
from judge.values.model import Arguments


def generate(problem: Problem, rng: Random, scale: float, most: int = MOST_ELEMENTS) -> Arguments:
    """`scale` runs from 0, the smallest inputs, to 1: about `most` elements. It may be invalid."""
    if problem.hooks.generate:
        return tuple(problem.hooks.generate(rng, scale))
    interface = problem.interface
    if names := unbounded(interface):
        raise InputError(
            f"random inputs need a min and a max for {', '.join(names)} in "
            f"{problem.folder / 'problem.toml'}, or `generate` in hooks.py"
        )
    if isinstance(interface, Design):
        return draw_calls(interface, problem.hooks.validate, rng, scale, most)
    named = Draw(interface.parameters, interface.relations, rng, scale, most).arguments()
    for link in interface.links if isinstance(interface, Signature) else ():
        named |= link.drawn(rng, named)
    return tuple(named.values())


def draw(problem: Problem, rng: Random, size: int, flavour: Flavour = "random") -> Arguments:
    """An input that the manifest allows, whose lengths are as near to `size` as they may be.

    Raises ValueError if none is found, and InputError if the manifest has no ranges to draw from.
    """
    scale = min(1, math.log(max(size, 1)) / math.log(MOST_ELEMENTS))
    return problem.interface.check(generate(problem, rng, scale, max(size, MOST_ELEMENTS)))


def unbounded(interface: Interface) -> list[str]:
    """The parameters whose numbers could be anything, as far as the manifest says."""
    derived = interface.derived if isinstance(interface, Signature) else set()
    methods = interface.by_name.values() if isinstance(interface, Design) else [interface]
    names = [
        parameter.name
        for method in methods
        for parameter in method.parameters
        for quantity, bounds in parameter.ranges.items()
        if quantity.measure == "value" and bounds == (None, None)
        if all(relation.left != quantity for relation in method.relations)
    ]
    return [name for name in dict.fromkeys(names) if name not in derived]
