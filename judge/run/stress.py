"""Looks for an input that a solution fails on, and makes it as small as it can."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from judge.generate.endless import LARGEST_EVERY, ROUND, random_origin
from judge.generate.shrink import shrink
from judge.problem.cases import CUSTOM, Case, make_case
from judge.problem.catalog import Problem
from judge.run.doubts import with_doubts
from judge.run.judging import Trial
from judge.run.progress import Tick
from judge.run.results import Result, Verdict

SHRINK_SECONDS = 20

Answer = Callable[[Sequence[Case]], list[Case]]
"""Gives cases the answers that can be had, and may leave out those that seem forbidden."""


@dataclass(frozen=True)
class Search:
    result: Result  # of the smallest failing input, or of all that passed; doubts are not yet told
    tried: int
    exhausted: bool = False


def stress(
    trial: Trial, answer: Answer, rounds: Iterable[list[Case]], seconds: float, tick: Tick
) -> Search:
    """Judge rounds until one fails or time is up, but at least until one has a largest input."""
    trial.wait_for_builds()
    deadline = time.monotonic() + seconds
    passed = Result(trial.submission, Verdict.AC, (), 0)
    for number, cases in enumerate(rounds, 1):
        result = trial.judge(answer(cases), tick=tick)
        tried = len(result.cases) + passed.total
        if not result.accepted:
            smallest = shrunk(trial, answer, result)
            if with_doubts(smallest).accepted:
                smallest = replace(smallest, cases=passed.cases + smallest.cases, total=tried)
            return Search(smallest, tried)
        passed = replace(result, cases=passed.cases + result.cases, total=tried)
        if time.monotonic() > deadline and number >= LARGEST_EVERY:
            return Search(passed, tried)
    return Search(passed, passed.total, exhausted=True)


def shrunk(trial: Trial, answer: Answer, result: Result) -> Result:
    """The result on ever simpler inputs that fail the same way, until there is none simpler."""
    deadline = time.monotonic() + SHRINK_SECONDS
    # Any input near the time limit would make a flaky case, and each try costs the limit.
    while (failure := result.failure) and not failure.after and result.verdict is not Verdict.TLE:
        candidates = _simpler_cases(trial.problem, failure.case)
        while batch := list(islice(candidates, ROUND)):
            if time.monotonic() > deadline:
                return result.with_notes("Shrinking ran out of time.")
            if smaller := _first_like(result, trial, answer(batch)):
                result = smaller
                break
        else:
            break
    return result


def _first_like(result: Result, trial: Trial, cases: list[Case]) -> Result | None:
    """The first case that fails as `result` did. They run together, as starting costs most."""
    is_sure = not with_doubts(result).accepted
    while cases and (failure := (found := trial.judge(cases)).failure):
        found = replace(found, cases=(failure,), total=1)
        is_alike = found.verdict is result.verdict and not failure.after
        if is_alike and not (is_sure and with_doubts(found).accepted):
            return found
        cases = cases[cases.index(failure.case) + 1 :]
    return None


def _simpler_cases(problem: Problem, case: Case) -> Iterator[Case]:
    origin = random_origin(problem)
    for arguments in shrink(problem, case.arguments):
        try:
            yield replace(make_case(problem, "shrunk", CUSTOM, arguments), origin=origin)
        except ValueError:
            continue
