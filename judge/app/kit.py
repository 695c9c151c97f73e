"""What every use case works with. Nothing below this layer reads the judge's own settings."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from judge.build.cache import Cache, default_cache_folder
from judge.build.confinement import open_runtime
from judge.build.runtime import Runtime
from judge.cancellation import Cancellation
from judge.problem.catalog import Catalog
from judge.run.progress import Listener, Tick, stage
from judge.workspace import Workspace


@dataclass(frozen=True)
class Settings:
    workspace: Path = Path("practice")
    cache: Path | None = None  # None is the user's cache folder
    compiler: str | None = None  # None is the best that is installed
    confined: bool = True

    @staticmethod
    def from_environment(variables: Mapping[str, str], compiler: str | None = None) -> "Settings":
        cache = variables.get("JUDGE_CACHE")
        return Settings(
            workspace=Path(variables.get("JUDGE_WORKSPACE") or Settings.workspace).expanduser(),
            cache=Path(cache).expanduser().absolute() if cache else None,
            compiler=compiler or variables.get("CXX"),
            confined=variables.get("JUDGE_CONFINE") != "0",
        )


class Kit:
    """One job's view of the problems, the workspace and the compiler.

    A kit reads each problem once and stays cancelled, so a front makes a new one for each job.
    """

    def __init__(self, settings: Settings, listener: Listener = lambda _: None) -> None:
        self.settings = settings
        self.listener = listener
        self.workspace = Workspace(settings.workspace)
        self.catalog = Catalog(settings.workspace)
        self.cancellation = Cancellation()

    @cached_property
    def cache(self) -> Cache:
        return Cache(self.settings.cache or default_cache_folder())

    @cached_property
    def runtime(self) -> Runtime:
        settings = self.settings
        return open_runtime(self.cache, settings.compiler, settings.confined, self.cancellation)

    def stage(self, name: str, total: int | None = None) -> AbstractContextManager[Tick]:
        return stage(self.listener, name, total)
