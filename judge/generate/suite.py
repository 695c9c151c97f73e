"""A problem's recipe for its cases, and the inputs that come of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from judge.errors import InputError
from judge.generate.dice import Dice
from judge.problem.cases import CUSTOM, Case, case_size, make_case
from judge.problem.catalog import Problem
from judge.values.model import Arguments

Draw = Callable[[Dice, int], Arguments]
"""Makes a valid input of about that size."""

# Bugs show on small inputs, where they are also easiest to follow.
SMALL_SIZES = (*[1, 2, 3, 4, 5, 6, 7, 8] * 4, 10, 12, 14, 16, 20, 24, 32, 40)
DOUBLING_SIZES = tuple(1 << power for power in range(1, 15))
TRIES = 50  # to draw an input that is valid and new


class NoInput(InputError):
    """No valid input of the wanted size was found, which need not be so of other sizes."""


@dataclass(frozen=True, kw_only=True)
class Suite:
    """What `hooks.py` assigns to `suite`. The examples come from the statement."""

    edges: Mapping[str, Arguments]  # by name
    sample: Draw
    largest: int  # the largest size that `sample` is asked for
    small: Sequence[int] = SMALL_SIZES  # a size for each small random case
    large: Mapping[str, Callable[[Dice], Arguments]] = field(default_factory=dict)
    worst: Draw | None = None  # the hardest input of each size, if `sample` does not make it
    growth: Sequence[int] = DOUBLING_SIZES  # the sizes at which growth is measured


def suite_of(problem: Problem) -> Suite | None:
    """The hooks' suite, if any. An older `hooks.py` may use the name for something else."""
    suite = problem.hooks.defined.get("suite")
    return suite if isinstance(suite, Suite) else None


def has_own_generator(problem: Problem) -> bool:
    """Whether random inputs come from the problem's author, and not from its manifest alone."""
    return problem.is_bundled or bool(problem.hooks.generate or suite_of(problem))


def random_arguments(problem: Problem, rng: Random, scale: float) -> Arguments:
    """A random input, which may be invalid. `scale` runs from 0, the smallest, to 1."""
    if (suite := suite_of(problem)) and not problem.hooks.generate:
        return problem.hooks.call(suite.sample, Dice(rng), round(suite.largest**scale))
    from judge.generate.draw import generate

    return generate(problem, rng, scale)


def small_cases(problem: Problem, suite: Suite, known: Sequence[Case]) -> list[Case]:
    """The named edges, then the random cases. None repeats another, or a known one."""
    for name in suite.edges.keys() & suite.large.keys():
        raise InputError(f"{problem.folder / 'hooks.py'}: {name} names an edge and a large case")
    cases = [_checked(problem, name, arguments) for name, arguments in suite.edges.items()]
    seen = {case.input for case in known}
    cases = [case for case in cases if case.input not in seen]
    seen.update(case.input for case in cases)
    for number, size in enumerate(suite.small, 1):
        name = f"random-{number}"
        dice = Dice(f"{problem.slug}/{name}")
        for _ in range(TRIES):
            try:
                arguments = problem.hooks.call(suite.sample, dice, min(size, suite.largest))
            except NoInput:
                break
            if (case := _checked(problem, name, arguments)).input not in seen:
                seen.add(case.input)
                cases.append(case)
                break
    return cases


def large_case(problem: Problem, suite: Suite, name: str) -> Case:
    """The large case of that name. The name is its seed, so adding one changes no other."""
    dice = Dice(f"{problem.slug}/{name}")
    return _checked(problem, name, problem.hooks.call(suite.large[name], dice))


def _checked(problem: Problem, name: str, arguments: Arguments) -> Case:
    try:
        if not isinstance(arguments, tuple):
            raise ValueError("it should be a tuple with one value for each parameter")
        return make_case(problem, name, "standard", arguments)
    except ValueError as error:
        raise InputError(f"{problem.folder / 'hooks.py'}: the case {name}: {error}") from None


def growth_inputs(problem: Problem, stored: Sequence[Case] = ()) -> Iterator[tuple[float, Case]]:
    """Inputs of rising size, each with that size, the same on every run.

    Without a suite they are the stored cases if those reach past the examples, else drawn ones.
    """
    if suite := suite_of(problem):
        for size in suite.growth:
            dice = Dice(f"{problem.slug}/growth")
            arguments = problem.hooks.call(suite.worst or suite.sample, dice, size)
            yield size, _checked(problem, f"growth-{size}", arguments)
        return
    has_own = any(case.tier in ("standard", "hard") for case in stored)
    by_size = {case_size(problem, case): case for case in (stored if has_own else _drawn(problem))}
    yield from sorted(by_size.items(), key=lambda pair: pair[0])


def _drawn(problem: Problem) -> Iterator[Case]:
    steps = len(DOUBLING_SIZES)
    for step in range(1, steps + 1):
        rng = Random(step)
        for _ in range(TRIES):
            try:
                arguments = random_arguments(problem, rng, step / steps)
            except InputError:
                return  # the manifest gives no ranges to draw from
            with suppress(ValueError):
                yield make_case(problem, f"growth-{step}", CUSTOM, arguments)
                break
