"""A result as the page takes it: HTML for the console, and the lines to mark in the editor."""

from typing import TYPE_CHECKING

from judge.problem.cases import CUSTOM
from judge.render import explain
from judge.render.html.case_view import case_view
from judge.render.practice import effort
from judge.run.results import Result, Verdict
from judge.source.model import Location
from judge.web.call import Call
from judge.web.jobs import Event
from judge.workspace.entries import Round

if TYPE_CHECKING:
    from judge.app.try_file import Tryout

MOST_CASES = 30  # that Run shows


def verdict_outcome(
    call: Call,
    result: Result,
    *,
    solved: Round | None = None,
    awaits_reset: bool = False,
    is_shrunk: bool = False,
) -> Event:
    """The outcome of a Submit or a Shrink.

    `solved` is the round that the result has just ended. With `awaits_reset`, the problem's review
    is due and has not begun.
    """
    html = call.render(
        "verdict.html",
        result=result,
        failure=case_view(result.problem, result.failure) if result.failure else None,
        doubts=[(each, case_view(result.problem, each.seen)) for each in result.doubts],
        talkative=next((each for each in result.cases if each.prints.strip()), None),
        is_shrunk=is_shrunk,
        awaits_reset=awaits_reset,
        effort=effort(solved) if solved else "",
        explain=explain,
    )
    return {"html": html, "marks": _marks(result)}


def tryout_outcome(call: Call, tryout: "Tryout") -> Event:
    """The outcome of a Run. It opens on a failing case, or else on the last of the user's own."""
    result = tryout.result
    if result.verdict is Verdict.CE:
        return verdict_outcome(call, result)
    shown = [
        each
        for index, each in enumerate(tryout.cases)
        if index < MOST_CASES or each.result is result.failure
    ]
    is_own = shown[-1].result.case.tier == CUSTOM
    html = call.render(
        "tryout.html",
        result=result,
        cases=[(each, case_view(result.problem, each.result)) for each in shown],
        opened=result.failure or shown[-1 if is_own else 0].result,
        is_all_checked=not any(each.unchecked for each in tryout.cases),
    )
    return {"html": html, "marks": _marks(result)}


def _marks(result: Result) -> list[dict[str, object]]:
    """The lines to mark in the editor, which shows the attempt and none of its headers."""
    places: list[tuple[Location | None, str]] = [
        (each.location, each.message) for each in result.diagnostics
    ]
    if result.failure and result.failure.finding:
        places.append((result.failure.location, result.failure.finding.message))
    return [
        {"line": place.line, "text": place.text, "message": message}
        for place, message in places
        if place and place.file == str(result.submission.path)
    ]
