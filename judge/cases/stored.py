"""The files that hold a problem's cases."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from judge import values
from judge.errors import InputError
from judge.problem.cases import SAVED, Case, answer_text, case_size, make_case
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS
from judge.textfile import read_text

MAX_FILE_MB = 64


def stored_cases(problem: Problem, tier: str) -> list[Case]:
    """The small cases of that tier and those below it, the hard one last."""
    folders = [problem.testcases / each for each in TIERS[: TIERS.index(tier) + 1]]
    return read_folders(problem, folders[:2]) + read_folders(problem, folders[2:])


def write_case(folder: Path, name: str, case: Case) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    # The input comes last and whole: it is what makes the case exist.
    if case.answer is not None:
        (folder / f"{name}.ans").write_text(case.answer + "\n", encoding="utf-8")
    draft = folder / f".{name}.draft"
    draft.write_text(case.input + "\n", encoding="utf-8")
    return draft.replace(folder / f"{name}.in")


def read_folders(problem: Problem, folders: Sequence[Path]) -> list[Case]:
    """The cases in each folder and in the file named after it, from the smallest up.

    The first case to fail is then the easiest to follow.
    """
    cases = []
    for folder in folders:
        for answer in folder.glob("[!.]*.ans"):
            if folder.name != SAVED and not answer.with_suffix(".in").exists():
                raise InputError(f"{answer} has no .in file beside it")
        cases += [_read_case(problem, path) for path in folder.glob("[!.]*.in")]
        cases += _read_tier_file(problem, folder.with_suffix(".txt"))
    return sorted(cases, key=lambda case: (case_size(problem, case), _natural(case.name)))


def _read_tier_file(problem: Problem, path: Path) -> list[Case]:
    if path.stem not in TIERS or not path.is_file():
        return []
    from judge.cases.tier_file import read_tier_file

    return read_tier_file(problem, path, read_text(path, MAX_FILE_MB))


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
        case = replace(make_case(problem, path.stem, path.parent.name, arguments), file=path)
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
    answer_path = path.with_suffix(".ans")
    if not answer_path.exists():
        return case
    try:
        written = values.parse(read_text(answer_path, MAX_FILE_MB))
        answer = answer_text(problem, written, case.arguments)
    except ValueError as error:
        raise InputError(f"{answer_path}: {error}") from None
    return replace(case, answer=answer)


def case_called(label: str, cases: Sequence[Case]) -> Case:
    tier = label.partition("/")[0]
    for case in cases:
        if case.label == label:
            return case
    names = sorted((case.name for case in cases if case.tier == tier), key=_natural)
    raise InputError(f"there is no case {label}; {tier} has {', '.join(names) or 'none'}")
