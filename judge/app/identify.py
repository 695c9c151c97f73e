"""Which problem a user's file solves."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from judge.app.kit import Kit
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.run.results import Submission
from judge.source.prepare import survey

SOLUTION_SUFFIXES = (".cpp", ".cc", ".cxx", ".c++", ".md")


class Unrecognised(InputError):
    """The file defines no problem's method."""


@dataclass(frozen=True)
class Solutions:
    submissions: list[Submission]
    passed_over: tuple[str, ...] = ()  # a sentence for each file in a folder that is not judged


def find_solutions(kit: Kit, names: Sequence[str], problem_name: str | None) -> Solutions:
    """A folder stands for the solutions anywhere inside it."""
    problem = kit.catalog.find(problem_name) if problem_name else None
    found: list[tuple[Problem, str]] = []
    for name in dict.fromkeys(names):
        if Path(name).is_dir():
            found += _in_folder(kit, Path(name), problem)
        else:
            found.append((problem or identify(_path(name), kit.catalog.problems), name))
    named = problem is not None
    return Solutions(
        [Submission(each, name, _path(name), problem_was_named=named) for each, name in found]
    )


def _path(name: str) -> Path:
    return Path("/dev/stdin" if name == "-" else name)


def _in_folder(kit: Kit, folder: Path, wanted: Problem | None) -> list[tuple[Problem, str]]:
    found = []
    for path in sorted(folder.rglob("*")):
        is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if is_hidden or path.suffix.lower() not in SOLUTION_SUFFIXES or not path.is_file():
            continue
        try:
            # Prose is judged only if it holds a solution; code may have misnamed the method.
            problem = identify(
                path, [wanted] if wanted else kit.catalog.problems, guess=path.suffix != ".md"
            )
        except Unrecognised:
            continue
        found.append((problem, str(path)))
    if not found:
        raise InputError(f"{folder} holds no solution to a known problem; see `judge list`")
    return found


def identify(path: Path, among: Sequence[Problem], guess: bool = True) -> Problem:
    problems, broken = _readable(among)
    methods = {problem.interface.method for problem in problems}
    defined, functions = survey(path, methods)
    matches = [problem for problem in problems if problem.interface.method in defined]
    if not matches and broken:
        raise broken
    if not matches and guess:
        near = {each for name in functions for each in get_close_matches(name, methods, 1, 0.75)}
        matches = [problem for problem in problems if problem.interface.method in near]
        matches = _named_in(path, problems) or matches
    if len(matches) > 1:
        matches = _named_in(path, matches) or matches
    if len(matches) == 1:
        return matches[0]
    if matches:
        names = " or ".join(problem.name for problem in matches)
        raise InputError(f"{path} could be a solution to {names}; choose with --problem")
    signatures = "".join(f"\n  {each.short_name}: {each.interface}" for each in problems[:10])
    raise Unrecognised(
        f"{path} defines none of these methods; rename yours, or give --problem:{signatures}"
    )


def _readable(problems: Sequence[Problem]) -> tuple[list[Problem], InputError | None]:
    """A broken manifest matters only if no other problem fits."""
    readable, broken = [], None
    for problem in problems:
        try:
            readable += [problem] if problem.manifest else []
        except InputError as error:
            broken = error
    return readable, broken


def _named_in(path: Path, problems: Sequence[Problem]) -> list[Problem]:
    """Those that the file's name, or else its folder's, gives by number or slug."""
    for part in (path.stem, path.parent.name):
        words = re.findall(r"[a-z]+|\d+", part.lower())
        numbers = {word.lstrip("0") for word in words} - {""}
        named = [
            problem
            for problem in problems
            if problem.number in numbers or problem.slug.replace("-", "") == "".join(words)
        ]
        if named:
            return named
    return []
