"""Runs a program on inputs, each batch of them in a fresh, confined process."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from judge.background import core_count
from judge.build.builder import Program
from judge.build.runtime import Runtime
from judge.launcher import Launcher
from judge.problem.manifest import Limits
from judge.run.driver_report import DriverReport, read_report
from judge.textfile import MB

PRINTS_MB = 8
SPARE_THREADS = 64
_READABLE = ("/dev/urandom", "/dev/zero", "/sys/devices/system/cpu")
# Frames are symbolised by us, outside the confinement, where LeakSanitizer cannot work either.
_SHARED_OPTIONS = "symbolize=0:print_stacktrace=1:handle_abort=1:handle_sigill=1:handle_sigtrap=1"
_SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": _SHARED_OPTIONS
    + ":detect_leaks=0:detect_container_overflow=0:detect_odr_violation=0"
    + ":detect_stack_use_after_return=0:malloc_context_size=0:print_legend=0"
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
    def __init__(self, program: Program, limits: Limits, launcher: Launcher) -> None:
        self.program = program
        self.limits = limits
        self._launcher = launcher

    def run(
        self,
        inputs: Sequence[str],
        *,
        repeats: Repeats = NO_REPEATS,
        keep_state: bool = False,
        seconds: float | None = None,
    ) -> DriverReport:
        """All in one fresh process. Statics are reset between calls unless `keep_state`."""
        plan = [len(inputs), json.dumps(keep_state), int(repeats.seconds * 1e9), repeats.count]
        request = "\n".join([*map(str, plan), json.dumps(repeats.quiet), *inputs, ""]).encode()
        seconds = seconds or self.limits.seconds
        process = self._launcher.run(request, seconds, seconds)
        return read_report(process, seconds)


@contextmanager
def open_runner(program: Program, limits: Limits, runtime: Runtime) -> Iterator[Runner]:
    sanitized = program.profile.sanitized
    # The sanitizers' own needs must not decide a verdict.
    memory = limits.memory_mb * MB * (4 if sanitized else 1)
    options = {
        "driver": program.driver,
        "library": program.library,
        "sanitized": int(sanitized),
        "memory": memory,
        # Half, so that endless recursion overflows the stack before it exhausts the memory.
        "stack": memory // 2,
        "prints": PRINTS_MB * MB,
        "file": PRINTS_MB * MB,
        "report": limits.answer_mb * MB,
        "threads": SPARE_THREADS + max(core_count(), os.cpu_count() or 1),
    }
    readable = [str(program.library), *_READABLE, *(["/proc"] if sanitized else [])]
    environment = dict(_SANITIZER_OPTIONS) if sanitized else {}
    if "LD_LIBRARY_PATH" in os.environ:
        environment["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH"]
    with (
        runtime.cache.scratch() as scratch,
        runtime.start_launcher(
            program.launcher, scratch, options, readable, environment
        ) as launcher,
    ):
        yield Runner(program, limits, launcher)
