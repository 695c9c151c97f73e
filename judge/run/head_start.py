"""Runs of the sanitized build on another core, begun before they are known to be needed."""

import threading
from collections.abc import Callable, Sequence
from typing import Self

from judge.background import Task
from judge.build.builder import Program
from judge.cancellation import Cancellation
from judge.problem.cases import Case
from judge.run.builds import Builds
from judge.run.driver_report import DriverReport
from judge.run.runner import open_runner
from judge.run.shared_process import MOST_SECONDS

_Work = Callable[[list[Case], Cancellation], DriverReport | None]


class _Run:
    """One process's run, which waits until `turn` is set, and sets `next_turn` when it is over."""

    def __init__(self, cases: list[Case], turn: threading.Event, work: _Work) -> None:
        self.cases = cases
        self.turn, self.next_turn = turn, threading.Event()
        self.cancellation = Cancellation()
        self.task = Task(lambda: self._in_turn(work))

    def _in_turn(self, work: _Work) -> DriverReport | None:
        try:
            self.turn.wait()
            return work(self.cases, self.cancellation)
        finally:
            self.next_turn.set()

    def abandon(self) -> None:
        self.cancellation.cancel()
        self.turn.set()
        self.task.wait()


class HeadStart:
    """Runs orders of cases, each in a process, with the longest limit that the second pass gives.

    Whatever has not been taken when its `with` block ends is abandoned.
    """

    def __init__(self, builds: Builds, seconds: float, program: Program | None = None) -> None:
        """`seconds` limits each process. Without a `program`, the sanitized build is awaited."""
        self._builds, self._seconds, self._program = builds, seconds, program
        self._runs: list[_Run] = []

    def begin(self, cases: list[Case], after_the_others: bool = False) -> None:
        """Start that run, unless it has been started."""
        if not cases or self._find(cases):
            return
        if after_the_others and self._runs:
            turn = self._runs[-1].next_turn
        else:
            turn = threading.Event()
            turn.set()
        self._runs.append(_Run(cases, turn, self._run))

    def take(self, cases: list[Case]) -> DriverReport | None:
        """Wait for the run of just those cases. None if there is no such run."""
        if (run := self._find(cases)) is None:
            return None
        self._runs.remove(run)
        run.turn.set()
        return run.task.result()

    def keep_only(self, wanted: Sequence[list[Case]]) -> None:
        for run in [each for each in reversed(self._runs) if each.cases not in wanted]:
            self._runs.remove(run)
            run.abandon()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.keep_only([])

    def _find(self, cases: list[Case]) -> _Run | None:
        return next((each for each in self._runs if each.cases == cases), None)

    def _run(self, cases: list[Case], cancellation: Cancellation) -> DriverReport | None:
        builds = self._builds
        if (program := self._program or builds.sanitized_program()) is None:
            return None
        runtime = builds.runtime.under(cancellation)
        with (
            builds.runtime.cancellation.passing_to(cancellation),
            open_runner(program, builds.problem.manifest.limits, runtime) as runner,
        ):
            inputs = [case.input for case in cases]
            return runner.run(
                inputs, keep_state=True, seconds=MOST_SECONDS, total_seconds=self._seconds
            )
