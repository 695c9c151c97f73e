"""Finds out, by trying them, which compiler, sanitizers and protections are in use."""

import shutil
import sys

from judge import __version__
from judge.app.kit import Kit
from judge.build.builder import build
from judge.build.diagnostics import CompileError
from judge.build.profiles import SANITIZED, TIMED, solution_command
from judge.build.runtime import COMPILE_LIMITS, Runtime, SanitizersMissing
from judge.build.toolchain import INSTALL_HINT, Toolchain
from judge.errors import JudgeError
from judge.problem.interface import Parameter, Signature
from judge.problem.manifest import Limits
from judge.run.runner import open_runner
from judge.source.model import Source
from judge.values.types import ValueType

_PROBE = Source((), "struct Solution { int probe(int n) { return (new int[1])[n]; } };")
_PROBE_SIGNATURE = Signature("probe", (Parameter("n", ValueType("int")),), ValueType("int"))


def examine(kit: Kit) -> list[tuple[str, str]]:
    """Each subject with its state, and with the remedy if something is missing."""
    with kit.stage("Examining"):
        runtime = kit.runtime
        toolchain = runtime.toolchain
        flags = solution_command(toolchain, TIMED)[len(toolchain.command) :]
        return [
            ("judge", f"{__version__} on Python {sys.version.split()[0]}"),
            ("compiler", _compiler(toolchain)),
            *(("not used", " ".join(reason.split())) for reason in toolchain.passed_over),
            ("flags", " ".join(flags)),
            ("sanitizers", _sanitizers(runtime)),
            *_protections(runtime).items(),
            ("limits", "on: CPU, sleep, memory, stack, output and threads"),
            ("cache", str(runtime.cache.folder)),
            ("workspace", str(kit.workspace.root)),
        ]


def _compiler(toolchain: Toolchain) -> str:
    state = f"{toolchain.name}: {toolchain.version}"
    if toolchain.is_macos:
        return f"{state}. The judge is built for macOS in its tests, but has never been run there"
    if toolchain.is_clang and "version 19" in toolchain.version:
        return state
    return f"{state}. The site uses clang 19: {INSTALL_HINT}"


def _sanitizers(runtime: Runtime) -> str:
    """The state of the sanitizers, which count as working only if they catch a real bad read."""
    try:
        program = build(runtime, _PROBE, _PROBE_SIGNATURE, SANITIZED)
        with open_runner(program, Limits(), runtime) as runner:
            caught = b"heap-buffer-overflow" in runner.run(["1"]).process.sanitizer
        cause = "they missed a bad read"
    except (SanitizersMissing, CompileError, JudgeError) as error:
        caught, cause = False, str(error).partition("\n")[0]
    if not caught:
        return f"off ({cause}). To get them: {INSTALL_HINT}"
    state = "on: address, undefined behaviour and library assertions"
    if shutil.which("addr2line") or shutil.which("llvm-addr2line"):
        return state
    return f"{state}, without line numbers. To get them: sudo apt install binutils"


def _protections(runtime: Runtime) -> dict[str, str]:
    with (
        runtime.cache.scratch() as scratch,
        runtime.start_launcher(runtime.launcher(), scratch, COMPILE_LIMITS, [], {}) as launcher,
    ):
        files, calls = launcher.guards_files, launcher.guards_calls
    switched_off = "" if runtime.confined else "JUDGE_CONFINE=0 is set"
    states = {
        "files": "on: Landlock keeps a solution to its scratch folder",
        "calls": "on: seccomp refuses sockets, new processes and signals to others",
    }
    if not files:
        cause = switched_off or "needs Linux 5.13 or later with Landlock enabled"
        states["files"] = f"off: a solution can read and change your files ({cause})"
    if not calls:
        cause = switched_off or "needs Linux with seccomp on x86-64 or aarch64"
        states["calls"] = f"off: a solution can open sockets and start processes ({cause})"
    return states
