"""Choosing a compiler, and finding out what it can do."""

import json
import os
import shlex
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from judge.build.cache import Cache
from judge.build.trusted import BuildFailed, run_trusted
from judge.errors import InputError, JudgeError

# Nearest first to the site's clang 19.
CANDIDATES = (
    *(f"clang++-{version}" for version in (19, 20, 21, 22, 18, 17)),
    "clang++",
    *(f"clang++-{version}" for version in (16, 15, 14)),
    "g++",
    "c++",
)
INSTALL_HINT = "sudo apt install clang-19 libclang-rt-19-dev"

_PROBE = """
#if defined(__clang__) && __clang_major__ < 15 && __cplusplus > 202002L
#error "in this mode std::is_constant_evaluated() is true even at run time"
#endif
#include <bit>
#include <string>
extern "C" int probe(const char* text) { return std::popcount(std::string(text).size()); }
"""
_SYSTEM_FOLDERS = ("/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")


@dataclass(frozen=True)
class Toolchain:
    command: list[str]
    version: str
    is_clang: bool
    standard: str
    include_folders: list[str]
    link_command: list[str]  # turns solution.o into solution.so
    identity: str  # changes when the compiler or its library is upgraded

    @property
    def name(self) -> str:
        return " ".join([Path(self.command[0]).name, *self.command[1:]])

    def has_header(self, name: str) -> bool:
        return any(os.path.isfile(os.path.join(folder, name)) for folder in self.include_folders)

    def readable_paths(self) -> list[str]:
        """What a confined compiler may read: itself, headers and libraries."""
        programs = [Path(self.command[0]), Path(self.command[0]).resolve()]
        prefixes = {Path("/usr"), Path("/usr/local")}
        prefixes |= {path.parent.parent for path in programs if path.parent.name == "bin"}
        folders = [
            str(prefix / name)
            for prefix in prefixes
            for name in ("bin", "include", "lib", "lib64", "libexec")
        ]
        libraries = [word[2:] for word in self.link_command if word.startswith("-L")]
        tools = [self.command[0], self.link_command[0]]
        return [*tools, *_SYSTEM_FOLDERS, *folders, *libraries, *self.include_folders]


def find_toolchain(cache: Cache, requested: str | None) -> Toolchain:
    """`requested` may carry flags, as in `clang++ -stdlib=libc++`."""
    if requested and requested.strip():
        try:
            words = [requested] if shutil.which(requested) else shlex.split(requested)
        except ValueError as error:
            raise InputError(f"cannot read the compiler command {requested!r}: {error}") from None
        if not shutil.which(words[0]):
            raise JudgeError(f"the compiler {words[0]} was not found; check --cxx and CXX")
        try:
            return _describe(cache, words)
        except BuildFailed as failure:
            raise JudgeError(f"{requested} cannot build C++20 here: {failure}") from None
    cause = ""
    for name in filter(shutil.which, CANDIDATES):
        try:
            return _describe(cache, [name])
        except BuildFailed as failure:
            cause = f" ({name}: {str(failure).splitlines()[0]})"
    raise JudgeError(f"no working C++20 compiler was found{cause}; install one: {INSTALL_HINT}")


def _describe(cache: Cache, words: list[str]) -> Toolchain:
    command = [os.path.abspath(shutil.which(words[0]) or words[0]), *words[1:]]
    key = ("toolchain", command, _stamp(command[0]), _stamp(__file__))

    def probe(folder: Path) -> None:
        (folder / "facts.json").write_text(json.dumps(_probe(command, folder)))

    for _ in range(2):
        entry = cache.entry(key, probe)
        facts = json.loads((entry / "facts.json").read_text())
        stamps = facts.pop("stamps")
        if stamps == _library_stamps(facts):
            break
        cache.discard(entry)
    return Toolchain(command=command, identity=ascii((key, stamps)), **facts)


def _stamp(path: str) -> str:
    try:
        status = os.stat(path)
    except OSError:
        return "absent"
    return f"{status.st_size}@{status.st_mtime_ns}"


def _library_stamps(facts: dict[str, Any]) -> list[str]:
    headers = [f"{folder}/vector" for folder in facts["include_folders"]]
    link = [word for word in facts["link_command"] if word.startswith("/")]
    return [_stamp(path) for path in headers + link]


def _probe(command: list[str], folder: Path) -> dict[str, Any]:
    version = run_trusted([*command, "--version"], folder).partition("\n")[0]
    (folder / "solution.cpp").write_text(_PROBE)
    for standard in ("c++23", "c++2b", "c++20"):
        compile_probe = [*command, f"-std={standard}", "-fPIC", "-c", "solution.cpp"]
        try:
            run_trusted(compile_probe, folder)
            break
        except BuildFailed:
            if standard == "c++20":
                raise
    search = run_trusted([*command, "-E", "-v", "-xc++", os.devnull], folder)
    search = search.partition("<...> search starts here:\n")[2].partition("End of search")[0]
    is_clang = "clang" in version
    facts = {
        "version": version,
        "is_clang": is_clang,
        "standard": standard,
        "include_folders": [os.path.realpath(line.strip()) for line in search.splitlines()],
        "link_command": _fastest_link(command, is_clang, folder),
    }
    return {**facts, "stamps": _library_stamps(facts)}


def _fastest_link(command: list[str], is_clang: bool, folder: Path) -> list[str]:
    link = [*command, "-shared", "-pthread", "solution.o", "-o", "solution.so"]
    # Either starts in a third of the default linker's time.
    for choice in (["-fuse-ld=gold"], ["-fuse-ld=lld"], []):
        try:
            run_trusted(link + choice, folder)
        except BuildFailed:
            if not choice:
                raise
            continue
        link += choice
        break
    if is_clang:
        # Starting clang only to call the linker takes longer than the link.
        with suppress(BuildFailed, ValueError, IndexError):
            direct = shlex.split(run_trusted([*link, "-###"], folder).splitlines()[-1])
            run_trusted(direct, folder)
            return direct
    return link
