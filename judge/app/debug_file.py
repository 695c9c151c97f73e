"""Choosing the case to debug a file on, and building the program for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from judge.app.cases import choose_cases
from judge.app.history import last_failing_cases
from judge.app.kit import Kit
from judge.app.mock_clock import is_in_mock
from judge.app.one_file import EXAMPLES, examples_by_number, one_solution, with_known_answers
from judge.cases.choice import CaseChoice
from judge.debugging.debuggers import FirstStop
from judge.debugging.program import build_program, source_paths
from judge.errors import InputError
from judge.problem.cases import Case
from judge.problem.interface import Design, Interface
from judge.run.doubts import with_doubts
from judge.run.judging import Trial
from judge.run.results import CaseResult, Result, Verdict
from judge.source.model import Location


class Pick(StrEnum):
    """Why a case was picked, in words that follow the case's name."""

    GIVEN = "the case that you gave"
    GIVEN_FAILING = "the smallest of your cases that fails"
    GIVEN_FIRST = "the first of your cases, since none fails"
    LAST_FAILED = "the last case that failed"
    FAILING = "which fails"
    DOUBTED = "which is in doubt"
    MENDED = "the last case that failed; it passes now"
    EXAMPLE = "the first example, since no case fails"


@dataclass(frozen=True)
class DebugSession:
    result: Result  # of the judging that picked the case
    case: Case
    pick: Pick
    program: Path
    stop: FirstStop
    call: int  # of a design class: the one to stop in
    is_sanitized: bool  # so that it stops at the error that the sanitizers traced
    method: Location | None


def prepare_debugging(
    kit: Kit, name: str, choice: CaseChoice, *, problem_name: str | None, call: int | None = None
) -> DebugSession | Result:
    """Pick a case and build its program, or return the Result if the file does not compile.

    `call` says which of a design class's calls to stop in.
    """
    submission = one_solution(kit, name, problem_name)
    if not submission.path.is_file():
        raise InputError(f"a debugger shows its lines from a file, so save {name} as one")
    trial, interface = Trial(kit.runtime, submission, sanitize=True), submission.problem.interface
    result, case, pick = _pick_case(kit, trial, choice)
    if result.verdict is Verdict.CE:
        return result
    failure = result.failure
    functions, call = _first_call(interface, case, failure, call)
    is_sanitized = bool(failure and failure.verdict is Verdict.RE and failure.location)
    cases = [*(failure.after if failure else ()), case]
    with kit.stage("Building"):
        program = build_program(
            kit.runtime, submission.problem, trial.source, cases, call, is_sanitized
        )
    stop = FirstStop(source_paths(trial.source), functions)
    return DebugSession(
        result, case, pick, program, stop, call, is_sanitized, trial.source.definition
    )


def _pick_case(kit: Kit, trial: Trial, choice: CaseChoice) -> tuple[Result, Case, Pick]:
    problem = trial.problem

    def judge(cases: Sequence[Case]) -> Result:
        cases, notes = with_known_answers(kit, problem, cases)
        with kit.stage("Judging", len(cases)) as tick:
            return trial.judge(cases, tick=tick).with_notes(*notes)

    if choice.is_given:
        cases = choose_cases(kit, problem, choice, answered=False).cases
        result = judge(cases)
        among_several = Pick.GIVEN_FAILING if result.failure else Pick.GIVEN_FIRST
        case = result.failure.case if result.failure else cases[0]
        return result, case, among_several if len(cases) > 1 else Pick.GIVEN

    # A mock keeps all but the examples hidden.
    only_examples = is_in_mock(kit, problem)
    recorded = [] if only_examples else last_failing_cases(kit, problem)
    again = judge(recorded) if recorded else None
    if again and again.failure:
        return again, again.failure.case, Pick.LAST_FAILED
    choice = EXAMPLES if only_examples else choice
    cases = choose_cases(kit, problem, choice, with_saved=not only_examples, answered=False).cases
    result = with_doubts(judge(cases))
    if result.failure:
        return result, result.failure.case, Pick.FAILING
    if result.doubts:
        seen, reason = result.doubts[0].seen, result.doubts[0].reason
        return replace(result, failure=seen).with_notes(reason), seen.case, Pick.DOUBTED
    if again and again.cases:
        # The record has no answers, so without an oracle nothing shows that the case passes.
        case = again.cases[-1].case
        return result, case, Pick.LAST_FAILED if case.answer is None else Pick.MENDED
    return result, examples_by_number(cases)[0], Pick.EXAMPLE


def _first_call(
    interface: Interface, case: Case, failure: CaseResult | None, call: int | None
) -> tuple[list[str], int]:
    """The functions to stop in, and in which call: by default the one whose result is wrong."""
    if not isinstance(interface, Design):
        if call is not None:
            raise InputError("--call is for a design class, whose case is a sequence of calls")
        return list(interface.methods), 0
    names = case.arguments[0]
    if call is None:
        finding = failure.finding if failure else None
        call = finding.call if finding and finding.call else 0
    if call not in range(len(names)):
        raise InputError(f"{case.label} has the calls 0 to {len(names) - 1}, not {call}")
    # A class need not have a constructor of its own.
    return [names[call]] if call else [interface.class_name, *interface.methods], call
