"""The file that an attempt begins as."""

from judge.problem.catalog import Problem
from judge.values.kind import NATIVE

# c++2b is C++23 under the name that older editors know too.
_FLAGS = (
    *("-std=c++2b", "-Wall", "-idirafter", NATIVE / "editor"),
    *("-include", "cassert", "-include", NATIVE / "editor" / "dbg.hpp"),
)
COMPILE_FLAGS = "".join(f"{flag}\n" for flag in _FLAGS)
_SUPPLIED = "// For your editor only: the judge and the site define these themselves."


def starter_text(problem: Problem) -> str:
    interface = problem.interface
    # A backslash at its end would carry the comment on to the next line.
    heading = " ".join(problem.heading.split()).rstrip("\\")
    parts = [f"// {heading}", "#include <bits/stdc++.h>", "using namespace std;"]
    supplied = [kind.definition for kind in interface.node_kinds]
    if interface.adapter and interface.adapter.api:
        supplied.append(interface.adapter.api)
    if supplied:
        parts.append("\n".join([_SUPPLIED, *supplied]))
    return "\n\n".join([*parts, interface.blank_class])


def is_starter(problem: Problem, text: str) -> bool:
    """Whether nothing has been written yet. An editor may have laid the text out anew."""
    return "".join(text.split()) == "".join(starter_text(problem).split())
