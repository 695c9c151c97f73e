"""The suite of a problem that has no recipe of its own, drawn from its manifest's constraints."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from random import Random

from judge.generate.dice import Dice
from judge.generate.draw import draw
from judge.generate.flavours import LARGEST, Flavour
from judge.generate.suite import SMALL_SIZES, NoInput, Suite, small_cases
from judge.problem.cases import CUSTOM, Case, input_text, make_case
from judge.problem.catalog import Problem
from judge.problem.interface import Design, Parameter
from judge.values.model import Arguments

EDGE_FLAVOURS: tuple[Flavour, ...] = ("lowest", "highest", "boundary", "ascending", "descending")
EDGE_SIZES = (0, 2, 3, 8, 50)
SAMPLE_FLAVOURS: tuple[Flavour, ...] = ("random", "dense", "dense", "related", "boundary", "spread")
SAMPLE_SIZES = (*sorted(SMALL_SIZES * 2), 50, 64, 100, 100, 200, 300, 500, 1000, 3000)
# The most telling come first, since very large inputs leave room for only a few.
LARGE_FLAVOURS: tuple[Flavour, ...] = (
    *("spread", "highest", "descending", "ascending"),
    *("dense", "related", "lowest"),
)
# A long sequence of calls takes seconds to draw.
LARGE_DESIGN_FLAVOURS: tuple[Flavour, ...] = ("spread", "dense")
MOST_LARGE_CHARACTERS = 4_000_000  # no further large input is drawn once they hold this many
TRIES, LARGE_TRIES = 20, 2


def drawn_suite(problem: Problem) -> Suite:
    edges = {}
    for size in EDGE_SIZES:
        for flavour in EDGE_FLAVOURS:
            name = f"{flavour}-{size or 'smallest'}"
            with suppress(NoInput):
                edges[name] = _allowed(problem, size, flavour, Dice(f"{problem.slug}/{name}"))
    return Suite(
        edges=edges,
        sample=lambda dice, size: _allowed(problem, size, dice.pick(SAMPLE_FLAVOURS), dice),
        largest=LARGEST,
        small=SAMPLE_SIZES,
        large=_large_recipes(problem),
    )


def _large_recipes(problem: Problem) -> dict[str, Callable[[Dice], Arguments]]:
    is_design = isinstance(problem.interface, Design)
    first, *others = (
        (f"largest-{flavour}", partial(_allowed, problem, LARGEST, flavour))
        for flavour in (LARGE_DESIGN_FLAVOURS if is_design else LARGE_FLAVOURS)
    )
    return dict([first, ("largest-counting", partial(_counting, problem)), *others])


def drawn_inputs(problem: Problem, known: list[Case]) -> tuple[list[Case], list[Case]]:
    """The small cases and those of the largest size. None repeats another, or a known one."""
    suite = drawn_suite(problem)
    seen = {case.input for case in known}
    large: list[Case] = []
    for name, recipe in suite.large.items():
        if sum(len(case.input) for case in large) > MOST_LARGE_CHARACTERS:
            break
        with suppress(NoInput):
            # A recipe has checked its input, which at this size takes long.
            text = input_text(problem.hooks.call(recipe, Dice(f"{problem.slug}/{name}")))
            if text not in seen:
                seen.add(text)
                large.append(Case(name, "standard", text, None))
    small: dict[str, Case] = {}
    for case in small_cases(problem, suite, known + large):
        small.setdefault(case.input, case)  # two edges may come out the same
    return list(small.values()), large


def _allowed(problem: Problem, size: int, flavour: Flavour, dice: Dice) -> Arguments:
    """An input that the manifest and the `validate` hook allow. Raises NoInput."""
    rng, validate = Random(dice.integer(0, 2**32)), problem.hooks.validate
    for _ in range(LARGE_TRIES if size == LARGEST else TRIES):
        with suppress(ValueError):
            arguments = draw(problem, rng, size, flavour)
            if not (validate and validate(arguments)):
                return arguments
    raise NoInput(f"{problem.name}: no drawn input of size {size} was valid")


def _counting(problem: Problem, dice: Dice) -> Arguments:
    """A largest input whose lists of integers count upwards. Raises NoInput.

    Random values soon repeat or break a pattern, and so let a quadratic search end early.
    """
    parameters = problem.interface.parameters
    if not any(map(_is_integer_list, parameters)):
        raise NoInput(f"{problem.name} takes no list of integers")
    drawn = _allowed(problem, LARGEST, "spread", dice)
    arguments = tuple(
        _counted(parameter, len(value)) if _is_integer_list(parameter) else value
        for parameter, value in zip(parameters, drawn, strict=True)
    )
    try:
        make_case(problem, "", CUSTOM, arguments)
    except ValueError as error:
        raise NoInput(f"{problem.name}: {error}") from None
    return arguments


def _is_integer_list(parameter: Parameter) -> bool:
    is_bounded = parameter.min is not None and parameter.max is not None
    return is_bounded and parameter.type.cpp in ("vector<int>", "vector<long long>")


def _counted(parameter: Parameter, length: int) -> list[int]:
    """A list that counts up from the least allowed value, and starts again after the greatest."""
    values = range(int(parameter.min or 0), int(parameter.max or 0) + 1)
    return list(islice(cycle(values), length))
