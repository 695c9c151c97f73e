"""Compiles a solution, confined, against the precompiled prelude."""

import errno
import os
import shutil
import signal
from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from judge.background import Task
from judge.build.diagnostics import CompileError, Diagnostic, read_errors, read_link_errors
from judge.build.glue import adapter_error, adapter_probe, solution_unit
from judge.build.profiles import TIMED, Profile, solution_command
from judge.build.runtime import COMPILE_LIMITS, NATIVE, Runtime
from judge.build.standby import MAIN_FILE, PIPE, WAITING_SECONDS
from judge.cancellation import Cancellation
from judge.errors import JudgeError
from judge.launcher import ProcessExit
from judge.problem.interface import Interface
from judge.source.model import Source

COMPILE_SECONDS = 10


@dataclass(frozen=True)
class Program:
    """A solution, ready for the launcher to load."""

    launcher: Path
    driver: Path
    library: Path
    profile: Profile
    source: Source


class _Failed(Exception):
    def __init__(self, outcome: ProcessExit) -> None:
        self.outcome = outcome
        self.output = (outcome.report + outcome.prints).decode(errors="replace")


def build(
    runtime: Runtime, source: Source, interface: Interface, profile: Profile = TIMED
) -> Program:
    """Compile the source, or find it cached. A CompileError is always the solution's fault."""
    launcher = partial(runtime.launcher, profile.sanitized, profile.instrument)
    support = Task(lambda: (launcher(), runtime.driver(interface)))
    unit = solution_unit(source, interface)

    def make(folder: Path) -> None:
        if _compile_on_standby(runtime, profile, unit, folder):
            return
        try:
            _compile(runtime, profile, unit, folder)
        except _Failed as failure:
            _ensure_room(runtime, folder, failure, source)
            # Nobody is blamed until an empty file is known to compile.
            if _ensure_sound(runtime, profile):
                raise
            _compile(runtime, profile, unit, folder)

    command = [*solution_command(runtime.toolchain, profile), *profile.instrument_flags]
    key = (runtime.identity, command, unit)
    try:
        library = runtime.cache.entry(key, make) / "solution.so"
    except _Failed as failure:
        _ensure_sound_adapter(runtime, profile, interface)
        raise CompileError(*_blame(failure, source)) from None
    finally:
        support.wait()
    return Program(*support.result(), library, profile, source)


def stand_by(runtime: Runtime, profile: Profile) -> None:
    """Have a compiler wait for the next build with that profile, if the runtime keeps any."""
    if runtime.standby is None:
        return
    rehearsal = str(NATIVE / "rehearsal.hpp")
    commands = _commands(runtime, profile, ["-include", rehearsal, "-include", PIPE, MAIN_FILE])
    readable = [runtime.prelude(profile).parent]

    def compile_pipe(folder: Path, cancellation: Cancellation) -> bool:
        return not runtime.under(cancellation).first_failure(
            commands, folder, COMPILE_SECONDS, readable, WAITING_SECONDS
        )

    runtime.standby.keep(_standby_key(runtime, profile), runtime.cache, compile_pipe)


def _standby_key(runtime: Runtime, profile: Profile) -> Hashable:
    return runtime.confined, profile, runtime.prelude(profile)


def _compile_on_standby(runtime: Runtime, profile: Profile, unit: str, folder: Path) -> bool:
    """Have a waiting compiler build the unit. Return False if there was none, or it failed."""
    waiting = runtime.standby and runtime.standby.take(_standby_key(runtime, profile))
    if not waiting:
        return False
    return waiting.finish(unit, folder / "solution.so", runtime.cancellation, COMPILE_SECONDS)


def _commands(runtime: Runtime, profile: Profile, inputs: list[str]) -> list[list[str]]:
    """The compile and the link that make solution.so."""
    # Both compilers find prelude.hpp.gch when asked for prelude.hpp.
    prelude = runtime.prelude(profile).with_suffix("")
    command = solution_command(runtime.toolchain, profile)
    command += ["-include", str(prelude), *inputs, "-c", "-o", "solution.o"]
    command += profile.instrument_flags
    return [command, runtime.toolchain.solution_link(has_hooks=profile is not TIMED)]


def _compile(runtime: Runtime, profile: Profile, unit: str, folder: Path) -> None:
    (folder / "solution.cpp").write_text(unit, encoding="utf-8", errors="replace")
    commands = _commands(runtime, profile, ["solution.cpp"])
    readable = [runtime.prelude(profile).parent]
    if failure := runtime.first_failure(commands, folder, COMPILE_SECONDS, readable):
        raise _Failed(failure)
    (folder / "solution.o").unlink()


def _ensure_sound(runtime: Runtime, profile: Profile) -> bool:
    """Check that an empty file compiles. Return False if the prelude had to be rebuilt for that.

    Raises JudgeError if rebuilding did not help.
    """
    for is_first_try in (True, False):
        try:
            with runtime.cache.scratch() as folder:
                _compile(runtime, profile, "", folder)
            return is_first_try
        except _Failed as failure:
            cause = failure.output.strip()[-1000:]
            if not os.access(runtime.toolchain.command[0], os.X_OK):
                break
            runtime.cache.discard(runtime.prelude(profile).parent)
    raise JudgeError(f"the compiler {runtime.toolchain.name} no longer works: {cause}")


def _ensure_sound_adapter(runtime: Runtime, profile: Profile, interface: Interface) -> None:
    """Raise InputError if the problem's adapter is what does not compile."""
    if interface.adapter:
        try:
            with runtime.cache.scratch() as folder:
                _compile(runtime, profile, adapter_probe(interface), folder)
        except _Failed as failure:
            raise adapter_error(interface, failure.output) from None


def _ensure_room(runtime: Runtime, folder: Path, failure: _Failed, source: Source) -> None:
    """Raise JudgeError if a full disk caused the failure.

    A tool that fills the disk removes its output, so the free space alone does not show it.
    """
    output = failure.output
    complaints = (os.strerror(errno.ENOSPC), os.strerror(errno.EDQUOT))
    has_complained = any(each in output and each not in source.text for each in complaints)
    # A linker that maps its output into memory dies without a word.
    has_crashed = failure.outcome.status == signal.SIGBUS or "Bus error" in output
    is_short = shutil.disk_usage(folder).free < COMPILE_LIMITS["file"]
    if has_complained or (has_crashed and is_short):
        raise JudgeError(
            f"no space left on the device that holds {runtime.cache.folder}; "
            "free some, or set JUDGE_CACHE"
        )


def _blame(failure: _Failed, source: Source) -> list[Diagnostic]:
    output, ending = failure.output, failure.outcome.ending
    advice = "look for a macro or template that expands without end"
    if ending in ("cpu", "asleep") or "CPU time limit" in output or "Killed signal" in output:
        return [Diagnostic(f"compiling took more than {COMPILE_SECONDS} s: {advice}")]
    if found := read_errors(output, source) or read_link_errors(output):
        return found
    if ending == "memory" or "memory" in output or "bad_alloc" in output:
        return [Diagnostic(f"the compiler ran out of memory: {advice}")]
    return [Diagnostic(f"the compiler gave up: {output.strip()[:600]}")]
