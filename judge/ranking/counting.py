"""Counts steps and allocations, which do not vary, and by them chooses the cases to rank on."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack

from judge.build.builder import Program
from judge.build.diagnostics import CompileError
from judge.problem.cases import Case
from judge.ranking.samples import Counts
from judge.run.instruments import instrumented
from judge.run.judging import Trial
from judge.run.progress import Tick
from judge.run.runner import Repeats, Runner

# A harder case is ranked on only if it takes nobody more steps than this, about a tenth of a
# second. A limit in seconds would choose other cases from one run to the next.
MOST_STEPS = 100_000_000
SECONDS_FOR_MOST_STEPS = 1.5
SLOWDOWN = 10  # what counting may cost


def counted_build(trial: Trial) -> Program | None:
    """The build that counts, or None for code that cannot take it, such as some inline assembly."""
    profile = instrumented(trial.runtime.toolchain, '#include "instruments/count.cpp"')
    try:
        return trial.build(profile)
    except CompileError:
        return None


def count_cases(
    programs: Mapping[Trial, Program], required: Sequence[Case], harder: Sequence[Case], tick: Tick
) -> tuple[list[Case], dict[Trial, dict[Case, Counts]]]:
    """Return the cases to rank on, and the counts of each solution that has them all."""
    counts: dict[Trial, dict[Case, Counts]] = {}
    chosen = list(required)
    with ExitStack() as stack:
        runners = {each: stack.enter_context(each.runner(programs[each])) for each in programs}
        for trial, runner in runners.items():
            if (found := _count_all(runner, required)) is not None:
                counts[trial] = found
            tick()
        for case in harder if counts else ():
            within = _count_within_budget({each: runners[each] for each in counts}, case)
            if within is None:
                break
            chosen.append(case)
            for trial, each in within.items():
                counts[trial][case] = each
    return chosen, counts


def _count_all(runner: Runner, cases: Sequence[Case]) -> dict[Case, Counts] | None:
    found = {}
    for case in cases:
        counts = _count(runner, case, runner.limits.seconds * SLOWDOWN)
        if counts is None:
            return None
        found[case] = counts
    return found


def _count_within_budget(runners: Mapping[Trial, Runner], case: Case) -> dict[Trial, Counts] | None:
    found = {}
    for trial, runner in runners.items():
        counts = _count(runner, case, SECONDS_FOR_MOST_STEPS)
        if counts is None or counts.steps > MOST_STEPS:
            return None
        found[trial] = counts
    return found


def _count(runner: Runner, case: Case, seconds: float) -> Counts | None:
    report = runner.run([case.input], repeats=Repeats(quiet=True), seconds=seconds)
    readings = report.readings["counts"]
    return Counts(*readings[0]) if readings else None
