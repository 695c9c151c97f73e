"""A case: an input that the problem allows, and its answer."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from judge import values
from judge.problem.catalog import Problem
from judge.values.model import Arguments, Value

SAVED = "saved"  # the tier of what `judge stress` found
CUSTOM = "custom"  # the tier of --case and --cases


class Origin(StrEnum):
    """Where an input came from, which tells how sure it is that the problem allows it."""

    GIVEN = "given"  # by the page, the user or the problem's own generator
    DRAWN = "drawn"  # from the manifest's constraints
    BEYOND_ORACLE = "beyond the oracle"  # drawn, and the oracle met a limit on it


@dataclass(frozen=True, slots=True)
class Case:
    """An input and its answer, held as canonical text, which takes a tenth of the values' room."""

    name: str
    tier: str
    input: str  # one value a line
    answer: str | None  # None if unknown: the case then runs only for crashes and limits
    seconds: float | None = field(default=None, compare=False)  # if not the manifest's limit
    file: Path | None = field(default=None, compare=False)  # where it is stored
    kept_prints: int = field(default=2000, compare=False)  # how many bytes a result holds
    origin: Origin = field(default=Origin.GIVEN, compare=False)

    @property
    def awaits_answer(self) -> bool:
        """Whether the oracle must answer it. A drawn case that has no answer runs without one."""
        return self.answer is None and self.origin is Origin.GIVEN

    @property
    def label(self) -> str:
        return self.name if self.tier == CUSTOM else f"{self.tier}/{self.name}"

    @property
    def arguments(self) -> Arguments:
        return tuple(json.loads(line) for line in self.input.split("\n"))

    @property
    def expected(self) -> Value:
        return json.loads(self.answer or "null")


def make_case(
    problem: Problem, name: str, tier: str, arguments: Sequence[Value], answer: Value = None
) -> Case:
    """Raise ValueError, naming the cause, unless the problem allows this input."""
    checked = problem.interface.check(arguments)
    if problem.hooks.validate and (complaint := problem.hooks.validate(checked)):
        raise ValueError(complaint)
    expected = None if answer is None else answer_text(problem, answer, checked)
    return Case(name, tier, input_text(checked), expected)


def input_text(checked: Arguments) -> str:
    return "\n".join(map(values.dump, checked))


def answer_text(problem: Problem, answer: Value, arguments: Arguments) -> str:
    """An answer's canonical text. The arguments tell which methods a design class's calls name."""
    return values.dump(problem.interface.check_answer(arguments, answer))


def case_size(problem: Problem, case: Case) -> float:
    """What "smallest" means: the hook's figure, else magnitudes and lengths."""
    if problem.hooks.size:
        return float(problem.hooks.size(case.arguments))
    lines = case.input.split("\n")
    return float(sum(_size(lines[at]) for at in problem.interface.sized_lines))


def _size(line: str) -> float:
    """The size of one value. A flat list, the usual large one, is measured without parsing."""
    if line.rfind("[") == 0 and '"' not in line:
        return 0 if line == "[]" else line.count(",") + 1
    value = json.loads(line)
    return float(len(value) if isinstance(value, list | str) else abs(value))
