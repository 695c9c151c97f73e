"""Random inputs, and smaller versions of an input."""

from collections.abc import Iterable
from random import Random

from judge.errors import InputError
from judge.hooks import Arguments
from judge.problem.catalog import Problem


def generate(problem: Problem, rng: Random, scale: float) -> Arguments:
    """`scale` runs from 0, the smallest inputs, to 1. The result may still be invalid."""
    if problem.hooks.generate is None:
        raise InputError(f"{problem.folder}: hooks.py has no `generate`")
    return tuple(problem.hooks.generate(rng, scale))


def shrink(problem: Problem, arguments: Arguments) -> Iterable[Arguments]:
    """Strictly simpler inputs, the boldest first. Some may be invalid."""
    return problem.hooks.shrink(arguments) if problem.hooks.shrink else ()
