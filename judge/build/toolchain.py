"""Choosing a compiler, and remembering what it can do."""

import json
import os
import shlex
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from judge.build.cache import Cache
from judge.build.trusted import BuildFailed, compiler_environment
from judge.cancellation import Cancellation
from judge.errors import InputError, JudgeError

# Nearest first to the site's clang 19.
CANDIDATES = (
    *(f"clang++-{version}" for version in (19, 20, 21, 22, 23, 18, 17)),
    "clang++",
    *(f"clang++-{version}" for version in (16, 15, 14)),
    "g++",
    "c++",
)
INSTALL_HINT = "sudo apt install clang-19 libclang-rt-19-dev"

# These need folders or sockets that a confined compiler has not, and the cache does their job.
_BUILD_ACCELERATORS = ("ccache", "sccache", "distcc", "icecc")
_PROBING_CODE = ("toolchain.py", "probe.py", "footprint.py")


class Unconfinable(Exception):
    """The compiler works, but not confined. Carries what it said."""


@dataclass(frozen=True)
class Toolchain:
    command: list[str]
    version: str
    is_clang: bool
    is_macos: bool  # the system that it builds for
    standard: str
    include_folders: list[str]
    link_command: list[str]  # turns solution.o into solution.so
    runtime_folders: list[str]  # its own libstdc++ and sanitizers, which the loader may not find
    readable: list[str]  # when confined: itself, its settings, headers and libraries
    identity: str  # changes when the compiler, its settings or its library do
    passed_over: tuple[str, ...] = ()  # why each compiler that ranks higher is not used

    @property
    def name(self) -> str:
        return " ".join([Path(self.command[0]).name, *self.command[1:]])

    def has_header(self, name: str) -> bool:
        return any(os.path.isfile(os.path.join(folder, name)) for folder in self.include_folders)

    def solution_link(self, has_hooks: bool) -> list[str]:
        """Hooks are the calls to a sanitizer or an instrument, which the launcher supplies."""
        if self.is_macos:
            return self.link_command + (["-undefined", "dynamic_lookup"] if has_hooks else [])
        return self.link_command + ([] if has_hooks else ["-z", "defs"])

    def runtime_flags(self) -> list[str]:
        """Linker flags by which a program loads the libraries that it was built against."""
        words = [word for folder in self.runtime_folders for word in ("-rpath", folder)]
        if words:
            # The old tag outranks LD_LIBRARY_PATH, and also serves what the program loads.
            words.append("--disable-new-dtags")
        return [flag for word in words for flag in ("-Xlinker", word)]


def find_toolchain(
    cache: Cache,
    requested: str | None,
    cancellation: Cancellation | None = None,
    check: Callable[[Toolchain], None] = lambda _: None,
) -> Toolchain:
    """The `requested` compiler, which may carry flags, or else the best one that works.

    `check` may turn a compiler down by raising Unconfinable.
    """
    requested = (requested or "").strip()
    commands = [_requested_command(requested)] if requested else _installed_commands()
    refusals: list[str] = []
    for command in commands:
        name = requested or Path(command[0]).name
        try:
            toolchain = _describe(cache, command, cancellation or Cancellation())
            check(toolchain)
            return replace(toolchain, passed_over=tuple(refusals))
        except BuildFailed as failure:
            refusals.append(f"{name} cannot build C++20 here: {str(failure)[:1500]}")
        except Unconfinable as failure:
            refusals.append(
                f"{name} works only unconfined: {failure}\nName another compiler with --cxx or "
                "CXX, or set JUDGE_CONFINE=0, which lets solutions read and change your files"
            )
    if requested:
        raise JudgeError(refusals[0])
    advice = f"no working C++20 compiler was found; install one: {INSTALL_HINT}"
    raise JudgeError("\n".join([advice, *refusals[:1]]))


def _requested_command(requested: str) -> list[str]:
    try:
        words = [requested] if shutil.which(requested) else shlex.split(requested)
    except ValueError as error:
        raise InputError(f"cannot read the compiler command {requested!r}: {error}") from None
    while len(words) > 1 and Path(words[0]).name in _BUILD_ACCELERATORS:
        del words[0]
    if program := _locate(words[0]):
        return [program, *words[1:]]
    raise JudgeError(f"the compiler {words[0]} was not found; check --cxx and CXX")


def _installed_commands() -> Iterator[list[str]]:
    return ([program] for program in map(_locate, CANDIDATES) if program)


def _locate(name: str) -> str | None:
    """The program of that name, or the one behind it if it is a link to ccache or the like."""
    if not (first := shutil.which(name)):
        return None
    others = (shutil.which(Path(name).name, path=folder) for folder in os.get_exec_path())
    for program in filter(None, chain([first], others)):
        if Path(program).resolve().name not in _BUILD_ACCELERATORS:
            return os.path.abspath(program)
    return None


def _describe(cache: Cache, command: list[str], cancellation: Cancellation) -> Toolchain:
    def make(folder: Path) -> None:
        from judge.build.probe import probe

        facts = probe(command, folder, cancellation)
        facts["files"] = {path: _stamp(path) for path in facts["files"]}
        (folder / "facts.json").write_text(json.dumps(facts))

    # The environment decides which compiler a wrapper runs, and which assembler g++ does.
    code = [_stamp(Path(__file__).with_name(name)) for name in _PROBING_CODE]
    key = ("toolchain", command, _stamp(command[0]), compiler_environment(), code)
    for _ in range(2):
        entry = cache.entry(key, make)
        facts = json.loads((entry / "facts.json").read_text())
        stamps = facts.pop("files")
        if all(_stamp(path) == stamp for path, stamp in stamps.items()):
            break
        cache.discard(entry)
    return Toolchain(command=command, identity=ascii((command, facts, stamps)), **facts)


def _stamp(path: str | Path) -> str:
    try:
        status = os.stat(path)
    except OSError:
        return "absent"
    return f"{status.st_size}@{status.st_mtime_ns}"
