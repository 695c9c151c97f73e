"""What there is to read about a problem: its statement, hints, editorial and history."""

from pathlib import Path

from judge.app.edit_attempt import check_inside
from judge.app.history import list_attempts, read_attempt
from judge.app.mock import current_mock
from judge.app.standing import standing_of
from judge.app.study import note_look, take_hint
from judge.cases.stored import stored_cases
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS
from judge.render.html.prose import document
from judge.textfile import MAX_PAGE_MB, read_text
from judge.web.call import Answer, Call, action, page


def problem_page(call: Call) -> Answer:
    kit, problem = call.kit, call.problem
    examples = stored_cases(problem, TIERS[0])
    return call.render(
        "problem.html",
        problem=problem,
        statement=document(_read(problem, problem.folder / "statement.md")),
        seen=kit.workspace.hints_seen(problem),
        standing=standing_of(kit, problem),
        path=kit.workspace.attempt_path(problem),
        example=examples[0].input if examples else "",
        mock=current_mock(kit),
    )


def hints(call: Call) -> Answer:
    seen = call.kit.workspace.hints_seen(call.problem)
    return {"html": call.render("hints.html", problem=call.problem, seen=seen)}


def next_hint(call: Call) -> Answer:
    take_hint(call.kit, call.problem)
    return hints(call)


def editorial(call: Call) -> Answer:
    from judge.render.html.source import source_block

    problem = call.problem
    text = _read(problem, problem.folder / "editorial.md")
    sources = {
        each: source_block(_read(problem, problem.solution_path(each.name)))
        for each in problem.variants
    }
    # The look counts even if it is the first thing that the user does.
    call.kit.workspace.create()
    note_look(call.kit, problem)
    html = call.render("editorial.html", problem=problem, editorial=document(text), sources=sources)
    return {"html": html}


def history(call: Call) -> Answer:
    """The list of attempts. With an `id`, that one is opened, and compared with the one before."""
    from judge.render.history import basis, gist
    from judge.render.html.source import diff_block, source_block

    attempts = list_attempts(call.kit, call.problem)
    opened = None
    if call.text("id", ""):
        number = call.number("id")
        full = read_attempt(call.kit, number, call.problem)
        before = max((each.id for each in attempts if each.id < number), default=None)
        diff = diff_block(read_attempt(call.kit, before).text, full.text) if before else None
        opened = {
            "id": number,
            "fault": gist(full.attempt.message),
            "input": full.cases[-1].input if full.cases else None,
            "source": source_block(full.text),
            "diff": diff,
        }
    return {"html": call.render("history.html", attempts=attempts, opened=opened, basis=basis)}


def _read(problem: Problem, path: Path) -> str:
    """The text of one of the problem's files, or nothing if there is no such file."""
    return read_text(check_inside(path, problem.root), MAX_PAGE_MB) if path.is_file() else ""


ROUTES = [
    page("/problems/{problem}", problem_page),
    action("/api/{problem}/hints", hints),
    action("/api/{problem}/hint", next_hint),
    action("/api/{problem}/editorial", editorial),
    action("/api/{problem}/history", history),
]
