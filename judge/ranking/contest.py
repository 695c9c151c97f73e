"""A comparison from start to end: check, count, time, then name the growth."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from judge.background import in_parallel
from judge.build.builder import Program
from judge.build.runtime import Runtime
from judge.problem.cases import Case
from judge.ranking.complexity import Complexity, measure_complexity
from judge.ranking.counting import count_cases, counted_build
from judge.ranking.samples import Comparison, Entrant
from judge.ranking.screening import rejected, try_hard_cases
from judge.ranking.timing import time_rounds
from judge.run.judging import Trial
from judge.run.progress import Listener, Tick, stage
from judge.run.results import Result, Submission, Verdict
from judge.source.includes import standalone_text


@dataclass(frozen=True)
class ComparePlan:
    required: Sequence[Case]
    harder: Sequence[Case]  # a solution may run out of time on these
    patience: float  # seconds for each harder case
    seconds: float  # for all the rounds of timing


def compare(
    runtime: Runtime,
    submissions: Sequence[Submission],
    references: Sequence[Submission],
    plan: ComparePlan,
    listener: Listener,
) -> Comparison:
    """Rank the submissions. The references join in only if one of those passes its check."""
    label = f"Checking with {runtime.toolchain.name}"
    with stage(listener, label, len(submissions) + len(references)) as tick:
        check = partial(_check, runtime, plan, tick)
        checks = in_parallel(check, submissions)
        if any(_has_finished(result) for _, result, _ in checks):
            checks = in_parallel(check, references) + checks
    results = {trial: result for trial, result, _ in checks}

    with stage(listener, "Trying the harder cases", len(results)) as tick:
        finishers = [trial for trial, result in results.items() if _has_finished(result)]
        for trial in finishers:
            results[trial] = try_hard_cases(trial, results[trial], plan.harder, plan.patience)
            tick()
    finishers = [trial for trial in finishers if results[trial].accepted]
    passed = [{each.case for each in results[trial].passed} for trial in finishers]
    shared = list(takewhile(lambda case: all(case in each for each in passed), plan.harder))

    programs = {trial: program for trial, _, program in checks if program and trial in finishers}
    with stage(listener, "Counting steps", len(programs)) as tick:
        cases, counts = count_cases(programs, plan.required, shared, tick)

    with stage(listener, "Timing, rounds done:", None) as tick:
        contenders = {trial: results[trial] for trial in finishers}
        samples, failures = time_rounds(contenders, cases, plan.seconds, tick)
    results |= {trial: rejected(results[trial], each) for trial, each in failures.items()}

    with stage(listener, "Measuring growth", len(results)) as tick:
        complexities = in_parallel(partial(_complexity, tick), list(results.items()))

    everything = (*plan.required, *plan.harder)
    entrants = tuple(
        Entrant(
            replace(result, total=len(everything)),
            _shown_text(trial),
            trial.submission.variant,
            counts.get(trial, {}) if trial in samples else {},
            tuple(samples.get(trial, ())),
            complexity,
        )
        for (trial, result), complexity in zip(results.items(), complexities, strict=True)
    )
    problem = submissions[0].problem
    patience = min(plan.patience, problem.manifest.limits.seconds)
    compiler = runtime.toolchain.version
    return Comparison(problem, compiler, everything, tuple(cases), patience, entrants)


def _check(
    runtime: Runtime, plan: ComparePlan, tick: Tick, submission: Submission
) -> tuple[Trial, Result, Program | None]:
    """Judge the required cases, and build for counting. A user's file is also sanitized."""
    trial = Trial(runtime, submission, sanitize=submission.variant is None)
    result = trial.judge(plan.required)
    program = counted_build(trial) if _has_finished(result) else None
    tick()
    return trial, result, program


def _complexity(tick: Tick, judged: tuple[Trial, Result]) -> Complexity | None:
    """The growth of a solution that may be right. It explains most where that is too slow."""
    trial, result = judged
    may_be_right = result.verdict in (Verdict.AC, Verdict.TLE, Verdict.MLE)
    complexity = measure_complexity(trial) if may_be_right else None
    tick()
    return complexity


def _shown_text(trial: Trial) -> str:
    """A variant is shown whole, as by `judge show`, and the user's file as it was written."""
    submission = trial.submission
    return standalone_text(submission.path) if submission.variant else trial.files[0].text


def _has_finished(result: Result) -> bool:
    return result.accepted and not result.ran_out
