"""Several cases in one process, as the site runs them, so that each meets what the others left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.problem.catalog import Problem
from judge.run import sanitizer
from judge.run.driver_report import DriverReport
from judge.run.results import CaseResult, Verdict
from judge.run.runner import Runner
from judge.run.timed import answered, unanswered

LIMIT_VERDICTS = (Verdict.TLE, Verdict.MLE, Verdict.OLE)
# Under the sanitizers a case gets this many times what it took when it was timed, within bounds.
SLOWDOWN = 300
LEAST_SECONDS, MOST_SECONDS = 0.3, 2.0
# The timed build gets at least this many times, so that noise is never taken for leaked state.
MARGIN = 3


class UndefinedSymbol(Exception):
    """The build uses a name, the exception's text, that nothing defines."""


@dataclass(frozen=True)
class Stop:
    """The first case of a run that did not pass."""

    index: int
    result: CaseResult
    is_limit: bool = False  # it ran out of something, which may be the sanitizers' doing
    is_at_exit: bool = False  # every case was answered, so the last may be innocent


class SharedProcess:
    """Runs cases that the timed pass has judged, each time in a new process of one build."""

    def __init__(self, runner: Runner, problem: Problem, finds_lines: bool = True) -> None:
        """`finds_lines` has each crash explained, which starts a symboliser."""
        self._runner = runner
        self._problem = problem
        self._finds_lines = finds_lines
        self.remarks: dict[str, None] = {}  # of every run so far

    def run(
        self,
        timed: Sequence[CaseResult],
        total_seconds: float | None = None,
        early: DriverReport | None = None,
    ) -> Stop | None:
        """Run the cases. Return where they stop, or None if all pass and the exit is clean.

        `early` is a run of the same cases with looser limits, which serves if no limit mattered.
        """
        if early:
            stop = self._stop_in(early, timed)
            if not (stop.is_limit if stop else self._exceeds_limits(early, timed)):
                return stop
        report = self._runner.run(
            [each.case.input for each in timed],
            keep_state=True,
            seconds=[self._seconds(each, is_first=each is timed[0]) for each in timed],
            total_seconds=total_seconds,
        )
        return self._stop_in(report, timed)

    def _exceeds_limits(self, report: DriverReport, timed: Sequence[CaseResult]) -> bool:
        return any(
            call.cpu_ns / 1e9 > self._seconds(each, is_first=each is timed[0])
            for call, each in zip(report.calls, timed, strict=True)
        )

    def _stop_in(self, report: DriverReport, timed: Sequence[CaseResult]) -> Stop | None:
        self.remarks |= dict.fromkeys(report.remarks)
        kind, _, name = report.fault.partition(" ")
        if kind == "undefined":
            raise UndefinedSymbol(name.strip())
        for index, (call, each) in enumerate(zip(report.calls, timed, strict=False)):
            if each.verdict is Verdict.AC and call.answer == each.answer:
                continue
            result = answered(report, call, self._problem, each.case)
            if result.verdict is not Verdict.AC:
                return Stop(index, result)
        has_answered_all = len(report.calls) == len(timed)
        if has_answered_all and (report.process.ending, report.process.status) == ("exit", 0):
            return None
        index = min(len(report.calls), len(timed) - 1)
        case = timed[index].case
        result = unanswered(report, self._runner, self._problem, case, self._finds_lines)
        is_limit = (
            report.process.ending not in ("exit", "signal") or result.verdict in LIMIT_VERDICTS
        )
        if has_answered_all and not is_limit:
            result = with_lead(result, "after it had answered, as the program ended")
        return Stop(index, result, is_limit or sanitizer.met_own_limit(report), has_answered_all)

    def _seconds(self, timed: CaseResult, is_first: bool) -> float:
        cpu_seconds = (timed.cpu_us or 0) / 1e6
        if not self._runner.program.profile.sanitized:
            return max(timed.case.seconds or self._runner.limits.seconds, MARGIN * cpu_seconds)
        # The first case also pays for the initialisers.
        return (
            MOST_SECONDS if is_first else min(LEAST_SECONDS + SLOWDOWN * cpu_seconds, MOST_SECONDS)
        )


def with_lead(result: CaseResult, lead: str) -> CaseResult:
    """The result with these words before its message."""
    assert result.finding
    message = f"{lead}: {result.finding.message}"
    return replace(result, finding=replace(result.finding, message=message))
