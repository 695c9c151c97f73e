"""Putting results and texts into the record."""

from collections.abc import Sequence

from judge.app.kit import Kit
from judge.problem.cases import CUSTOM, Case
from judge.problem.catalog import Problem, bundled_root
from judge.run.results import Result, Submission
from judge.workspace.database import RecordUnavailable
from judge.workspace.entries import Attempt, KeptCase
from judge.workspace.record import Record
from judge.workspace.rounds import Kept, keep_judged, keep_unjudged
from judge.workspace.starter import is_starter

LONGEST_INPUT = 20_000  # in characters. Of a longer one that has a name, only the name is kept
LONGEST_MESSAGE = 500


def keep_results(
    kit: Kit, results: Sequence[Result], mock: float | None = None, is_quick: bool = False
) -> list[Kept | None]:
    """Put the results into the record, and return what became of each.

    That is None for a reference solution, and for all if the record fails: then the kit is warned.
    """
    is_own = [not _is_reference(result.submission) for result in results]

    def keep(record: Record) -> list[Kept | None]:
        return [
            _keep_result(kit, record, result, mock, is_quick) if own else None
            for result, own in zip(results, is_own, strict=True)
        ]

    try:
        if any(is_own):
            return kit.record.write(keep)
    except RecordUnavailable as error:
        kit.warn(f"nothing was kept: {error}")
    return [None] * len(results)


def keep_text(kit: Kit, problem: Problem, text: str | bytes) -> Kept:
    """Keep a text of the problem's attempt without a verdict, unless the history has it."""
    workspace = kit.workspace
    file = workspace.name_of(workspace.attempt_path(problem))
    attempt = Attempt(0, problem.name, kit.now(), file, hints=workspace.hints_seen(problem))
    source = text if isinstance(text, bytes) else text.encode(errors="replace")
    return kit.record.write(lambda record: keep_unjudged(record, attempt, source))


def _is_reference(submission: Submission) -> bool:
    folders = (submission.problem.solutions, bundled_root() / "solutions")
    return any(submission.path.resolve().is_relative_to(each.resolve()) for each in folders)


def _keep_result(
    kit: Kit, record: Record, result: Result, mock: float | None, is_quick: bool
) -> Kept:
    failure = result.failure
    attempt = Attempt(
        id=0,
        problem=result.problem.name,
        time=kit.now(),
        file=_storable(kit.workspace.name_of(result.submission.path)),
        verdict=result.verdict.value,
        checked=result.checked.value,
        doubted=bool(result.doubts),
        passed=len(result.passed),
        total=result.total,
        hints=kit.workspace.hints_seen(result.problem),
        failing_case=_storable(failure.case.label) if failure else "",
        message=_storable(_message(result)[:LONGEST_MESSAGE]),
        mock=mock,
    )
    cases = [_kept_case(case) for case in (*failure.after, failure.case)] if failure else []
    source = result.text.encode(errors="replace")
    return keep_judged(
        record,
        attempt,
        source,
        cases,
        is_starter=is_starter(result.problem, result.text),
        is_quick=is_quick,
    )


def _message(result: Result) -> str:
    if result.failure and result.failure.finding:
        return result.failure.finding.message
    return result.diagnostics[0].message if result.diagnostics else ""


def _kept_case(case: Case) -> KeptCase:
    is_kept = len(case.input) <= LONGEST_INPUT or case.tier == CUSTOM
    return KeptCase(case.name, case.tier, case.input if is_kept else None)


def _storable(text: str) -> str:
    """The text as SQLite can hold it: a file's name may have bytes that are not UTF-8."""
    return text.encode(errors="backslashreplace").decode()
