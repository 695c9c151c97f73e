"""One request as a route sees it: checked fields, a kit, and the ways to answer."""

import json
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from judge.app.kit import Kit
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.render.text import escape_controls
from judge.web.errors import NotFound, describe_error, status_of
from judge.web.jobs import Emit, Job
from judge.web.progress import ProgressEvents
from judge.web.state import ServerState
from judge.web.templating import render

RUNS = "runs"  # the lane of all that runs the user's code


class Call:
    def __init__(self, state: ServerState, fields: Mapping[str, Any]) -> None:
        self.state = state
        self.warnings: list[str] = []
        self.kit = Kit(state.settings, warn=self._warn)
        self._fields = fields

    def _warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)

    def text(self, name: str, default: str | None = None) -> str:
        return _checked_text(name, self._fields.get(name, default))

    def texts(self, name: str) -> tuple[str, ...]:
        values = self._fields.get(name)
        if not isinstance(values, list) or not values:
            raise InputError(f"the request needs `{name}`, as a list of texts")
        return tuple(_checked_text(name, each) for each in values)

    def number(self, name: str) -> int:
        text = self.text(name)
        if not (text.isascii() and text.isdecimal() and len(text) < 10):
            raise InputError(f"the request needs `{name}`, as a whole number")
        return int(text)

    @cached_property
    def problem(self) -> Problem:
        """The problem that is named. It is looked up, so that no path is made from a request."""
        name = self.text("problem")
        if found := next((each for each in self.kit.catalog.problems if each.name == name), None):
            return found
        raise NotFound(f"there is no problem {name[:80]!r}")

    def render(self, template: str, **values: object) -> str:
        return render(template, self.state.token, warnings=self.warnings, **values)

    def job(self, work: Callable[[], Mapping[str, object]], lane: str = RUNS) -> Job:
        """The work as a job, which streams the kit's progress and then what the work returns."""

        def run(emit: Emit) -> None:
            self.kit.listener = ProgressEvents(emit)
            emit({"outcome": work()})

        return Job(self.state.jobs, lane, run, self.kit.cancellation.cancel)


Answer = Response | str | Mapping[str, object]  # as it is, as HTML, or as JSON
Handler = Callable[[Call], Answer]


def page(path: str, handler: Handler) -> Route:
    """The route of a GET, which changes nothing."""
    return _route("GET", path, handler)


def action(path: str, handler: Handler) -> Route:
    """The route of a POST, whose body is a JSON object."""
    return _route("POST", path, handler)


def _route(method: str, path: str, handler: Handler) -> Route:
    async def endpoint(request: Request) -> Response:
        state: ServerState = request.app.state.server
        warnings: list[str] = []
        try:
            given = await _json_object(request) if method == "POST" else request.query_params
            call = Call(state, {**given, **request.path_params})
            warnings = call.warnings
            return _response(await run_in_threadpool(handler, call), warnings)
        except Exception as error:
            message = "\n".join([*map(escape_controls, warnings), describe_error(error)])
            status = status_of(error)
            if method == "POST":
                return PlainTextResponse(message, status)
            return HTMLResponse(
                render("error.html", state.token, warnings=[], message=message), status
            )

    return Route(path, endpoint, methods=[method])


async def _json_object(request: Request) -> dict[str, Any]:
    try:
        fields = json.loads(await request.body())
    except (ValueError, RecursionError, ClientDisconnect):
        fields = None
    if not isinstance(fields, dict):
        raise InputError("the request's body is not a JSON object")
    return fields


def _checked_text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise InputError(f"the request needs `{name}`, as a text")
    # JSON can carry half of a surrogate pair, which no file can hold.
    return value.encode(errors="replace").decode()


def _response(answer: Answer, warnings: list[str]) -> Response:
    """A page or a job shows its own warnings. Those of a JSON answer become the page's notice."""
    if isinstance(answer, Response):
        return answer
    if isinstance(answer, str):
        return HTMLResponse(answer.encode(errors="replace"))
    if warnings:
        answer = {**answer, "notice": escape_controls("\n".join(warnings))}
    return Response(json.dumps(answer), media_type="application/json")
