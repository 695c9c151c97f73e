"""One run of the sanitized build on another core, begun before it is known to be needed."""

from collections.abc import Sequence

from judge.background import Task
from judge.build.builder import Program
from judge.cancellation import Cancellation, Cancelled
from judge.problem.cases import Case
from judge.run.builds import Builds
from judge.run.driver_report import DriverReport
from judge.run.runner import open_runner
from judge.run.shared_process import MOST_SECONDS


class HeadStart:
    """Runs the cases in one process, each with the longest limit that the second pass gives."""

    def __init__(
        self,
        builds: Builds,
        cases: Sequence[Case],
        total_seconds: float,
        program: Program | None = None,
    ) -> None:
        """Without a `program`, it waits for the sanitized build."""
        self.cases = list(cases)
        self._builds = builds
        self._cancellation = Cancellation()
        self._task = Task(lambda: self._run(program or builds.sanitized_program(), total_seconds))

    def _run(self, program: Program | None, total_seconds: float) -> DriverReport | None:
        if program is None or not self.cases:
            return None
        builds = self._builds
        runtime = builds.runtime.under(self._cancellation)
        with (
            builds.runtime.cancellation.passing_to(self._cancellation),
            open_runner(program, builds.problem.manifest.limits, runtime) as runner,
        ):
            inputs = [case.input for case in self.cases]
            return runner.run(
                inputs, keep_state=True, seconds=MOST_SECONDS, total_seconds=total_seconds
            )

    def report(self) -> DriverReport | None:
        """Wait for the run. None if there was nothing to run, or it was abandoned."""
        try:
            return self._task.result()
        except Cancelled:
            self._builds.runtime.cancellation.check()
            return None

    def abandon(self) -> None:
        self._cancellation.cancel()
        self._task.wait()
