"""Cases: checking an input, and the `.in`/`.ans` files that hold them."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from judge.errors import InputError
from judge.hooks import Arguments, Value
from judge.problem import values
from judge.problem.catalog import Problem, workspace_root
from judge.problem.constraints import check_arguments
from judge.problem.manifest import TIERS
from judge.textfile import read_text

MAX_FILE_MB = 64
SAVED = "saved"  # the tier of what `judge stress` found
CUSTOM = "custom"  # the tier of --case and --cases


@dataclass(frozen=True, slots=True)
class Case:
    """Held as canonical text, a tenth of the size of the values."""

    name: str
    tier: str
    input: str  # one value a line
    answer: str | None  # None until the oracle supplies it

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
    checked = check_arguments(problem.signature, arguments)
    if problem.hooks.validate and (complaint := problem.hooks.validate(checked)):
        raise ValueError(complaint)
    text = "\n".join(map(values.dump, checked))
    return Case(name, tier, text, None if answer is None else _answer_text(problem, answer))


def _answer_text(problem: Problem, answer: Value) -> str:
    return values.dump(values.conform(answer, problem.signature.answer_type, "the answer"))


def case_size(problem: Problem, case: Case) -> float:
    """What "smallest" means: the hook's figure, else magnitudes and lengths."""
    if problem.hooks.size:
        return float(problem.hooks.size(case.arguments))
    return float(
        sum(len(each) if isinstance(each, list | str) else abs(each) for each in case.arguments)
    )


def stored_cases(problem: Problem, tier: str) -> list[Case]:
    """That tier and those below it, the hard one last."""
    folders = [problem.testcases / each for each in TIERS[: TIERS.index(tier) + 1]]
    return _read_folders(problem, folders[:2]) + _read_folders(problem, folders[2:])


def saved_cases(problem: Problem) -> list[Case]:
    return _read_folders(problem, [saved_folder(problem)])


def find_stored_case(problem: Problem, label: str) -> Case | None:
    """The case that a label such as `standard/n5` names, if there is one."""
    tier, _, name = label.partition("/")
    if tier not in (*TIERS, SAVED) or not name:
        return None
    folder = saved_folder(problem) if tier == SAVED else problem.testcases / tier
    names = sorted((path.stem for path in folder.glob("[!.]*.in")), key=_natural)
    if name not in names:
        raise InputError(f"there is no case {label}; {tier} has {', '.join(names) or 'none'}")
    return _read_case(problem, folder / f"{name}.in")


def save_case(problem: Problem, case: Case) -> Path:
    """Keep an input in the workspace, unless it is there already.

    Its answer is not kept: the oracle may yet turn out to have been the wrong one.
    """
    folder = saved_folder(problem)
    for known in saved_cases(problem):
        if known.input == case.input:
            return folder / f"{known.name}.in"
    number = 1
    while any(folder.glob(f"stress-{number}.*")):
        number += 1
    return write_case(folder, f"stress-{number}", replace(case, answer=None))


def write_case(folder: Path, name: str, case: Case) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    # The input comes last and whole: it is what makes the case exist.
    if case.answer is not None:
        (folder / f"{name}.ans").write_text(case.answer + "\n", encoding="utf-8")
    draft = folder / f".{name}.draft"
    draft.write_text(case.input + "\n", encoding="utf-8")
    return draft.replace(folder / f"{name}.in")


def saved_folder(problem: Problem) -> Path:
    return workspace_root() / "testcases" / problem.name / SAVED


def _read_folders(problem: Problem, folders: Sequence[Path]) -> list[Case]:
    """From the smallest up, so that the first case to fail is the easiest to follow."""
    cases = []
    for folder in folders:
        for answer in folder.glob("[!.]*.ans"):
            if folder.name != SAVED and not answer.with_suffix(".in").exists():
                raise InputError(f"{answer} has no .in file beside it")
        cases += [_read_case(problem, path) for path in folder.glob("[!.]*.in")]
    return sorted(cases, key=lambda case: (case_size(problem, case), _natural(case.name)))


def _natural(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(10), name)


def _read_case(problem: Problem, path: Path) -> Case:
    arguments = []
    for number, line in enumerate(read_text(path, MAX_FILE_MB).split("\n"), 1):
        try:
            arguments += [values.parse(line)] if line.strip() else []
        except ValueError as error:
            raise InputError(f"{path}:{number}: {error}") from None
    try:
        case = make_case(problem, path.stem, path.parent.name, arguments)
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
    answer_path = path.with_suffix(".ans")
    if not answer_path.exists():
        return case
    try:
        answer = _answer_text(problem, values.parse(read_text(answer_path, MAX_FILE_MB)))
    except ValueError as error:
        raise InputError(f"{answer_path}: {error}") from None
    return Case(case.name, case.tier, case.input, answer)
