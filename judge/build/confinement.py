"""Opens a runtime whose compiler is known to work confined, so no solution is blamed for it."""

import os
from collections.abc import Sequence
from pathlib import Path

from judge.build.cache import Cache
from judge.build.runtime import NATIVE, Runtime
from judge.build.standby import Standby
from judge.build.toolchain import Toolchain, Unconfinable, find_toolchain
from judge.cancellation import Cancellation
from judge.errors import JudgeError

_SECONDS = 10


def open_runtime(
    cache: Cache,
    requested: str | None,
    confined: bool,
    cancellation: Cancellation,
    standby: Standby | None = None,
) -> Runtime:
    def check(toolchain: Toolchain) -> None:
        if not confined:
            return
        runtime = Runtime(toolchain, cache, confined, cancellation)
        key = ("confinement", toolchain.identity, str(NATIVE), os.uname().release)
        entry = cache.entry(key, lambda folder: _try_confined(runtime, folder))
        if complaint := (entry / "complaint").read_text():
            # A fallback should not pay for the trial each time, but a dead end may get mended.
            if requested:
                cache.discard(entry)
            raise Unconfinable(complaint)

    toolchain = find_toolchain(cache, requested, cancellation, check)
    return Runtime(toolchain, cache, confined, cancellation, standby)


def _try_confined(runtime: Runtime, folder: Path) -> None:
    """Build the probe, and write down the compiler's complaint if only confinement stops it."""
    from judge.build.probe import PROBE_SOURCE

    toolchain = runtime.toolchain
    (folder / "solution.cpp").write_text(PROBE_SOURCE)
    _check_file_systems(runtime, folder)
    compile_probe = [*toolchain.command, f"-std={toolchain.standard}", "-fPIC", "-c"]
    commands = [[*compile_probe, "solution.cpp"], toolchain.solution_link(has_hooks=False)]
    complaint = _complaint(runtime, folder, commands)
    if complaint:
        unconfined = Runtime(toolchain, runtime.cache, False, runtime.cancellation)
        if failure := _complaint(unconfined, folder, commands):
            raise JudgeError(f"the compiler {toolchain.name} no longer works: {failure}")
    (folder / "complaint").write_text(complaint)


def _check_file_systems(runtime: Runtime, folder: Path) -> None:
    """Raise JudgeError on a file system that takes Landlock's rules and denies all access."""
    places = [
        (folder / "solution.cpp", runtime.cache.folder, "set JUDGE_CACHE to a folder"),
        (NATIVE / "prelude.hpp", NATIVE.parent, "install the judge"),
    ]
    for file, place, remedy in places:
        failure = _complaint(runtime, folder, [["/bin/sh", "-c", ': < "$0"', str(file)]])
        if "denied" in failure:
            raise JudgeError(
                f"Landlock's rules do not hold on the file system of {place}, as happens under "
                f"WSL's /mnt and in Docker Desktop's shared folders: {remedy} on Linux's own "
                "disk, or set JUDGE_CONFINE=0, which lets solutions read and change your files"
            )


def _complaint(runtime: Runtime, folder: Path, commands: Sequence[Sequence[str]]) -> str:
    """What the first command to fail printed; empty if none does."""
    failure = runtime.first_failure(commands, folder, _SECONDS)
    if failure is None:
        return ""
    output = (failure.report + failure.prints).decode(errors="replace").strip()
    return output[:600] or "it failed without a message"
