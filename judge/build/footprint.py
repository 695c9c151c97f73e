"""Asks a compiler what it runs and reads, so that its confinement can allow just that."""

import os
import re
import shlex
import shutil
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from judge.build.trusted import BuildFailed

# Runs a command beside the probe's solution.cpp, and returns what it printed.
Ask = Callable[[Sequence[str]], str]

_SYSTEM_PATHS = ("/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")
# clang's defaults depend on the distribution that these name.
_DISTRIBUTION_FILES = ("/etc/os-release", "/etc/debian_version", "/etc/redhat-release")
_PREFIX_FOLDERS = ("bin", "include", "lib", "lib64", "libexec")
_RUNTIME_LIBRARIES = ("libstdc++.so", "libc++.so", "libgcc_s.so.1", "libasan.so")
_SETTINGS_FILE = re.compile(r"^(?:Configuration file:|Reading specs from) (.+)", re.MULTILINE)
_DRIVER = re.compile(r"^COLLECT_GCC=(.+)", re.MULTILINE)
_SEARCH_PATH = re.compile(r"^(?:programs|libraries): =(.+)", re.MULTILINE)
_LOADED_LIBRARY = re.compile(r"^\t(?:\S+ => )?(/.+) \(0x", re.MULTILINE)


@dataclass(frozen=True)
class Footprint:
    files: list[str]  # programs, their libraries, settings, and what links in
    folders: list[str]  # searched for programs and libraries


def find_footprint(ask: Ask, command: list[str], link_command: list[str]) -> Footprint:
    """What compiling with `command` and linking with `link_command` need, besides headers."""
    # The sanitizers bring files of their own, but a compiler may refuse them.
    plan = ask([*command, "-###", "-c", "solution.cpp"])
    plan += _ask_if_known(ask, [*command, "-###", "-c", "solution.cpp", "-fsanitize=address"])
    plan += _ask_if_known(ask, [*link_command, "-###"])
    steps = [_words(line) for line in plan.splitlines() if line.startswith(" ")]
    steps = [step for step in (command, link_command, *steps) if step]

    # g++ leaves it to a helper to find the linker, so no step names it.
    linkers = ["ld", *(f"ld.{word[9:]}" for word in link_command if word.startswith("-fuse-ld="))]
    names = [_ask_if_known(ask, [*command, f"-print-prog-name={name}"]).strip() for name in linkers]
    names += [*command, *_DRIVER.findall(plan), *(step[0] for step in steps)]
    programs = _with_what_they_name(filter(None, map(shutil.which, names)))

    settings = _SETTINGS_FILE.findall(plan) + [word[1:] for word in command if word.startswith("@")]
    words = [word for step in steps for word in step]
    files = programs | _with_what_they_name(settings) | set(filter(None, map(_file_in, words)))
    # ldd fails if one of them is a script, but still lists the others.
    loaded = _ask_if_known(ask, ["/bin/sh", "-c", 'ldd "$@"; true', "sh", *sorted(programs)])
    files |= set(_LOADED_LIBRARY.findall(loaded))

    searched = _SEARCH_PATH.findall(_ask_if_known(ask, [*command, "-print-search-dirs"]))
    folders = [folder for path in searched for folder in path.split(os.pathsep)]
    folders += [word[2:] for word in words if word.startswith("-L/")]
    folders += _installation_folders(programs)
    return Footprint(_real(files, os.path.isfile), _real(folders, os.path.isdir))


def system_paths() -> list[str]:
    """What any program may need."""
    return [*_SYSTEM_PATHS, *_DISTRIBUTION_FILES, *_folders_of(["/usr", "/usr/local"])]


def runtime_folders(ask: Ask, command: list[str]) -> list[str]:
    """Where the compiler keeps libraries that may be newer than the system's own."""
    answers = [
        _ask_if_known(ask, [*command, f"-print-file-name={name}"]).strip()
        for name in _RUNTIME_LIBRARIES
    ]
    folders = [Path(answer).resolve().parent for answer in answers if os.path.isabs(answer)]
    # A folder with a C library is the system's, or a sysroot, whose libraries must not be loaded.
    return [str(each) for each in dict.fromkeys(folders) if not (each / "libc.so.6").exists()]


def _ask_if_known(ask: Ask, command: Sequence[str]) -> str:
    try:
        return ask(command)
    except BuildFailed:
        return ""


def _words(line: str) -> list[str]:
    try:
        return shlex.split(line, comments=True)
    except ValueError:
        return line.split()


def _file_in(word: str) -> str | None:
    """The file in `/a/b` or `-option=/a/b`."""
    paths = (word, word.partition("=")[2])
    return next((path for path in paths if os.path.isabs(path) and os.path.isfile(path)), None)


def _with_what_they_name(paths: Iterable[str]) -> set[str]:
    """Those files, and all that a wrapper script or a settings file among them leads to."""
    found: set[str] = set()
    waiting = list(paths)
    while waiting:
        path = os.path.abspath(waiting.pop())
        if path in found or not os.path.isfile(path):
            continue
        found.add(path)
        text = _text_of(path)
        is_script = text.startswith("#!")
        for line in text.removeprefix("#!").splitlines():
            for word in _words(line):
                if included := re.match(r"(?:@|--config=)(?:<CFGDIR>/)?(.+)", word):
                    waiting.append(os.path.join(os.path.dirname(path), included[1]))
                elif is_script and (named := _file_in(word) or shutil.which(word)):
                    waiting.append(named)
    return found


def _text_of(path: str) -> str:
    """Empty for a binary file."""
    with suppress(OSError), open(path, "rb") as file:
        content = file.read(1 << 16)
        return "" if b"\0" in content else os.fsdecode(content)
    return ""


def _installation_folders(programs: Iterable[str]) -> list[str]:
    """A program in PREFIX/bin may use its neighbours without saying so."""
    paths = [path for program in programs for path in (Path(program), Path(program).resolve())]
    return _folders_of(str(path.parent.parent) for path in paths if path.parent.name == "bin")


def _folders_of(prefixes: Iterable[str]) -> list[str]:
    return [os.path.join(prefix, name) for prefix in prefixes for name in _PREFIX_FOLDERS]


def _real(paths: Iterable[str], exists: Callable[[str], bool]) -> list[str]:
    return sorted({os.path.realpath(path) for path in paths if exists(path)})
