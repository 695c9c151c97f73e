"""Names the growth of a solution's time and extra memory, from exact counts on rising inputs."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

from judge.build.builder import Program, build
from judge.build.diagnostics import CompileError
from judge.cases.stored import stored_cases
from judge.generate.suite import growth_inputs, suite_of
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.interface import Signature
from judge.problem.manifest import TIERS, UNCLEAR
from judge.ranking.fitting import Point, memory_class, time_class
from judge.ranking.returning import with_answer_moved
from judge.run.builds import Builds
from judge.run.instruments import AS_WRITTEN, instrumented
from judge.run.runner import Repeats, Runner

MOST_STEPS = 60_000_000  # for one input: about a fifth of a second
SHALLOW = 4  # the library recurses this deep even in a small, fixed set
SECONDS = 20  # only for work that the instrument cannot see
INSTRUMENT = f'#include "instruments/growth.cpp"\nconst long kMostSteps = {MOST_STEPS};'


@dataclass(frozen=True)
class Complexity:
    """How time and extra memory grow. Each is one of GROWTH_CLASSES, or UNCLEAR."""

    time: str = UNCLEAR
    memory: str = UNCLEAR


@dataclass(frozen=True)
class Cost:
    """What native/instruments/growth.cpp saw in one case. The last four are peak bytes."""

    steps: int
    recursion: int  # the most frames of one function at a time
    stack: int
    scratch: int  # the heap blocks that the solution freed itself
    unreturned: int  # those, and the ones that nobody freed
    heap: int  # those, and the answer


def measure_complexity(trial: Builds) -> Complexity:
    program = _build(trial)
    if program is None:
        return Complexity()
    problem = trial.problem
    stored = () if suite_of(problem) else stored_cases(problem, TIERS[-1])
    with trial.runner(program) as runner:
        costs, spent_at = _costs(runner, growth_inputs(problem, stored))
    steps = [Point(size, cost.steps) for size, cost in costs.items()]
    stack = [Point(size, cost.stack) for size, cost in costs.items()]
    heap = [Point(size, _extra_heap(problem, cost)) for size, cost in costs.items()]
    recursion = [Point(size, cost.recursion) for size, cost in costs.items()]
    parts = [stack, heap]
    if any(each.amount > SHALLOW for each in recursion):
        parts.append(recursion)
    beyond = None if spent_at is None else Point(spent_at, MOST_STEPS)
    return Complexity(time_class(steps, beyond), memory_class(*parts))


def _build(trial: Builds) -> Program | None:
    """The build that measures growth, or None if the solution does not compile that way.

    A copy would count as extra memory, so strings are moved into the method and the answer is
    moved out of it, as far as that compiles.
    """
    runtime, interface, source = trial.runtime, trial.problem.interface, trial.source
    texts = [source.text]
    if isinstance(interface, Signature):
        texts.insert(0, with_answer_moved(source.text, interface.method))
    for text, flags in product(dict.fromkeys(texts), (["-DJUDGE_HAND_OVER=std::move"], [])):
        profile = instrumented(runtime.toolchain, INSTRUMENT, *flags, base=AS_WRITTEN)
        with suppress(CompileError):
            return build(runtime, replace(source, text=text), interface, profile)
    return None


def _costs(
    runner: Runner, inputs: Iterable[tuple[float, Case]]
) -> tuple[dict[float, Cost], float | None]:
    """The cost at each size, and the size that took more than MOST_STEPS if one did."""
    costs: dict[float, Cost] = {}
    for size, case in inputs:
        readings = runner.run([case.input], repeats=Repeats(quiet=True), seconds=SECONDS).readings
        if not readings["cost"]:
            return costs, size if readings["spent"] else None
        costs[size] = Cost(*readings["cost"][0])
    return costs, None


def _extra_heap(problem: Problem, cost: Cost) -> int:
    interface = problem.interface
    if "*" in str(interface.answer_type):
        return cost.scratch  # nobody frees the nodes of an answer
    # An answer that belongs in the input's place needs no block of its own.
    return cost.heap if interface.in_place else cost.unreturned
