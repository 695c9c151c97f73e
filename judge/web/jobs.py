"""Work on a thread, whose events reach the page as lines of JSON while it lasts."""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import suppress

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from judge.background import Task
from judge.cancellation import Cancelled
from judge.web.errors import describe_error

Event = Mapping[str, object]
Emit = Callable[[Event], None]


class Job(Response):
    """Work that is its own response: it starts when sent, and stops if the page hangs up."""

    def __init__(
        self, jobs: "Jobs", lane: str | None, work: Callable[[Emit], None], stop: Callable[[], None]
    ) -> None:
        super().__init__()
        self._jobs = jobs
        self._work = work
        self.lane = lane
        self.stop = stop

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        loop = asyncio.get_running_loop()
        lines: asyncio.Queue[bytes] = asyncio.Queue()

        def put(line: bytes) -> None:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(lines.put_nowait, line)

        headers = [(b"content-type", b"application/x-ndjson")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        self._jobs.add(self)
        hang_up = asyncio.create_task(self._stop_on_hang_up(receive))
        Task(lambda: self._run(put))
        try:
            while line := await lines.get():
                await send({"type": "http.response.body", "body": line, "more_body": True})
            await send({"type": "http.response.body"})
        finally:
            hang_up.cancel()
            self.stop()  # a build that the work did not wait for may still be running
            self._jobs.remove(self)

    def _run(self, put: Callable[[bytes], None]) -> None:
        def emit(event: Event) -> None:
            put(json.dumps(event).encode() + b"\n")

        try:
            self._work(emit)
        except Cancelled:
            emit({"cancelled": True})
        except Exception as error:
            emit({"error": describe_error(error)})
        finally:
            put(b"")

    async def _stop_on_hang_up(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            continue
        self.stop()


class Jobs:
    """The jobs that are running. A new one stops any other in its lane."""

    def __init__(self, on_idle: Callable[[], object]) -> None:
        """`on_idle` is called whenever the last job that has a lane ends."""
        self._on_idle = on_idle
        self._is_stopping = False
        self._running: set[Job] = set()

    def add(self, job: Job) -> None:
        for other in self._running:
            if job.lane and other.lane == job.lane:
                other.stop()
        self._running.add(job)

    def remove(self, job: Job) -> None:
        self._running.remove(job)
        if job.lane and not self._is_stopping and not any(each.lane for each in self._running):
            self._on_idle()

    def stop_all(self) -> None:
        self._is_stopping = True
        for job in self._running:
            job.stop()
