"""Compilers that are started before the save, for a front that stays between verdicts.

Starting a compiler and loading the prelude take over a third of a typical compile. A waiting
compiler has done both, and is held up at an `-include` of a named pipe, from which it reads the
solution once there is one. It decides nothing: after any failure the usual compile follows.
"""

import errno
import os
import threading
from collections.abc import Callable, Hashable
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from judge.background import Task
from judge.build.cache import Cache
from judge.cancellation import Cancellation, Cancelled
from judge.errors import JudgeError

PIPE = "solution.cpp"
MAIN_FILE = "main.cpp"
# The unit ends with this function, so a compiler that takes the pipe for an empty file fails.
_MAIN_TEXT = "static_assert(sizeof(&judge_call) > 0);\n"
WAITING_SECONDS = 3600
_RETRY_SECONDS = 0.002

Compile = Callable[[Path, Cancellation], bool]
"""Compiles and links PIPE in that folder, and returns whether that worked."""


class WaitingCompiler:
    def __init__(self, cache: Cache, compile_pipe: Compile) -> None:
        with ExitStack() as cleanup:
            self._folder = cleanup.enter_context(cache.scratch())
            (self._folder / MAIN_FILE).write_text(_MAIN_TEXT)
            os.mkfifo(self._folder / PIPE)
            self._cleanup = cleanup.pop_all()
        self._cancellation = Cancellation()
        self._task = Task(lambda: self._start(compile_pipe))

    def _start(self, compile_pipe: Compile) -> bool:
        try:
            return compile_pipe(self._folder, self._cancellation)
        except (Cancelled, JudgeError, OSError):
            return False

    @property
    def is_waiting(self) -> bool:
        return not self._task.wait(0)

    def finish(self, unit: str, library: Path, cancellation: Cancellation, seconds: float) -> bool:
        """Compile `unit` into `library`, and end. Return whether that worked within `seconds`."""
        try:
            with cancellation.passing_to(self._cancellation):
                is_built = self._feed(unit) and self._task.wait(seconds) and self._task.result()
            if is_built:
                (self._folder / library.name).rename(library)
            return is_built
        except OSError:
            return False
        finally:
            self.close()

    def _feed(self, unit: str) -> bool:
        """Write the unit into the pipe. Return False if the compiler ended before opening it."""
        while (descriptor := self._open_pipe()) is None:
            if self._task.wait(_RETRY_SECONDS):
                return False
        with open(descriptor, "wb") as pipe:
            os.set_blocking(descriptor, True)
            # A solution that includes the pipe would otherwise wait for itself.
            (self._folder / PIPE).unlink()
            pipe.write(unit.encode(errors="replace"))
        return True

    def _open_pipe(self) -> int | None:
        """The pipe's descriptor, or None until the compiler opens it. Raises if it is gone."""
        try:
            return os.open(self._folder / PIPE, os.O_WRONLY | os.O_NONBLOCK)
        except OSError as error:
            if error.errno != errno.ENXIO:
                raise
            return None

    def close(self) -> None:
        self._cancellation.cancel()
        self._task.wait()
        self._cleanup.close()


class Standby:
    """The waiting compilers, one for each command line. It outlives the jobs that use them."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: dict[Hashable, WaitingCompiler] = {}
        self._is_closed = False

    def keep(self, key: Hashable, cache: Cache, compile_pipe: Compile) -> None:
        """Start a compiler, unless one is waiting under that key."""
        with self._lock:
            for ended in [name for name, each in self._waiting.items() if not each.is_waiting]:
                self._waiting.pop(ended).close()
            if key not in self._waiting and not self._is_closed:
                self._waiting[key] = WaitingCompiler(cache, compile_pipe)

    def take(self, key: Hashable) -> WaitingCompiler | None:
        with self._lock:
            return self._waiting.pop(key, None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._is_closed = True
            while self._waiting:
                self._waiting.popitem()[1].close()
