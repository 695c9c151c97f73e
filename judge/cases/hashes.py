"""`large.txt`: the hashes that stand in for cases too large to keep."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from judge import values
from judge.errors import InputError
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.interface import Design
from judge.textfile import read_text

_HEADER = "# hooks.py draws these cases on first use. The hashes are of the input and the answer."
_UNHASHED = "-"


class HeldCase(NamedTuple):
    name: str
    input_hash: str
    answer_hash: str


def hashes_path(problem: Problem) -> Path:
    return problem.testcases / "large.txt"


def read_hashes(problem: Problem) -> list[HeldCase]:
    path = hashes_path(problem)
    held = []
    for number, line in enumerate(read_text(path, 1).split("\n") if path.exists() else (), 1):
        if words := line.partition("#")[0].split():
            if len(words) != len(HeldCase._fields):
                raise InputError(f"{path}:{number}: expected a case's name and two hashes")
            held.append(HeldCase(*words))
    return held


def hashes_text(held: Sequence[HeldCase]) -> str:
    return "\n".join([_HEADER, *map(" ".join, held), ""])


def held_case(problem: Problem, case: Case) -> HeldCase:
    return HeldCase(case.name, _hash(case.input), _answer_hash(problem, case.answer or ""))


def hash_proves_answer(problem: Problem, held: HeldCase) -> bool:
    """Whether every answer with that hash is a right one."""
    mode, interface = problem.manifest.compare, problem.interface
    if held.answer_hash == _UNHASHED:
        return False
    if mode == "exact":
        return True
    # Otherwise the hash leaves out the order of the outermost list, so that must be free.
    is_unordered = mode in ("unordered", "unordered-deep") and not isinstance(interface, Design)
    return is_unordered and interface.answer_type.kind.sortable_levels > 0


def _answer_hash(problem: Problem, answer: str) -> str:
    """A hash without what may differ between compilers: a free order, or a double's last bits."""
    mode = problem.manifest.compare
    if mode == "custom" or "double" in str(problem.interface):
        return _UNHASHED
    if mode != "exact" and isinstance(items := json.loads(answer), list):
        answer = ",".join(sorted(map(values.dump, items)))
    return _hash(answer)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()[:16]
