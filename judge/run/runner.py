"""Runs a program on inputs, each batch of them in a fresh, confined process."""

import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from judge.build.builder import Program
from judge.build.runtime import Runtime
from judge.errors import JudgeError
from judge.launcher import Launcher
from judge.problem.manifest import Limits
from judge.run.driver_report import DriverReport, read_report
from judge.textfile import MB

PRINTS_MB = 8
# High, since how many short threads are alive at once is a matter of luck.
MOST_THREADS = 1000
OWN_SECONDS = 20  # for reading inputs and writing answers, which no case is charged for
SANITIZER_ROOM = 4  # times the memory, for the sanitizers' own needs
SANITIZER_STARTS = 8
_READABLE = ("/dev/urandom", "/dev/zero", "/sys/devices/system/cpu")
# Frames are symbolised by us, outside the confinement, where LeakSanitizer cannot work either.
_SHARED_OPTIONS = "symbolize=0:print_stacktrace=1:handle_abort=1:handle_sigill=1:handle_sigtrap=1"
_SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": _SHARED_OPTIONS
    + ":detect_leaks=0:detect_container_overflow=0:detect_odr_violation=0"
    + ":detect_stack_use_after_return=1:malloc_context_size=0:print_legend=0"
    + ":quarantine_size_mb=32:verify_asan_link_order=0",
    "UBSAN_OPTIONS": _SHARED_OPTIONS,
}


@dataclass(frozen=True)
class Repeats:
    """Calls that together take under `seconds` are made again, in turn, for that long."""

    seconds: float = 0
    count: int = 0  # at most
    quiet: bool = False  # drop the answers and the prints


NO_REPEATS = Repeats()


class Runner:
    def __init__(
        self, program: Program, limits: Limits, start: Callable[[], Launcher], scratch: Path
    ) -> None:
        self.program = program
        self.limits = limits
        self._start = start
        self._scratch = scratch

    @cached_property
    def _launcher(self) -> Launcher:
        """Started for the first run, since the second pass often needs none of its own."""
        return self._start()

    def run(
        self,
        inputs: Sequence[str],
        *,
        repeats: Repeats = NO_REPEATS,
        keep_state: bool = False,
        seconds: float | Sequence[float | None] | None = None,
        total_seconds: float | None = None,
    ) -> DriverReport:
        """Run the inputs in one fresh process. Statics are reset between them unless `keep_state`.

        `seconds` limits each call with its initialisers: one figure, or one for each input, where
        None is the problem's limit. `total_seconds` limits the process, our own work included.
        """
        given = seconds if isinstance(seconds, Sequence) else [seconds] * len(inputs)
        limits = [each or self.limits.seconds for each in given]
        plan = [len(inputs), keep_state, int(repeats.seconds * 1e9), repeats.count, repeats.quiet]
        plan += [int(each * 1e9) for each in limits]
        request = "\n".join([*map(json.dumps, plan), *inputs, ""]).encode()
        total = total_seconds or sum(limits) * (1 + repeats.count) + OWN_SECONDS
        process = self._launcher.run(request, total, total + OWN_SECONDS)
        self._empty_scratch()
        return read_report(process, limits)

    def _empty_scratch(self) -> None:
        for path in self._scratch.iterdir():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path, ignore_errors=True)
            else:
                path.unlink(missing_ok=True)


def stack_bytes(limits: Limits) -> int:
    """Half the memory, so that endless recursion overflows the stack before it exhausts that."""
    return limits.memory_mb * MB // 2


@contextmanager
def open_runner(program: Program, limits: Limits, runtime: Runtime) -> Iterator[Runner]:
    sanitized = program.profile.sanitized
    room = SANITIZER_ROOM if sanitized else 1
    options = {
        "become": program.launcher,
        "driver": program.driver,
        "library": program.library,
        "sanitized": int(sanitized),
        "memory": limits.memory_mb * MB * room,
        "stack": stack_bytes(limits) * room,
        # The timed pass has judged each case's prints, and here they would add up.
        "prints": sys.maxsize if sanitized else PRINTS_MB * MB,
        "file": PRINTS_MB * MB,
        "report": limits.answer_mb * MB * room,
        "threads": MOST_THREADS,
    }
    readable = [str(program.library), *_READABLE, *(["/proc"] if sanitized else [])]
    environment = dict(_SANITIZER_OPTIONS) if sanitized else {}
    if "LD_LIBRARY_PATH" in os.environ:
        environment["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH"]
    with runtime.cache.scratch() as scratch, ExitStack() as cleanup:

        def start() -> Launcher:
            once = partial(
                runtime.start_launcher, runtime.launcher(), scratch, options, readable, environment
            )
            return cleanup.enter_context(_persistently(once) if sanitized else once())

        yield Runner(program, limits, start, scratch)


def _persistently(start: Callable[[], Launcher]) -> Launcher:
    """An older sanitizer may die as it starts, where a container keeps addresses random."""
    for _ in range(SANITIZER_STARTS - 1):
        with suppress(JudgeError):
            return start()
    return start()
