"""What every use case works with. Nothing below this layer reads the judge's own settings."""

import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from judge.build.cache import Cache, default_cache_folder
from judge.build.confinement import open_runtime
from judge.build.runtime import Runtime
from judge.build.standby import Standby
from judge.cancellation import Cancellation
from judge.problem.catalog import Catalog
from judge.run.progress import Listener, Tick, stage
from judge.workspace import Workspace
from judge.workspace.finding import USUAL, find_workspace

if TYPE_CHECKING:
    from judge.workspace.record import RecordFile


@dataclass(frozen=True)
class Settings:
    workspace: Path = USUAL
    cache: Path | None = None  # None is the user's cache folder
    compiler: str | None = None  # None is the best that is installed
    confined: bool = True
    standby: Standby | None = None  # waiting compilers, which a front that stays may keep
    clock: Callable[[], float] = time.time  # in seconds since 1970

    @staticmethod
    def from_environment(variables: Mapping[str, str], compiler: str | None = None) -> "Settings":
        workspace, cache = variables.get("JUDGE_WORKSPACE"), variables.get("JUDGE_CACHE")
        return Settings(
            workspace=Path(workspace).expanduser() if workspace else find_workspace(),
            cache=Path(cache).expanduser().absolute() if cache else None,
            compiler=compiler or variables.get("CXX"),
            confined=variables.get("JUDGE_CONFINE") != "0",
        )


class Kit:
    """One job's view of the problems, the workspace and the compiler.

    A kit reads each problem once and stays cancelled, so a front makes a new one for each job.
    `warn` is told of trouble that does not stop the job, such as a record that cannot be written.
    """

    def __init__(
        self,
        settings: Settings,
        listener: Listener = lambda _: None,
        warn: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.settings = settings
        self.listener = listener
        self.warn = warn
        self.workspace = Workspace(settings.workspace)
        self.catalog = Catalog(settings.workspace)
        self.cancellation = Cancellation()

    @cached_property
    def cache(self) -> Cache:
        return Cache(self.settings.cache or default_cache_folder())

    @cached_property
    def runtime(self) -> Runtime:
        settings = self.settings
        return open_runtime(
            self.cache, settings.compiler, settings.confined, self.cancellation, settings.standby
        )

    @cached_property
    def record(self) -> "RecordFile":
        from judge.workspace.record import RecordFile

        return RecordFile(self.workspace.record_path, self.warn)

    def now(self) -> float:
        return self.settings.clock()

    def stage(self, name: str, total: int | None = None) -> AbstractContextManager[Tick]:
        return stage(self.listener, name, total)
