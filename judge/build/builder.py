"""Compiles a solution, confined, against the precompiled prelude."""

import os
import shutil
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from judge.background import Task
from judge.build.diagnostics import CompileError, Diagnostic, read_errors, read_link_errors
from judge.build.glue import solution_unit
from judge.build.profiles import TIMED, Profile, solution_command
from judge.build.runtime import NATIVE, Runtime
from judge.build.trusted import compiler_environment
from judge.errors import JudgeError
from judge.launcher import ProcessExit
from judge.problem.interface import Interface
from judge.source.model import Source
from judge.textfile import MB

COMPILE_SECONDS = 10
COMPILE_LIMITS = {"memory": 2048 * MB, "prints": MB, "report": MB, "file": 256 * MB, "threads": 999}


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
    """Raise CompileError only if the fault is the solution's."""
    if source.objection:
        raise CompileError(Diagnostic(source.objection, source.definition))
    launcher = partial(runtime.launcher, profile.sanitized, profile.instrument)
    support = Task(lambda: (launcher(), runtime.driver(interface)))
    unit = solution_unit(source, interface)

    def make(folder: Path) -> None:
        try:
            _compile(runtime, profile, unit, folder)
        except _Failed:
            # Nobody is blamed until an empty file is known to compile.
            if _ensure_sound(runtime, profile):
                raise
            _compile(runtime, profile, unit, folder)

    command = [*solution_command(runtime.toolchain, profile), *profile.instrument_flags]
    key = (runtime.identity, command, unit)
    try:
        library = runtime.cache.entry(key, make) / "solution.so"
    except _Failed as failure:
        raise CompileError(*_blame(runtime, failure, source, interface)) from None
    finally:
        support.wait()
    return Program(*support.result(), library, profile, source)


def _compile(runtime: Runtime, profile: Profile, unit: str, folder: Path) -> None:
    toolchain, prelude = runtime.toolchain, runtime.prelude(profile)
    # Both compilers find prelude.hpp.gch when asked for prelude.hpp.
    command = solution_command(toolchain, profile)
    command += ["-include", str(prelude.with_suffix("")), "-c", "solution.cpp"]
    command += profile.instrument_flags
    link = list(toolchain.link_command)
    if profile is TIMED and sys.platform == "linux":
        link += ["-z", "defs"]  # other profiles leave their hooks for the launcher to supply
    (folder / "solution.cpp").write_text(unit, encoding="utf-8", errors="replace")
    readable = [*toolchain.readable_paths(), str(prelude.parent), str(NATIVE)]
    environment = compiler_environment()
    with runtime.start_launcher(
        runtime.launcher(), folder, COMPILE_LIMITS, readable, environment
    ) as launcher:
        for words in (command, link):
            request = b"".join(os.fsencode(word) + b"\0" for word in words)
            # g++ sleeps while its child works, so that limit must allow for a busy machine.
            outcome = launcher.run(request, COMPILE_SECONDS, 12 * COMPILE_SECONDS)
            if (outcome.ending, outcome.status) != ("exit", 0):
                raise _Failed(outcome)
    (folder / "solution.o").unlink()


def _ensure_sound(runtime: Runtime, profile: Profile) -> bool:
    """False if the prelude had to be rebuilt; JudgeError if that did not help."""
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


def _blame(
    runtime: Runtime, failure: _Failed, source: Source, interface: Interface
) -> list[Diagnostic]:
    output, ending = failure.output, failure.outcome.ending
    if "No space left on device" in output and shutil.disk_usage(runtime.cache.folder).free < MB:
        raise JudgeError(f"no space left on the device that holds {runtime.cache.folder}")
    advice = "look for a macro or template that expands without end"
    if ending in ("cpu", "asleep") or "CPU time limit" in output or "Killed signal" in output:
        return [Diagnostic(f"compiling took more than {COMPILE_SECONDS} s: {advice}")]
    if found := read_errors(output, source, interface) or read_link_errors(output):
        return found
    if ending == "memory" or "memory" in output or "bad_alloc" in output:
        return [Diagnostic(f"the compiler ran out of memory: {advice}")]
    return [Diagnostic(f"the compiler gave up: {output.strip()[:600]}")]
