"""Rounds of timing: one solution at a time, each once a round, in an order that changes."""

import time
from collections.abc import Mapping, Sequence
from random import Random
from statistics import median

from judge.problem.cases import Case
from judge.ranking.estimates import FEWEST_SAMPLES
from judge.ranking.samples import Sample
from judge.run.judging import Trial
from judge.run.progress import Tick
from judge.run.results import CaseResult, Result
from judge.run.runner import Repeats
from judge.run.timed import assess

MOST_ROUNDS = 101
# A cold start adds under 0.1 ms, so longer calls than this are made only once a round.
LONGEST_WARMED_US = 5000
TIMING_REPEATS = Repeats(seconds=3600, count=3, quiet=True)
ONCE = Repeats(quiet=True)
SLOWDOWN = 10  # over the check, before a solution counts as stuck


def time_rounds(
    results: Mapping[Trial, Result], cases: Sequence[Case], seconds: float, tick: Tick
) -> tuple[dict[Trial, list[Sample]], dict[Trial, CaseResult]]:
    """Return the samples, and the failure of each solution that does not always finish."""
    samples: dict[Trial, list[Sample]] = {trial: [] for trial in results}
    failures: dict[Trial, CaseResult] = {}
    order = Random()
    deadline = time.monotonic() + seconds
    for done in range(MOST_ROUNDS):
        if done >= FEWEST_SAMPLES and time.monotonic() > deadline:
            break
        for trial in order.sample(list(samples), len(samples)):
            outcome = _take_turn(trial, results[trial], cases)
            if isinstance(outcome, Sample):
                samples[trial].append(outcome)
            else:
                failures[trial] = outcome
                del samples[trial]
        tick()
    return samples, failures


def _take_turn(trial: Trial, result: Result, cases: Sequence[Case]) -> Sample | CaseResult:
    checked_us = {each.case: each.time_us or 0 for each in result.cases}
    short = [case for case in cases if checked_us[case] < LONGEST_WARMED_US]
    long = [case for case in cases if checked_us[case] >= LONGEST_WARMED_US]
    expected_seconds = sum(checked_us[case] for case in cases) / 1e6
    times_us: dict[Case, float] = {}
    load_us = 0.0
    # A new launcher lays out memory anew, so that no solution keeps a lucky layout.
    with trial.runner() as runner:
        seconds = SLOWDOWN * (runner.limits.seconds + expected_seconds)
        for waiting, repeats in ((short, TIMING_REPEATS), (long, ONCE)):
            # A process ends early if the solution cannot be unloaded to reset its statics.
            while waiting:
                inputs = [case.input for case in waiting]
                report = runner.run(inputs, repeats=repeats, seconds=seconds)
                if not report.calls:
                    return assess(report, 0, runner, trial.problem, waiting[0])
                load_us = report.readings["load"][0] / 1000
                for case, call in zip(waiting, report.calls, strict=False):
                    times_us[case] = max(median(call.repeats_ns or [call.first_ns]), 1) / 1000
                del waiting[: len(report.calls)]
    return Sample(load_us, times_us)
