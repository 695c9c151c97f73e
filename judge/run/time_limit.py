"""A time limit that follows this machine's speed, so that a verdict does not."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from zlib import crc32

from judge.build.runtime import NATIVE, Runtime
from judge.build.trusted import BuildFailed, run_trusted
from judge.errors import InputError, JudgeError
from judge.problem.cases import Case, Origin
from judge.problem.catalog import Problem
from judge.run.judging import Trial
from judge.run.oracle import PATIENCE
from judge.run.results import Submission
from judge.source.includes import standalone_text

FACTOR = 8  # times the yardstick's slowest case
# The least limit, in runs of pace.cpp. A right solution may be many times slower than a very
# quick yardstick, while a quadratic one needs several times this for 100,000 elements.
LEAST_PACES = 20
ROUNDS = 3
# With fewer elements than the first figure, a page may mean to allow a quadratic solution however
# quick its oracle is. Past the second, n log n needs more than the least limit.
MANY_ELEMENTS, VERY_MANY_ELEMENTS = 50_000, 200_000
_PACE = NATIVE / "pace" / "pace.cpp"


def calibrated_seconds(runtime: Runtime, problem: Problem, cases: Sequence[Case]) -> float:
    """The limit that the manifest's yardstick sets on these cases."""
    submission = _yardstick(problem)
    key = _yardstick_key(runtime, problem, cases)
    slowest = _measured_once(runtime, key, lambda _: _slowest_case(runtime, submission, cases))
    return max(_rounded(FACTOR * slowest), least_seconds(runtime))


def least_seconds(runtime: Runtime) -> float:
    """No yardstick sets a lower limit than this."""
    key = _key(runtime, _PACE.read_text())
    return _rounded(LEAST_PACES * _measured_once(runtime, key, partial(_pace, runtime)))


def is_calibrated(runtime: Runtime, problem: Problem, cases: Sequence[Case]) -> bool:
    """Whether `calibrated_seconds` is known without a run of the yardstick."""
    return runtime.cache.holds(_yardstick_key(runtime, problem, cases))


def with_drawn_limits(runtime: Runtime, problem: Problem, cases: Sequence[Case]) -> list[Case]:
    """Drawn cases with the limits that the yardstick sets, which are tight only on large inputs.

    A bundled problem's yardstick is its slowest acceptable solution, but an oracle may be the best.
    """
    within = [replace(case, answer=None) for case in cases if case.origin is Origin.DRAWN]
    if not within:
        return list(cases)
    tight = calibrated_seconds(runtime, problem, within)
    loose = max(tight, problem.manifest.limits.seconds)

    def limit(case: Case) -> float:
        elements = _most_elements(case)
        if elements < MANY_ELEMENTS or case.origin is Origin.BEYOND_ORACLE:
            return loose
        return min(loose, round(tight * max(1, elements / VERY_MANY_ELEMENTS), 2))

    return [replace(case, seconds=limit(case)) for case in cases]


def _most_elements(case: Case) -> int:
    """The numbers, words or characters in its largest argument."""
    lines = case.input.split("\n")
    return max(len(line) - 2 if line.startswith('"') else line.count(",") + 1 for line in lines)


def _rounded(seconds: float) -> float:
    return float(f"{seconds:.2g}")


def _yardstick(problem: Problem) -> Submission:
    name = problem.manifest.limits.yardstick
    return Submission(problem, name, problem.solution_path(name))


def _yardstick_key(runtime: Runtime, problem: Problem, cases: Sequence[Case]) -> object:
    inputs = [crc32(case.input.encode()) for case in cases]
    return _key(runtime, (standalone_text(_yardstick(problem).path), inputs))


def _key(runtime: Runtime, subject: object) -> object:
    """The cache's key for a timing. Machines may share a home folder, and so a cache."""
    return "seconds", os.uname().nodename, runtime.toolchain.identity, subject


def _measured_once(runtime: Runtime, key: object, measure: Callable[[Path], float]) -> float:
    def make(folder: Path) -> None:
        (folder / "seconds").write_text(repr(measure(folder)))

    return float((runtime.cache.entry(key, make) / "seconds").read_text())


def _slowest_case(runtime: Runtime, yardstick: Submission, cases: Sequence[Case]) -> float:
    """The best of a few runs, since whatever else the machine does only ever adds time."""
    trial = Trial(runtime, yardstick)
    patience = PATIENCE * yardstick.problem.manifest.limits.seconds
    result = trial.judge([replace(case, seconds=patience) for case in cases])
    if not result.accepted:
        where = f" on {result.failure.case.label}" if result.failure else ""
        raise InputError(f"{yardstick.path} sets the time limit, but gets {result.verdict}{where}")
    slowest = max(result.cases, key=lambda each: each.cpu_us or 0)
    again = trial.judge([slowest.case] * (ROUNDS - 1)).passed
    return min(each.cpu_us or 0 for each in (slowest, *again)) / 1e6


def _pace(runtime: Runtime, folder: Path) -> float:
    try:
        output = run_trusted([runtime.program(_PACE)], folder, runtime.cancellation)
    except BuildFailed as failure:
        raise JudgeError(f"cannot measure this machine's speed: {failure}") from None
    return int(output.split()[0]) / 1e6
