"""Looks for an input that a solution fails on, and makes it as small as it can."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count, islice
from random import Random

from judge.errors import InputError
from judge.generate.shrink import shrink
from judge.generate.suite import random_arguments
from judge.problem.cases import CUSTOM, Case, make_case
from judge.problem.catalog import Problem
from judge.run.judging import Trial
from judge.run.oracle import Oracle
from judge.run.progress import Tick
from judge.run.results import Result, Verdict
from judge.values.model import Arguments

ROUND = 20
# Inputs grow to full size over this many, so that a seed means the same on any machine.
# After that they come in every size.
RAMP = 200
# This many draws without a new input mean that there are no more.
EXHAUSTED = 1000
SHRINK_SECONDS = 20


@dataclass(frozen=True)
class Search:
    result: Result  # of the smallest failing input, or of all that passed
    tried: int
    exhausted: bool = False


def stress(trial: Trial, oracle: Oracle, seed: int, seconds: float, tick: Tick) -> Search:
    trial.wait_for_builds()
    deadline = time.monotonic() + seconds
    inputs = fresh_cases(trial.problem, Random(seed))
    passed: Result | None = None
    while cases := list(islice(inputs, ROUND)):
        result = trial.judge(oracle.answer(cases), tick=tick)
        tried = len(result.cases) + (passed.total if passed else 0)
        if not result.accepted:
            return Search(_shrunk(trial, oracle, result), tried)
        passed = replace(result, cases=(passed.cases if passed else ()) + result.cases, total=tried)
        if time.monotonic() > deadline:
            return Search(passed, tried)
    assert passed
    return Search(passed, passed.total, exhausted=True)


def fresh_cases(problem: Problem, rng: Random) -> Iterator[Case]:
    """Valid random inputs, none twice, until the generator makes no more."""
    seen: set[str] = set()
    misses, complaint = 0, ""
    for draw in count(1):
        misses += 1
        try:
            arguments = random_arguments(
                problem, rng, draw / RAMP if draw <= RAMP else rng.random()
            )
            case = make_case(problem, f"random-{len(seen) + 1}", CUSTOM, arguments)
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


def _shrunk(trial: Trial, oracle: Oracle, result: Result) -> Result:
    """Greedy: move to the first simpler input that fails the same way, until there is none."""
    deadline = time.monotonic() + SHRINK_SECONDS
    # Any input near the time limit would make a flaky case, and each try costs the limit.
    while (failure := result.failure) and not failure.after and result.verdict is not Verdict.TLE:
        candidates = _valid_cases(trial.problem, shrink(trial.problem, failure.case.arguments))
        while batch := list(islice(candidates, ROUND)):
            if time.monotonic() > deadline:
                return replace(result, notes=(*result.notes, "Shrinking ran out of time."))
            if smaller := _first_like(result, trial, oracle.answer(batch)):
                result = smaller
                break
        else:
            break
    return result


def _first_like(result: Result, trial: Trial, cases: list[Case]) -> Result | None:
    """Judged together, since starting the two passes costs more than a case does."""
    while cases and (failure := (found := trial.judge(cases)).failure):
        if found.verdict is result.verdict and not failure.after:
            return replace(found, cases=(failure,), total=1)
        cases = cases[cases.index(failure.case) + 1 :]
    return None


def _valid_cases(problem: Problem, candidates: Iterable[Arguments]) -> Iterator[Case]:
    for arguments in candidates:
        try:
            yield make_case(problem, "shrunk", CUSTOM, arguments)
        except ValueError:
            continue
