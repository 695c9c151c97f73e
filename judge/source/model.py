"""A solution's text, ready to compile, and the way back to the user's lines."""

import re
from dataclasses import dataclass
from enum import Enum, auto

UNIT_PREFIX = "judged-file-"


def unit_name(index: int) -> str:
    """What the compiler calls a file, so that no path of the user's enters the code."""
    return f"{UNIT_PREFIX}{index}"


@dataclass(frozen=True)
class File:
    name: str
    text: str


@dataclass(frozen=True)
class Location:
    file: str
    line: int
    column: int  # in characters from 1, or 0 if unknown
    text: str


class Stage(Enum):
    """Where a build failed."""

    CODE = auto()  # in the user's text
    END = auto()  # at its end, with a block still open
    CALL = auto()  # in the judge's call of it
    LINK = auto()


@dataclass(frozen=True)
class Diagnostic:
    message: str
    location: Location | None = None
    stage: Stage = Stage.CODE

    @property
    def quoted_names(self) -> set[str]:
        return set(re.findall(r"'(\w+)'", self.message))


@dataclass(frozen=True)
class Source:
    files: tuple[File, ...]  # as written: the user's file, then its local headers
    text: str  # all of them in one, with #line marks
    owner: str = "Solution"  # the class to call or, ending in "::", the namespace of free functions
    macros: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    definition: Location | None = None  # of the method
    advice: str = ""  # a remedy, if it failed to compile for want of a newer compiler
    uses_dbg: bool = False  # it calls a dbg() that is the judge's to supply

    def locate(self, unit: str, line: int, byte_column: int = 0) -> Location | None:
        """The user's place for a compiler's or debugger's, if it is in one of their files."""
        index = unit.rpartition(UNIT_PREFIX)[2]
        if UNIT_PREFIX not in unit or not index.isdecimal() or int(index) >= len(self.files):
            return None
        return locate(self.files[int(index)], line, byte_column)


def locate(file: File, line: int, byte_column: int = 0) -> Location | None:
    lines = file.text.rstrip().split("\n")
    if line < 1:
        return None
    if line > len(lines):
        return Location(file.name, len(lines), 0, lines[-1])
    text = lines[line - 1]
    before = text.encode(errors="replace")[: max(byte_column - 1, 0)].decode(errors="ignore")
    return Location(file.name, line, len(before) + 1 if byte_column else 0, text)
