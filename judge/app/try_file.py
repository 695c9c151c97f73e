"""Running a file to see its answers and prints, as the site's Run button does."""

from dataclasses import dataclass, replace

from judge.app.cases import choose_cases
from judge.app.kit import Kit
from judge.app.mock_clock import is_in_mock
from judge.app.one_file import EXAMPLES, examples_by_number, one_solution, with_known_answers
from judge.cases.choice import CaseChoice
from judge.problem.catalog import Problem
from judge.problem.comparison import Undecided, compare_answer
from judge.run.judging import Rules, Trial
from judge.run.results import CaseResult, Result, Verdict

MOST_PRINTS = 100_000  # bytes for each case
_ANSWERED = (Verdict.AC, Verdict.WA)


@dataclass(frozen=True)
class TriedCase:
    result: CaseResult
    are_prints_cut: bool
    unchecked: str  # why its answer could not be checked, or empty


@dataclass(frozen=True)
class Tryout:
    result: Result  # its `failure` is a crash or a limit if there was one
    cases: tuple[TriedCase, ...]  # one for each of the result's

    @property
    def has_failed(self) -> bool:
        """Whether there was a crash, a limit or a compile error. A wrong answer is only shown."""
        return self.result.verdict not in _ANSWERED


def try_file(
    kit: Kit, name: str, choice: CaseChoice = EXAMPLES, *, problem_name: str | None = None
) -> Tryout:
    """Run every chosen case, whether or not its answer is known.

    The run goes into the record only during a mock, whose debrief counts the runs.
    """
    submission = one_solution(kit, name, problem_name)
    trial, problem = Trial(kit.runtime, submission, sanitize=True), submission.problem
    is_mock_run = is_in_mock(kit, problem)
    if is_mock_run:
        choice = replace(choice, tier=EXAMPLES.tier)
    chosen = choose_cases(kit, problem, choice, answered=False)
    cases = chosen.cases if choice.is_given else examples_by_number(chosen.cases)
    cases, notes = with_known_answers(kit, problem, cases)
    # One byte more tells whether anything was cut.
    cases = [replace(case, kept_prints=MOST_PRINTS + 1) for case in cases]
    with kit.stage("Running", len(cases)) as tick:
        result = trial.judge(cases, Rules(keep_going=True), tick)
    if stopped := next((each for each in result.cases if each.verdict not in _ANSWERED), None):
        result = replace(result, verdict=stopped.verdict, failure=stopped)
    tried = tuple(
        TriedCase(each, len(each.prints.encode()) > MOST_PRINTS, _unchecked(problem, each))
        for each in result.cases
    )
    result = replace(result, checked=chosen.checked, text=trial.text)
    if is_mock_run:
        from judge.app.keeping import keep_results

        kit.cancellation.check()
        keep_results(kit, [result])
    return Tryout(result.with_notes(*chosen.notes, *notes), tried)


def _unchecked(problem: Problem, result: CaseResult) -> str:
    if result.verdict is not Verdict.AC or result.answer is None:
        return ""
    if result.case.answer is None:
        return "The right answer is not known."
    outcome = compare_answer(problem, result.case, result.answer)
    return outcome.reason if isinstance(outcome, Undecided) else ""
