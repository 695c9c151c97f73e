"""Adding a problem from its page, and giving it an oracle."""

from judge.app.edit_attempt import check_inside
from judge.render.text import escape_controls
from judge.textfile import MAX_PAGE_MB, decode
from judge.web.call import Answer, Call, action
from judge.web.jobs import Event


def add_problem(call: Call) -> Answer:
    from judge.app.import_page import import_page
    from judge.render.imported import doubts, summary

    origin = "the pasted page"
    text, starter = (
        decode(call.text(name, "").encode(), origin, MAX_PAGE_MB) for name in ("page", "starter")
    )
    imported = import_page(call.kit, text, origin, starter=starter.strip() or None)
    html = call.render(
        "imported.html",
        problem=imported.problem,
        summary="\n".join(summary(imported)),
        doubts=list(doubts(imported)),
    )
    return {"html": html}


def add_oracle(call: Call) -> Answer:
    from judge.app.add_oracle import add_pasted_oracle

    problem, text = call.problem, call.text("text")
    if not problem.is_bundled:
        check_inside(problem.folder, call.kit.workspace.root)
        check_inside(problem.solutions, call.kit.workspace.root)

    def work() -> Event:
        notes = add_pasted_oracle(call.kit, problem, text).notes
        return {"notice": escape_controls(" ".join(notes))}

    return call.job(work)


ROUTES = [action("/api/add", add_problem), action("/api/{problem}/oracle", add_oracle)]
