"""A submission's source, and the programs that are built from it."""

from collections.abc import Iterator
from contextlib import contextmanager

from judge.background import Task
from judge.build.builder import Program, build
from judge.build.profiles import SANITIZED, TIMED, Profile
from judge.build.runtime import Runtime
from judge.run.results import Submission
from judge.run.runner import Runner, open_runner
from judge.source.prepare import prepare


class Builds:
    """The timed and the sanitized build start at once, side by side."""

    def __init__(self, runtime: Runtime, submission: Submission, sanitize: bool = False) -> None:
        self.runtime = runtime
        self.submission = submission
        self.problem = problem = submission.problem
        self.source = prepare(submission.path, problem.interface, runtime.toolchain.has_header)
        self._timed = Task(lambda: self.build(TIMED))
        self._sanitized = Task(lambda: self.build(SANITIZED)) if sanitize else None

    def build(self, profile: Profile) -> Program:
        return build(self.runtime, self.source, self.problem.interface, profile)

    def wait_for_builds(self) -> None:
        for task in filter(None, (self._timed, self._sanitized)):
            task.wait()

    @contextmanager
    def runner(self, program: Program | None = None) -> Iterator[Runner]:
        """For the timed build by default. Raises CompileError."""
        program = program or self._timed.result()
        with open_runner(program, self.problem.manifest.limits, self.runtime) as runner:
            yield runner

    def sanitized_program(self) -> Program | None:
        """None if it was not asked for. Raises whatever stopped its build."""
        return self._sanitized.result() if self._sanitized else None
