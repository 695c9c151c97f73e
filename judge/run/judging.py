"""The one path from a file to a result: prepare, build, run, check."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.background import core_count
from judge.build.diagnostics import CompileError
from judge.build.runtime import SanitizersMissing
from judge.errors import JudgeError
from judge.problem.cases import Case, case_size
from judge.run.builds import Builds
from judge.run.head_start import HeadStart
from judge.run.progress import Tick, no_tick
from judge.run.results import CaseResult, Result, Verdict
from judge.run.sanitized_pass import SECONDS, SecondLook, sanitized_pass, start_early
from judge.run.shared_process import UndefinedSymbol
from judge.run.timed import quick_examples, run_cases


@dataclass(frozen=True)
class Rules:
    """How far judging goes."""

    keep_going: bool = False  # past a failing case
    second_pass: bool = True  # if the trial has a sanitized build
    may_run_out: bool = False  # running out of time is no failure, whatever the tier
    budget_seconds: float = math.inf  # stop once the calls have taken this long together
    # Someone waits for this result alone: the examples go first, and both passes run at once.
    is_awaited: bool = False


USUAL_RULES = Rules()


class Trial(Builds):
    """A submission on its way to a result."""

    def judge(
        self, cases: Sequence[Case], rules: Rules = USUAL_RULES, tick: Tick = no_tick
    ) -> Result:
        """Run the cases, and check those that have an answer. Only the judge's own errors raise."""
        with HeadStart(self, SECONDS) as ahead:
            if rules.is_awaited and rules.second_pass and core_count() > 1:
                start_early(ahead, cases)
            return self._judge(cases, rules, tick, ahead)

    def _judge(self, cases: Sequence[Case], rules: Rules, tick: Tick, ahead: HeadStart) -> Result:
        notes = self.source.notes
        result = Result(self.submission, Verdict.AC, (), len(cases), notes)
        try:
            ran = self._timed_pass(cases, rules, tick)
        except CompileError as error:
            self.wait_for_builds()
            notes += (self.source.advice,) if self.source.advice else ()
            return replace(result, verdict=Verdict.CE, diagnostics=error.diagnostics, notes=notes)

        look = self._second_pass(ran, ahead) if rules.second_pass else SecondLook()
        remarks = [remark for each in ran for remark in each.remarks]
        notes += tuple(dict.fromkeys([*remarks, *look.notes]))
        for found in look.failures:
            ran = [found if each.case is found.case else each for each in ran]
        excused = [
            each
            for each in ran
            if each.verdict is Verdict.TLE
            and (rules.may_run_out or self.submission.may_run_out(each))
        ]
        failures = [each for each in ran if each.verdict is not Verdict.AC and each not in excused]
        failure = min(failures, key=lambda each: case_size(self.problem, each.case), default=None)
        return replace(
            result,
            verdict=failure.verdict if failure else Verdict.AC,
            cases=tuple(ran),
            notes=notes,
            failure=failure,
            ran_out=excused[0] if excused else None,
        )

    def _timed_pass(self, cases: Sequence[Case], rules: Rules, tick: Tick) -> list[CaseResult]:
        ran: list[CaseResult] = []
        spent_seconds = 0.0
        with self.runner() as runner:
            examples = quick_examples(runner, self.problem, cases) if rules.is_awaited else {}
            for each in examples.values():
                tick(each)
            for each in run_cases(runner, self.problem, cases, examples):
                if len(ran) not in examples:
                    tick(each)
                ran.append(each)
                spent_seconds += (each.time_us or 0) / 1e6
                is_stopped = each.verdict is not Verdict.AC and not rules.keep_going
                if is_stopped or spent_seconds > rules.budget_seconds:
                    break
        return ran

    def _second_pass(self, ran: Sequence[CaseResult], ahead: HeadStart) -> SecondLook:
        try:
            program = self.sanitized_program()
            return sanitized_pass(self, program, ran, ahead) if program else SecondLook()
        except UndefinedSymbol as name:
            cause = f"`{name}` is never defined"
        except (SanitizersMissing, CompileError, JudgeError) as error:
            cause = str(error).partition("\n")[0]
        note = f"The pass with sanitizers could not run ({cause}); see `judge doctor`."
        return SecondLook(notes=(note,))
