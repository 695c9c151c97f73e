"""The one path from a file to a result: prepare, build, run, check."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from judge.background import Task
from judge.build.builder import Program, build
from judge.build.diagnostics import CompileError
from judge.build.profiles import SANITIZED, TIMED, Profile
from judge.build.runtime import Runtime, SanitizersMissing
from judge.errors import JudgeError
from judge.problem.cases import Case, case_size
from judge.run.results import CaseResult, Result, Submission, Verdict
from judge.run.runner import Runner, open_runner
from judge.run.site import site_pass
from judge.run.timed import run_cases
from judge.source.prepare import prepare

Tick = Callable[[], None]
"""Called after each case, for a progress bar."""


class Trial:
    """A submission on its way to a result. Its builds start at once, side by side."""

    def __init__(self, runtime: Runtime, submission: Submission, sanitize: bool = False) -> None:
        self.runtime = runtime
        self.submission = submission
        self.problem = problem = submission.problem
        self.source = prepare(submission.path, problem.signature, runtime.toolchain.has_header)
        self._timed = Task(lambda: self.build(TIMED))
        self._sanitized = Task(lambda: self.build(SANITIZED)) if sanitize else None

    def build(self, profile: Profile) -> Program:
        return build(self.runtime, self.source, self.problem.signature, profile)

    def wait_for_builds(self) -> None:
        for task in filter(None, (self._timed, self._sanitized)):
            task.wait()

    @contextmanager
    def runner(self, program: Program | None = None) -> Iterator[Runner]:
        """For the timed build by default. Raises CompileError."""
        program = program or self._timed.result()
        with open_runner(program, self.problem.manifest.limits, self.runtime.cache) as runner:
            yield runner

    def judge(
        self, cases: Sequence[Case], keep_going: bool = False, tick: Tick = lambda: None
    ) -> Result:
        """Every case needs its answer. Stops at the first failure unless `keep_going`."""
        notes = self.source.notes
        result = Result(self.submission, Verdict.AC, (), len(cases), notes)
        ran: list[CaseResult] = []
        try:
            with self.runner() as runner:
                for each in run_cases(runner, self.problem, cases):
                    ran.append(each)
                    tick()
                    if each.verdict is not Verdict.AC and not keep_going:
                        break
        except CompileError as error:
            self.wait_for_builds()
            notes += (self.source.advice,) if self.source.advice else ()
            return replace(result, verdict=Verdict.CE, diagnostics=error.diagnostics, notes=notes)

        correction, note = self._second_pass(ran)
        if correction:
            ran = [correction if each.case is correction.case else each for each in ran]
        excused = [each for each in ran if self.submission.may_run_out(each)]
        failures = [each for each in ran if each.verdict is not Verdict.AC and each not in excused]
        failure = min(failures, key=lambda each: case_size(self.problem, each.case), default=None)
        return replace(
            result,
            verdict=failure.verdict if failure else Verdict.AC,
            cases=tuple(ran),
            notes=notes + ((note,) if note else ()),
            failure=failure,
            ran_out=excused[0] if excused else None,
        )

    def _second_pass(self, ran: Sequence[CaseResult]) -> tuple[CaseResult | None, str]:
        if self._sanitized is None:
            return None, ""
        try:
            with self.runner(self._sanitized.result()) as runner:
                return site_pass(runner, self.problem, ran)
        except (SanitizersMissing, CompileError, JudgeError) as error:
            cause = str(error).partition("\n")[0]
            return None, f"The pass with sanitizers could not run ({cause}); see `judge doctor`."
