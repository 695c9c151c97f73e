"""Joins a file and its local headers into one text, so the compiler opens none of them."""

import os
from collections.abc import Callable
from pathlib import Path

from judge.source.extract import plain_spaces
from judge.source.model import File, Location, locate, unit_name
from judge.source.syntax import blank, descendants, parse, text_of
from judge.textfile import read_text

CODE_SUFFIXES = (
    "",
    ".h",
    ".hh",
    ".hpp",
    ".hxx",
    ".inc",
    ".inl",
    ".ipp",
    ".tpp",
    ".cc",
    ".cpp",
    ".cxx",
)
MAX_HEADERS = 100
# The prelude stands in for these, with every standard library.
_UMBRELLAS = ("bits/stdc++.h", "bits\\stdc++.h")
# Set aside even where installed: the site has none, and they need libraries of their own.
_TEST_FRAMEWORKS = ("gtest/", "gmock/", "catch2/", "catch.", "doctest", "benchmark/", "boost/test/")


class Assembly:
    def __init__(self, has_header: Callable[[str], bool]) -> None:
        self.code = bytearray()
        self.files: list[File] = []
        self.notes: list[str] = []
        self.refusal = ""
        self.lacks_headers = False
        self._has_header = has_header
        self._seen: set[str] = set()
        self._origins: dict[int, tuple[int, int]] = {}  # row here -> file's index, line there

    def add(self, path: Path, file: File, code: bytearray) -> None:
        index = len(self.files)
        self.files.append(file)
        self._seen.add(os.path.realpath(path))
        copied = 0
        includes = descendants(parse(bytes(code)), "preproc_include") if b"include" in code else ()
        for include in includes:
            target = include.child_by_field_name("path")
            if target is None or target.type not in ("string_literal", "system_lib_string"):
                continue
            name = text_of(target)[1:-1].strip()
            local = path.parent / name.replace("\\", "/")
            is_local = target.type == "string_literal" and os.path.exists(local)
            if not is_local and not os.path.isabs(name) and self._is_system_header(name):
                continue
            blank(code, include.start_byte, target.end_byte)
            if is_local or os.path.isabs(name) or ".." in name:
                self._append(index, code, copied, include.start_byte)
                copied = include.start_byte
                self._add_header(local, name)
            elif name not in _UMBRELLAS:
                self._set_aside(name)
        self._append(index, code, copied, len(code))

    def _is_system_header(self, name: str) -> bool:
        is_replaced = name.startswith(_UMBRELLAS + _TEST_FRAMEWORKS)
        return not is_replaced and ".." not in name and self._has_header(name)

    def _add_header(self, path: Path, name: str) -> None:
        real = Path(os.path.realpath(path))
        if not os.path.exists(real):
            self._set_aside(name)
        elif not real.is_file() or real.suffix.lower() not in CODE_SUFFIXES:
            self.refusal = f"{name} is not a C++ header, so it cannot be included."
        elif len(self.files) > MAX_HEADERS:
            self.refusal = f"the file includes more than {MAX_HEADERS} local headers."
        elif str(real) not in self._seen:
            text = read_text(path, max_mb=1)
            self.notes.append(f"Used your header {name}; the site will not have it.")
            self.add(path, File(str(path), text), plain_spaces(text))

    def _set_aside(self, name: str) -> None:
        self.lacks_headers = True
        self.notes.append(f"Set aside the include of {name}, which the judge does not have.")

    def _append(self, index: int, code: bytearray, start: int, end: int) -> None:
        # The empty row is where marked_text puts the #line.
        self.code += b"\n"
        self._origins[self.code.count(b"\n")] = (index, code.count(b"\n", 0, start) + 1)
        self.code += code[start:end] + b"\n"

    def _origin(self, row: int) -> tuple[int, int]:
        first_row = max((each for each in self._origins if each <= row), default=1)
        index, line = self._origins[first_row]
        return index, line + row - first_row

    def locate(self, row: int) -> Location | None:
        index, line = self._origin(row)
        return locate(self.files[index], line)

    def marked_text(self) -> str:
        rows = self.code.decode(errors="replace").split("\n")
        marked = set(self._origins)
        if len(self.files) > 1:
            # A mark inside a branch that is not taken has no effect, so repeat it after.
            ends = descendants(parse(bytes(self.code)), "#else", "#elif", "#endif")
            marked |= {end.start_point.row + 1 for end in ends}
        for row in marked:
            index, line = self._origin(row)
            mark = f'#line {line} "{unit_name(index)}"'
            rows[row - 1] += f"\n{mark}" if rows[row - 1] else mark
        return "\n".join(rows)
