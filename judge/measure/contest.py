"""A comparison from start to end: check, count, then time."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Protocol

from judge.background import in_parallel
from judge.build.builder import Program
from judge.build.runtime import Runtime
from judge.measure.counting import count_cases, counted_build
from judge.measure.record import Comparison, Entrant
from judge.measure.screening import push_on, rejected
from judge.measure.timing import time_rounds
from judge.problem.cases import Case
from judge.run.judging import Tick, Trial
from judge.run.results import Result, Submission


class Ticker(Protocol):
    def tick(self) -> None: ...


Stage = Callable[[str, int | None], AbstractContextManager[Ticker]]
"""Shows the progress of one stage, given its name and, if known, its number of ticks."""


@dataclass(frozen=True)
class Course:
    required: Sequence[Case]
    harder: Sequence[Case]  # a solution may run out of time on these
    patience: float  # seconds for each harder case
    seconds: float  # for all the rounds of timing


def compare(
    runtime: Runtime,
    submissions: Sequence[Submission],
    yardsticks: Sequence[Submission],
    course: Course,
    stage: Stage,
) -> Comparison:
    """The yardsticks take part only if a submission is left to measure against them."""
    label = f"Checking with {runtime.toolchain.name}"
    with stage(label, len(submissions) + len(yardsticks)) as progress:
        check = partial(_check, runtime, course, progress.tick)
        checks = in_parallel(check, submissions)
        if any(_has_finished(result) for _, result, _ in checks):
            checks = in_parallel(check, yardsticks) + checks
    results = {trial: result for trial, result, _ in checks}

    with stage("Trying the harder cases", len(results)) as progress:
        finishers = [trial for trial, result in results.items() if _has_finished(result)]
        for trial in finishers:
            results[trial] = push_on(trial, results[trial], course.harder, course.patience)
            progress.tick()
    finishers = [trial for trial in finishers if results[trial].accepted]
    passed = [{each.case for each in results[trial].passed} for trial in finishers]
    shared = list(takewhile(lambda case: all(case in each for each in passed), course.harder))

    programs = {trial: program for trial, _, program in checks if program and trial in finishers}
    with stage("Counting steps", len(programs)) as progress:
        cases, counts = count_cases(programs, course.required, shared, progress.tick)

    with stage("Timing, rounds done:", None) as progress:
        contenders = {trial: results[trial] for trial in finishers}
        samples, failures = time_rounds(contenders, cases, course.seconds, progress.tick)
    results |= {trial: rejected(results[trial], each) for trial, each in failures.items()}

    everything = (*course.required, *course.harder)
    entrants = tuple(
        Entrant(
            replace(result, total=len(everything)),
            trial.source.files[0].text,
            trial.submission.variant,
            counts.get(trial, {}) if trial in samples else {},
            tuple(samples.get(trial, ())),
        )
        for trial, result in results.items()
    )
    problem = submissions[0].problem
    patience = min(course.patience, problem.manifest.limits.seconds)
    compiler = runtime.toolchain.version
    return Comparison(problem, compiler, everything, tuple(cases), patience, entrants)


def _check(
    runtime: Runtime, course: Course, tick: Tick, submission: Submission
) -> tuple[Trial, Result, Program | None]:
    """A user's file gets the same two passes as from `judge test`."""
    trial = Trial(runtime, submission, sanitize=submission.variant is None)
    result = trial.judge(course.required)
    program = counted_build(trial) if _has_finished(result) else None
    tick()
    return trial, result, program


def _has_finished(result: Result) -> bool:
    return result.accepted and not result.ran_out
