"""Finds out what a compiler can do, by trying it on a small file."""

import os
import re
import shlex
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from judge.build.footprint import Ask, find_footprint, runtime_folders, system_paths
from judge.build.trusted import BuildFailed, run_trusted
from judge.cancellation import Cancellation

PROBE_SOURCE = """
#if defined(__clang__) && __clang_major__ < 15 && __cplusplus > 202002L
#error "in this mode std::is_constant_evaluated() is true even at run time"
#endif
#include <bit>
#include <string>
extern "C" int probe(const char* text) { return std::popcount(std::string(text).size()); }
"""


def probe(command: list[str], folder: Path, cancellation: Cancellation) -> dict[str, Any]:
    """The fields of a Toolchain, and under `files` those whose change would outdate them."""

    def ask(words: Sequence[str]) -> str:
        return run_trusted(words, folder, cancellation)

    version = ask([*command, "--version"]).partition("\n")[0]
    is_clang = "clang" in version
    (folder / "solution.cpp").write_text(PROBE_SOURCE)
    standard = _newest_standard(ask, command)
    details = ask([*command, "-E", "-v", "-xc++", os.devnull])
    is_macos = bool(re.search(r"^Target: .*(darwin|macos)", details, re.MULTILINE))
    search = details.partition("<...> search starts here:\n")[2].partition("End of search")[0]
    include_folders = [os.path.realpath(line.strip()) for line in search.splitlines()]
    link_command = _fastest_link(ask, command, is_clang, is_macos)
    footprint = find_footprint(ask, command, link_command)
    readable = [*system_paths(), *footprint.folders, *include_folders, *footprint.files]
    return {
        "version": version,
        "is_clang": is_clang,
        "is_macos": is_macos,
        "standard": standard,
        "include_folders": include_folders,
        "link_command": link_command,
        "runtime_folders": [] if is_macos else runtime_folders(ask, command),
        "readable": _outermost(readable),
        "files": [*footprint.files, *(f"{each}/vector" for each in include_folders)],
    }


def _newest_standard(ask: Ask, command: list[str]) -> str:
    def compile_as(standard: str) -> str:
        ask([*command, f"-std={standard}", "-fPIC", "-c", "solution.cpp"])
        return standard

    for standard in ("c++23", "c++2b"):
        with suppress(BuildFailed):
            return compile_as(standard)
    return compile_as("c++20")


def _fastest_link(ask: Ask, command: list[str], is_clang: bool, is_macos: bool) -> list[str]:
    link = [*command, "-shared", "-pthread", "solution.o", "-o", "solution.so"]
    # Either starts in a third of the time of GNU's default linker.
    for choice in () if is_macos else ("-fuse-ld=gold", "-fuse-ld=lld"):
        with suppress(BuildFailed):
            ask([*link, choice])
            link.append(choice)
            break
    else:
        ask(link)
    if is_clang and not is_macos:
        # Starting clang only to call the linker takes longer than the link.
        with suppress(BuildFailed, ValueError, IndexError):
            direct = shlex.split(ask([*link, "-###"]).splitlines()[-1])
            ask(direct)
            return direct
    return link


def _outermost(paths: list[str]) -> list[str]:
    """Leave out what lies in another, since each costs a rule at every compile."""
    real = {Path(path).resolve() for path in paths if os.path.exists(path)}
    return sorted(str(path) for path in real if real.isdisjoint(path.parents))
