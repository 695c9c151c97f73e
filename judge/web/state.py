"""All that the server remembers between requests."""

import gc
import threading

from judge.app.kit import Kit, Settings
from judge.background import Task
from judge.web.jobs import Jobs


class ServerState:
    def __init__(self, settings: Settings, token: str) -> None:
        self.settings = settings
        self.token = token
        self.jobs = Jobs(on_idle=lambda: Task(self._prepare_for_next_run))
        self.reports: dict[str, str] = {}  # the latest self-contained page of each kind
        self.written: dict[str, str] = {}  # by problem, the version that a page saved last
        self.editing = threading.Lock()  # over `written` and the attempts, for several tabs

    def _prepare_for_next_run(self) -> None:
        from judge.app.start_attempt import ready_compilers

        ready_compilers(Kit(self.settings))
        # The command puts off collecting garbage, which would otherwise pile up in a server.
        gc.collect()
