"""Answers for cases that came without one, from the solution that the manifest trusts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from judge.build.diagnostics import CompileError
from judge.build.runtime import Runtime
from judge.errors import InputError
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.run.faults import explain_fault
from judge.run.judging import Trial
from judge.run.progress import Tick, no_tick
from judge.run.results import Submission
from judge.run.runner import Runner
from judge.run.timed import BATCH
from judge.source.includes import standalone_text

# The oracle is there to be right, not to be judged.
PATIENCE = 15


class Oracle:
    def __init__(self, runner: Runner, name: str) -> None:
        self._runner = runner
        self._name = name

    def answer(self, cases: Sequence[Case], tick: Tick = no_tick) -> list[Case]:
        answered: list[Case] = []
        limits = self._runner.limits
        while batch := cases[len(answered) : len(answered) + BATCH]:
            seconds = limits.seconds * PATIENCE
            report = self._runner.run([case.input for case in batch], seconds=seconds)
            if not report.calls:
                _, cause = explain_fault(report, limits)
                raise InputError(
                    f"the oracle {self._name} has no answer for {batch[0].input[:200]}: {cause}"
                )
            for case, call in zip(batch, report.calls, strict=False):
                answered.append(replace(case, answer=call.answer))
                tick()
        return answered

    def answer_promptly(self, cases: Sequence[Case], seconds: float) -> Iterator[Case]:
        """Stops at the first case that it does not answer within that time."""
        for case in cases:
            calls = self._runner.run([case.input], seconds=seconds).calls
            if not calls:
                return
            yield replace(case, answer=calls[0].answer)


@contextmanager
def open_oracle(runtime: Runtime, problem: Problem) -> Iterator[Oracle]:
    with oracle_trial(runtime, problem) as trial, trial.runner() as runner:
        yield Oracle(runner, trial.submission.name)


@contextmanager
def oracle_trial(runtime: Runtime, problem: Problem, sanitize: bool = False) -> Iterator[Trial]:
    """Raises InputError if the problem has no oracle, or once that fails to compile."""
    name = problem.manifest.oracle
    if name is None:
        raise InputError(
            f"{problem.name} has no oracle to supply answers. Give it a solution that you trust "
            f"with `{adding_command(problem)}`, or only see the answer with `judge try`"
        )
    path = problem.solution_path(name)
    try:
        yield Trial(runtime, Submission(problem, name, path), sanitize)
    except CompileError as error:
        raise InputError(f"the oracle {path} does not compile: {error}") from None


def adding_command(problem: Problem) -> str:
    return f"judge new {problem.short_name} --oracle FILE"


def oracle_text(problem: Problem) -> str:
    """With its local headers, for the key of whatever it helps to make. Empty without one."""
    path = problem.solution_path(problem.manifest.oracle or "")
    return standalone_text(path) if path.is_file() else ""


def with_answers(
    runtime: Runtime, problem: Problem, cases: Sequence[Case], tick: Tick = no_tick
) -> list[Case]:
    unanswered = [case for case in cases if case.awaits_answer]
    if not unanswered:
        return list(cases)
    with open_oracle(runtime, problem) as oracle:
        answered = iter(oracle.answer(unanswered, tick))
    return [next(answered) if case.awaits_answer else case for case in cases]
