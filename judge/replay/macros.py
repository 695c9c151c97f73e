"""Expands a solution's own macros, so that `REP(i, n) total += i;` is seen as the loop it is."""

import re
from dataclasses import replace
from pathlib import Path

from judge.build.builder import COMPILE_SECONDS
from judge.build.profiles import base_command
from judge.build.runtime import Runtime
from judge.source.model import UNIT_PREFIX, Source

_NEEDS_EXPANDING = re.compile(r"^[ \t]*#[ \t]*(?:define|if)", re.MULTILINE)
_INCLUDE = re.compile(r"^[ \t]*#[ \t]*include(?!_)", re.MULTILINE)
# The preprocessor hands an unknown pragma on, so the library stays out of the text.
_HIDDEN_INCLUDE = "#pragma judge_include "
_LINE_MARKER = re.compile(r'^# (\d+) "(.*)".*', re.MULTILINE)


class _Refused(Exception):
    pass


def expand_macros(runtime: Runtime, source: Source) -> Source:
    """The source with its own macros expanded, or unchanged if that needs the library."""
    if not _NEEDS_EXPANDING.search(source.text):
        return source
    text = _INCLUDE.sub(_HIDDEN_INCLUDE, source.text)
    command = [*base_command(runtime.toolchain), "-E", "macros.cpp", "-o", "expanded.ii"]

    def make(folder: Path) -> None:
        (folder / "macros.cpp").write_text(text, encoding="utf-8", errors="replace")
        if runtime.first_failure([command], folder, COMPILE_SECONDS):
            raise _Refused

    try:
        folder = runtime.cache.entry((runtime.toolchain.identity, command, text), make)
    except _Refused:
        return source
    expanded = (folder / "expanded.ii").read_text(encoding="utf-8", errors="replace")
    expanded = _LINE_MARKER.sub(_line_mark, expanded).replace(_HIDDEN_INCLUDE, "#include ")
    return replace(source, text=expanded)


def _line_mark(marker: re.Match[str]) -> str:
    return f'#line {marker[1]} "{marker[2]}"' if marker[2].startswith(UNIT_PREFIX) else ""
