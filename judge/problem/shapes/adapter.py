"""A problem's own C++, for what a manifest cannot say: a hidden API, or a type of its own."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from judge.textfile import read_text

ADAPTER_NAME = "adapter.hpp"


@dataclass(frozen=True)
class Adapter:
    path: Path
    api: str = ""  # what it offers a solution, as the starter declares it
    declarations: tuple[str, ...] = ()  # the solution's members, if `adapt` makes the calls
    class_name: str = "Solution"

    @cached_property
    def text(self) -> str:
        return read_text(self.path, max_mb=1)

    @property
    def names(self) -> tuple[str, ...]:
        """The API's classes and functions: those whose declarations are not indented."""
        found = re.findall(r"^(?:(?:class|struct) +(\w+)|\w.*?(\w+) *\()", self.api, re.MULTILINE)
        return tuple(type_name or function for type_name, function in found)

    @property
    def methods(self) -> tuple[str, ...]:
        names = map(declared_name, self.declarations)
        return tuple(name for name in names if name != self.class_name)


def declared_name(declaration: str) -> str:
    """The name of the function that is declared, or nothing if none is."""
    match = re.search(r"(\w+)\s*\(.*\)", declaration)
    return match[1] if match else ""
