"""The jobs that explain a verdict: stepping, the growth, and the place among the variants."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from starlette.responses import HTMLResponse

from judge.app.edit_attempt import attempt_file
from judge.app.identify import Solutions
from judge.app.kit import Kit
from judge.cases.choice import CaseChoice
from judge.errors import InputError
from judge.render.explain import explain
from judge.run.results import Submission
from judge.source.includes import standalone_text
from judge.web.call import Answer, Call, action, page
from judge.web.errors import NotFound
from judge.web.jobs import Event
from judge.web.wording import for_page

OWN_NAME = "your solution"
RANKING_SECONDS = 1  # enough to place a solution; `judge compare` narrows the intervals
_POLICY = re.compile(r'"Content-Security-Policy" content="([^"]*)"')


def step(call: Call) -> Answer:
    from judge.app.replay_search import replay_search
    from judge.render.html.replay import replay_page

    file = str(attempt_file(call.kit, call.problem))
    choice = CaseChoice(texts=call.texts("cases")[-1:])

    def work() -> Event:
        replay = replay_search(call.kit, call.problem, [file], choice)
        if not replay.recordings:
            raise InputError(explain(replay.results[0]))
        call.state.reports["replay"] = replay_page(replay.recordings, reword=for_page)
        return {}

    return call.job(work)


def growth(call: Call) -> Answer:
    from judge.app.measure_growth import measure_growth
    from judge.render.html.ladder import time_finding

    text = _text_to_measure(call)
    _spare_waiting_compilers(call)

    def work() -> Event:
        with _as_submission(call, text) as own:
            finding = time_finding(call.problem, measure_growth(call.kit, own))
        return {"html": call.render("finding.html", finding=finding)}

    return call.job(work)


def rank(call: Call) -> Answer:
    from judge.app.compare_solutions import compare_solutions
    from judge.render.html.ladder import ladder_view
    from judge.render.html.report import report_page

    text = _text_to_measure(call)
    _spare_waiting_compilers(call)

    def work() -> Event:
        with _as_submission(call, text) as own:
            comparison = compare_solutions(
                call.kit, Solutions([own]), CaseChoice(), seconds=RANKING_SECONDS
            )
            call.state.reports["comparison"] = report_page(comparison, reword=for_page)
        html = call.render("ladder.html", ladder=ladder_view(comparison))
        return {"html": html}

    return call.job(work)


def _text_to_measure(call: Call) -> str:
    """The text that was accepted, since the user may be typing on. By default, the attempt's."""
    return call.text("accepted", "") or standalone_text(attempt_file(call.kit, call.problem))


def _spare_waiting_compilers(call: Call) -> None:
    """Keep the job from the waiting compilers, which are for the user's next edit."""
    call.kit = Kit(replace(call.kit.settings, standby=None))


@contextmanager
def _as_submission(call: Call, text: str) -> Iterator[Submission]:
    with call.kit.cache.scratch() as folder:
        path = folder / f"{call.problem.name}.cpp"
        path.write_text(text, encoding="utf-8")
        yield Submission(call.problem, OWN_NAME, path)


def report(call: Call) -> Answer:
    """The latest report of a kind, under its own policy: only its script, and only in our frame."""
    html = call.state.reports.get(call.text("kind"))
    if html is None:
        raise NotFound("there is no such report")
    policy = f"{_POLICY.findall(html)[0]}; frame-ancestors 'self'"
    return HTMLResponse(html.encode(errors="replace"), headers={"Content-Security-Policy": policy})


ROUTES = [
    action("/api/{problem}/step", step),
    action("/api/{problem}/growth", growth),
    action("/api/{problem}/rank", rank),
    page("/reports/{kind}", report),
]
