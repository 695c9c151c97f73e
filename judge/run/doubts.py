"""Tells the faults of a solution from those that may come of a page that was not read whole."""

import re
from dataclasses import replace

from judge.problem.cases import Case, Origin, case_size
from judge.problem.catalog import Problem
from judge.problem.comparison import Undecided, compare_answer, may_be_undecided
from judge.run.results import CaseResult, Doubt, Result, Verdict
from judge.run.shared_process import LIMIT_VERDICTS
from judge.values.model import Finding

# An answer that has wrapped around looks like any other, but is seldom as small as this.
SURELY_FITS = 1 << 20
_OVERFLOW = re.compile("integer overflowed|shift is out of range|range of representable values")


def unread_promises(problem: Problem) -> tuple[str, ...]:
    """The promises that a drawn input may break. None if a hook answers for the inputs."""
    promises = problem.manifest.caveats.unread
    if not promises or problem.hooks.validate or problem.hooks.generate:
        return ()
    return promises


def is_surely_allowed(problem: Problem, case: Case) -> bool:
    return not (_unread_reason(problem, case) or _fit_reason(problem, case, has_overflowed=False))


def can_decide(problem: Problem, case: Case) -> bool:
    """Whether a wrong answer to this case would show, and would be no doubt."""
    has_answer = case.answer is not None or case.awaits_answer
    return has_answer and is_surely_allowed(problem, case)


def largest_number(answer: str) -> int:
    return max(map(int, re.findall(r'(?<![\d."])\d{1,20}', answer)), default=0)


def with_doubts(result: Result) -> Result:
    """The result, in which a failure that may be no fault of the solution's is only a doubt."""
    problem = result.problem
    if problem.is_bundled or result.verdict is Verdict.CE:
        return result
    failed = [
        each
        for each in result.cases
        if each.verdict is not Verdict.AC and not result.submission.may_run_out(each)
    ]
    failed.sort(key=lambda each: case_size(problem, each.case))
    doubts = [Doubt(each, reason) for each in failed if (reason := _reason(problem, each))]
    doubted = {id(doubt.seen) for doubt in doubts}
    failure = next((each for each in failed if id(each) not in doubted), None)
    return replace(
        result,
        verdict=failure.verdict if failure else Verdict.AC,
        failure=failure,
        cases=tuple(each for each in result.cases if id(each) not in doubted),
        doubts=() if failure else (*_first_undecided(result), *doubts[:1]),
    )


def _first_undecided(result: Result) -> list[Doubt]:
    """The first answer that differs from the expected one, and yet may be right."""
    for each in result.passed if may_be_undecided(result.problem) else ():
        if each.case.answer is not None and each.answer != each.case.answer:
            outcome = compare_answer(result.problem, each.case, each.answer or "")
            if isinstance(outcome, Undecided):
                return [Doubt(replace(each, finding=Finding(outcome.difference)), outcome.reason)]
    return []


def _reason(problem: Problem, failure: CaseResult) -> str:
    """Why this failure may be no fault of the solution's. Empty if it is one."""
    assert failure.finding
    has_overflowed = bool(_OVERFLOW.search(failure.finding.message))
    for case in (failure.case, *failure.after):
        if reason := _unread_reason(problem, case) or _fit_reason(problem, case, has_overflowed):
            return reason
    if failure.verdict in LIMIT_VERDICTS and failure.case.origin is Origin.BEYOND_ORACLE:
        return (
            "The oracle also met a limit on this input, so the site may have none as hard. A "
            "faster oracle would settle it."
        )
    return ""


def _unread_reason(problem: Problem, case: Case) -> str:
    if case.origin is Origin.GIVEN or not (promises := unread_promises(problem)):
        return ""
    return "\n".join(
        [
            "The page may forbid this input, which was drawn without regard to:",
            *(f'"{promise}"' for promise in promises),
            "If the input keeps to that, the fault is real. To settle it for good, define "
            f"validate(arguments) in {problem.folder / 'hooks.py'}",
        ]
    )


def _fit_reason(problem: Problem, case: Case, has_overflowed: bool) -> str:
    promise = problem.manifest.caveats.answer_fits
    if case.origin is Origin.GIVEN or not promise:
        return ""
    if case.answer is not None and not has_overflowed and largest_number(case.answer) < SURELY_FITS:
        return ""
    return f'The page may forbid this input, as it says "{promise}"'
