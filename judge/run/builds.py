"""A submission's source, and the programs that are built from it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from judge.background import Task
from judge.build.builder import Program, build
from judge.build.diagnostics import CompileError
from judge.build.profiles import SANITIZED, TIMED, Profile
from judge.build.runtime import Runtime
from judge.run.results import Submission
from judge.run.runner import Runner, open_runner
from judge.source.draft import Draft, first_draft
from judge.source.includes import joined_text
from judge.source.model import Source


class Builds:
    """The timed build settles which text is judged. The sanitized one runs beside it."""

    def __init__(self, runtime: Runtime, submission: Submission, sanitize: bool = False) -> None:
        self.runtime = runtime
        self.submission = submission
        self.problem = problem = submission.problem
        draft = first_draft(submission.path, problem.interface, runtime.toolchain.has_header)
        self.files = tuple(draft.assembly.files)
        self._source = draft.source
        self._sanitized: Task[Program] | None = None
        self._timed = Task(lambda: self._settle(draft, sanitize))

    @property
    def source(self) -> Source:
        """The first text that compiled, or else the last that was tried. Waits for the compiler."""
        self._timed.wait()
        return self._source

    @property
    def text(self) -> str:
        """The user's file as it was read, with its local headers in place."""
        return joined_text(self.files)

    def _settle(self, draft: Draft, sanitize: bool) -> Program:
        while True:
            self._source = draft.source
            make = partial(build, self.runtime, draft.source, self.problem.interface)
            if sanitize:
                self._sanitized = Task(partial(make, SANITIZED))
            try:
                return make(TIMED)
            except CompileError as error:
                draft = self._next_draft(draft, error)

    def _next_draft(self, draft: Draft, error: CompileError) -> Draft:
        """A repair to try next. Raises the error, with its likely cause, if none is left."""
        from judge.build.advice import advise
        from judge.source.causes import explain
        from judge.source.repairs import repair

        if self._sanitized:
            self._sanitized.wait()
        if repaired := repair(draft, error.diagnostics):
            return repaired
        advice = advise(self.runtime.toolchain, error.diagnostics[0])
        self._source = replace(draft.source, advice=advice)
        raise CompileError(*explain(draft, error.diagnostics)) from None

    def build(self, profile: Profile) -> Program:
        return build(self.runtime, self.source, self.problem.interface, profile)

    def wait_for_builds(self) -> None:
        self._timed.wait()
        if self._sanitized:
            self._sanitized.wait()

    @contextmanager
    def runner(self, program: Program | None = None) -> Iterator[Runner]:
        """A runner for the program, by default the timed build. Raises CompileError."""
        program = program or self._timed.result()
        with open_runner(program, self.problem.manifest.limits, self.runtime) as runner:
            yield runner

    def sanitized_program(self) -> Program | None:
        """The sanitized build, or None if it was not asked for. Raises whatever stopped it."""
        self._timed.wait()
        return self._sanitized.result() if self._sanitized else None
