"""Finding gdb or lldb, and the command that starts it stopped in the user's code."""

import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from judge.build.runtime import NATIVE
from judge.errors import InputError, JudgeError

SCRIPTS = NATIVE / "debuggers"
DEBUGGERS = ("gdb", "lldb")
_LLDB_NAMES = ("lldb", *(f"lldb-{version}" for version in range(23, 13, -1)))
_NAMES = {"gdb": ("gdb",), "lldb": _LLDB_NAMES}
_PYTHON_CHECK = {
    "gdb": ("-nx", "-batch", "-ex", "python print(6 * 7)"),
    "lldb": ("--no-lldbinit", "--batch", "-o", "script print(6 * 7)"),
}


@dataclass(frozen=True)
class FirstStop:
    """Where a debugger is to stop first. The scripts in native/debuggers/ take these fields."""

    files: list[str]  # the user's own
    functions: list[str]  # the first of these to be entered after the program's mark


@dataclass(frozen=True)
class Debugger:
    kind: str  # one of DEBUGGERS
    path: str

    def command(self, program: Path, stop: FirstStop, options: Sequence[str] = ()) -> list[str]:
        """The command line. The user's options come last, so that they act at the first stop."""
        # As a Python literal, no name of the user's can be taken for a debugger's command.
        start = f"start(**{asdict(stop)!a})"
        if self.kind == "gdb":
            setup = ["-q", "-iex", "set debuginfod enabled off"]
            setup += ["-iex", "set print symbol-loading off", "-x", f"{SCRIPTS}/judge_gdb.py"]
            setup += ["-ex", f"python import judge_stepping; judge_stepping.{start}"]
            return [self.path, *setup, str(program), *options]
        load = f"import sys; sys.path.append({str(SCRIPTS)!a})"
        commands = [f"script {load}", "command script import judge_lldb"]
        commands += [f"script judge_lldb.{start}", "process launch"]
        setup = [word for each in commands for word in ("-o", each)]
        return [self.path, "--source-quietly", *setup, "--file", str(program), *options]


def kind_of(name: str) -> str:
    """Which debugger a program is, by its name."""
    for kind in DEBUGGERS:
        if kind in Path(name).name:
            return kind
    raise InputError(f"{name} is not a debugger that the judge knows; name gdb or lldb")


def find_debugger(requested: str | None) -> Debugger:
    """The debugger of that kind, name or path. By default it is gdb, or failing that lldb."""
    if requested:
        names = _NAMES.get(requested, (requested,))
        wanted, kind = requested, kind_of(requested)
    else:
        names = tuple(name for kind in DEBUGGERS for name in _NAMES[kind])
        wanted, kind = "gdb or lldb", DEBUGGERS[0]
    trouble = f"{wanted} was not found"
    for path in filter(None, map(shutil.which, names)):
        debugger = Debugger(kind_of(path), path)
        if _runs_python(debugger):
            return debugger
        trouble = f"{path} cannot run Python, which it needs to show your values"
    raise JudgeError(f"{trouble}; install it: sudo apt install {kind}")


def _runs_python(debugger: Debugger) -> bool:
    command = [debugger.path, *_PYTHON_CHECK[debugger.kind]]
    return b"42" in subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).stdout
