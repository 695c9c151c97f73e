"""The random inputs of `judge stress`, in rounds. A seed gives the same ones on any machine."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from judge.errors import InputError
from judge.generate.draw import draw
from judge.generate.flavours import FLAVOURS, LARGEST
from judge.generate.suite import has_own_generator, random_arguments
from judge.problem.cases import CUSTOM, Case, Origin, make_case
from judge.problem.catalog import Problem
from judge.values.model import Arguments

ROUND = 20
# Inputs grow to full size over this many. After that they come in every size.
RAMP = 200
# This many draws without a new input mean that there are no more.
EXHAUSTED = 1000
# Inputs that are drawn from a manifest have up to about this many elements, ...
USUAL_SIZE = 2000
# ... but for the last of every so many rounds, which has the largest size that is allowed.
LARGEST_EVERY = 3


def rounds(problem: Problem, rng: Random) -> Iterator[list[Case]]:
    inputs = fresh_cases(problem, rng)
    for number in count(1):
        cases = list(islice(inputs, ROUND))
        if not cases:
            return
        if number % LARGEST_EVERY == 0 and not has_own_generator(problem):
            cases += _largest(problem, rng, f"largest-{number // LARGEST_EVERY}")
        yield cases


def fresh_cases(problem: Problem, rng: Random) -> Iterator[Case]:
    """Valid random inputs, none twice, until the generator makes no more."""
    seen: set[str] = set()
    misses, complaint = 0, ""
    for number in count(1):
        misses += 1
        try:
            arguments = _arguments(problem, rng, number / RAMP if number <= RAMP else rng.random())
            case = _case(problem, f"random-{len(seen) + 1}", arguments)
        except ValueError as error:
            complaint = str(error)
        else:
            if case.input not in seen:
                seen.add(case.input)
                misses = 0
                yield case
        if misses > EXHAUSTED:
            break
    if not seen:
        raise InputError(f"{problem.name}: no generated input was valid: {complaint}")


def random_origin(problem: Problem) -> Origin:
    """The origin of the problem's random inputs, and of those that are shrunk from them."""
    return Origin.GIVEN if has_own_generator(problem) else Origin.DRAWN


def _arguments(problem: Problem, rng: Random, scale: float) -> Arguments:
    if has_own_generator(problem):
        return random_arguments(problem, rng, scale)
    return draw(problem, rng, round(USUAL_SIZE**scale), rng.choice(FLAVOURS))


def _largest(problem: Problem, rng: Random, name: str) -> list[Case]:
    """One case, or none if that which was drawn is not valid."""
    try:
        return [_case(problem, name, draw(problem, rng, LARGEST, rng.choice(FLAVOURS)))]
    except ValueError:
        return []


def _case(problem: Problem, name: str, arguments: Arguments) -> Case:
    return replace(make_case(problem, name, CUSTOM, arguments), origin=random_origin(problem))
