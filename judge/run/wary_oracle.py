"""Answers for inputs that were drawn from a manifest, which may not tell all that the page does.

Where the oracle crashes or overflows, the input is taken to be one that the page forbids.
"""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from judge.build.builder import Program
from judge.build.profiles import SANITIZED_OPTIMISED
from judge.build.runtime import Runtime, SanitizersMissing
from judge.problem.cases import Case, Origin
from judge.problem.catalog import Problem
from judge.run.doubts import largest_number
from judge.run.judging import Trial
from judge.run.oracle import oracle_trial
from judge.run.results import CaseResult, Verdict
from judge.run.runner import Runner
from judge.run.shared_process import LIMIT_VERDICTS, SharedProcess, UndefinedSymbol
from judge.run.time_limit import FACTOR
from judge.run.timed import run_case

FEW = 3
LEAST_SECONDS = 0.02  # for a case, once a slow oracle has used up its time
SANITIZED_SECONDS = 3
MOST_SANITIZER_LIMITS = 2  # met in one call of `answer`, before the sanitizers are given up
LONGEST_ANSWER = 4_000_000  # characters
# Every verdict waits for the cases that a search finds, so they must be quick and short.
LOOKING_SECONDS = 1.5
MOMENT_NS = 2_000_000
SHORT_ANSWER = 5000  # characters


class WaryOracle:
    def __init__(self, trial: Trial, timed: Runner) -> None:
        self._trial = trial
        self._problem = trial.problem
        self._timed = timed
        self.has_sanitizers = True  # until they turn out to be missing
        self.dropped = 0  # inputs so far that seemed forbidden
        self._looking_left = LOOKING_SECONDS

    def answer(
        self,
        cases: Sequence[Case],
        enough_seconds: float = math.inf,
        sanitizing_seconds: float = math.inf,
    ) -> list[Case]:
        """The cases that may be allowed, in their order.

        One has no answer if the oracle met a limit on it, with or without the sanitizers. After
        the first few, the rest are left out once the oracle has run for `enough_seconds`.
        Those that the sanitizers do not reach in `sanitizing_seconds` have no answer either.
        """
        kept: dict[str, Case] = {}
        answered = []
        tried = list(self._timed_results(cases, enough_seconds))
        for result in tried:
            if result.verdict in LIMIT_VERDICTS or len(result.answer or "") > LONGEST_ANSWER:
                kept[result.case.input] = replace(result.case, origin=Origin.BEYOND_ORACLE)
            elif result.verdict is Verdict.AC and self._fits(result.answer or ""):
                answered.append(replace(result, case=self._with_answer(result)))
        kept |= {case.input: case for case in self._free_of_faults(answered, sanitizing_seconds)}
        self.dropped += sum(each.case.input not in kept for each in tried)
        return [kept[case.input] for case in cases if case.input in kept]

    def answer_at_once(self, cases: Sequence[Case]) -> list[Case]:
        """A quick look at many small cases: those that it answers in a moment, not yet checked.

        Once these looks have taken `LOOKING_SECONDS` in all, the rest are left out.
        """
        answered: list[Case] = []
        while cases and self._looking_left > 0:
            start = time.monotonic()
            inputs = [case.input for case in cases]
            report = self._timed.run(inputs, seconds=LEAST_SECONDS, total_seconds=LOOKING_SECONDS)
            calls = report.calls
            self._looking_left -= time.monotonic() - start
            for case, call in zip(cases, calls, strict=False):
                is_cheap = call.cpu_ns < MOMENT_NS and len(call.answer) < SHORT_ANSWER
                if is_cheap and self._fits(call.answer):
                    answered.append(replace(case, answer=call.answer))
            cases = cases[len(calls) + 1 :]  # after the one that ended the process
        return answered

    def _timed_results(self, cases: Sequence[Case], enough_seconds: float) -> Iterator[CaseResult]:
        """Run the cases. Each may take half of the time left, so a slow oracle ends soon."""
        spent = 0.0
        for number, case in enumerate(cases):
            if number >= FEW and spent > enough_seconds:
                return
            seconds = max(self._timed.limits.seconds - spent / 2, LEAST_SECONDS)
            start = time.monotonic()
            result = run_case(self._timed, self._problem, replace(case, seconds=seconds))
            if result.cpu_us is None:  # a crash or a limit, as after endless recursion
                spent += min(time.monotonic() - start, seconds)
            else:
                spent += result.cpu_us / 1e6
            yield replace(result, case=case)

    def _fits(self, answer: str) -> bool:
        most = self._problem.manifest.caveats.max_answer
        return most is None or largest_number(answer) <= most

    def _with_answer(self, result: CaseResult) -> Case:
        seconds = max(self._timed.limits.seconds, round(FACTOR * (result.cpu_us or 0) / 1e6, 1))
        return replace(result.case, answer=result.answer, seconds=seconds)

    def _free_of_faults(self, results: list[CaseResult], seconds: float) -> list[Case]:
        """The cases on which the sanitized build finds nothing wrong, and answers alike."""
        try:
            try:
                return list(self._sanitized_run(self._trial.sanitized_program(), results, seconds))
            except UndefinedSymbol:
                optimised = self._trial.build(SANITIZED_OPTIMISED)
                return list(self._sanitized_run(optimised, results, seconds))
        except SanitizersMissing:
            self.has_sanitizers = False
            return [each.case for each in results]

    def _sanitized_run(
        self, program: Program | None, waiting: list[CaseResult], seconds: float
    ) -> Iterator[Case]:
        with self._trial.runner(program) as runner:
            process, limits_met = SharedProcess(runner, self._problem, finds_lines=False), 0
            while waiting and limits_met < MOST_SANITIZER_LIMITS and seconds > 0:
                start = time.monotonic()
                stop = process.run(waiting, min(seconds, SANITIZED_SECONDS))
                done = stop.index if stop else len(waiting)
                yield from (each.case for each in waiting[:done])
                if stop and stop.is_limit:
                    limits_met += 1
                    seconds -= time.monotonic() - start
                    yield replace(waiting[done].case, answer=None)
                waiting = waiting[done + 1 :]
        yield from (replace(each.case, answer=None) for each in waiting)


@contextmanager
def open_wary_oracle(runtime: Runtime, problem: Problem) -> Iterator[WaryOracle]:
    with oracle_trial(runtime, problem, sanitize=True) as trial, trial.runner() as runner:
        yield WaryOracle(trial, runner)
