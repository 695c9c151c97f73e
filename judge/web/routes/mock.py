"""The mock interview: beginning it, its clock, and the debrief."""

from judge.app.mock import begin_mock, current_mock
from judge.web.call import Answer, Call, action
from judge.web.jobs import Event
from judge.web.templating import link


def begin(call: Call) -> Answer:
    mock = begin_mock(
        call.kit,
        call.text("list", "") or None,
        call.text("topic", "") or None,
        call.text("difficulty", "") or None,
        count=call.number("count"),
        minutes=call.number("minutes") if call.text("minutes", "") else None,
    )
    return {"url": link(call.state.token, "problems", mock.questions[0].problem.name)}


def clock(call: Call) -> Answer:
    return {
        "html": call.render("mock.html", mock=current_mock(call.kit), shown=call.text("shown", ""))
    }


def end(call: Call) -> Answer:
    from judge.app.debrief import debrief
    from judge.render.mock import debrief_facts, debrief_headline

    def work() -> Event:
        done = debrief(call.kit)
        html = call.render(
            "debrief.html", debrief=done, headline=debrief_headline(done), facts=debrief_facts
        )
        return {"html": html}

    return call.job(work)


ROUTES = [
    action("/api/begin-mock", begin),
    action("/api/mock", clock),
    action("/api/debrief", end),
]
