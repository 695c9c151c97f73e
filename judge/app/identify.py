"""The solutions that a command's arguments stand for: files, folders and problems' attempts."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from judge.app.kit import Kit
from judge.app.matching import Matcher, Unmatched
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.run.results import Submission
from judge.source.includes import CODE_SUFFIXES, HEADER_SUFFIXES
from judge.source.reading import read

SOLUTION_SUFFIXES = (".cpp", ".cc", ".cxx", ".c++", ".md")
OTHER_KIND = "is not named as C++ or Markdown"
MOST_EXPLAINED = 5


@dataclass(frozen=True)
class PassedOver:
    """A file in a folder that is not judged."""

    file: str
    reason: str  # reads on from the file's name


@dataclass(frozen=True)
class Solutions:
    submissions: list[Submission] = field(default_factory=list)
    passed_over: list[PassedOver] = field(default_factory=list)


def describe_passed_over(files: Sequence[PassedOver]) -> list[str]:
    """A sentence for each file, but only one for all that are neither C++ nor Markdown."""
    others = [each.file for each in files if each.reason == OTHER_KIND]
    sentences = [
        f"not judged: {each.file} {each.reason}" for each in files if each.reason != OTHER_KIND
    ]
    if others:
        sentences.append(f"not judged, as neither C++ nor Markdown by name: {', '.join(others)}")
    return sentences


def find_solutions(kit: Kit, names: Sequence[str], problem_name: str | None) -> Solutions:
    """The solutions that the names stand for: files, all in a folder, or a problem's attempt."""
    wanted = kit.catalog.find(problem_name) if problem_name else None
    matcher = cache(lambda: Matcher(kit))
    found = Solutions()

    def add(problem: Problem, name: str, path: Path) -> None:
        found.submissions.append(Submission(problem, name, path, problem_was_named=bool(wanted)))

    for name in dict.fromkeys(names):
        path = Path("/dev/stdin" if name == "-" else name)
        if os.path.isdir(path):
            for file, problem in _in_folder(matcher(), path, wanted, found.passed_over):
                add(problem, str(file), file)
        elif os.path.lexists(path) or "/" in name or path.suffix.lower() in SOLUTION_SUFFIXES:
            add(wanted or matcher().identify(path), name, path)
        else:
            problem, attempt = _attempt(kit, name)
            add(wanted or problem, str(attempt), attempt)
    return _without_included(found)


def _without_included(found: Solutions) -> Solutions:
    """The solutions, no longer passing over a file that one of them includes."""
    if not any(Path(each.file).suffix.lower() in CODE_SUFFIXES for each in found.passed_over):
        return found
    included: set[str] = set()
    for solution in found.submissions:
        with suppress(InputError):  # judging reports it
            _, *headers = read(solution.path, solution.problem.interface.methods).files
            included.update(os.path.realpath(each.name) for each in headers)
    others = [each for each in found.passed_over if os.path.realpath(each.file) not in included]
    return Solutions(found.submissions, others)


def _attempt(kit: Kit, name: str) -> tuple[Problem, Path]:
    try:
        problem = kit.catalog.find(name)
    except InputError as error:
        raise InputError(f"there is no file {name}, and {error}") from None
    path = kit.workspace.attempt_path(problem)
    if not path.exists():
        raise InputError(
            f"you have no attempt at {problem.name} yet; "
            f"`judge start {problem.short_name}` writes one"
        )
    return problem, path


def _in_folder(
    matcher: Matcher, folder: Path, wanted: Problem | None, passed_over: list[PassedOver]
) -> list[tuple[Path, Problem]]:
    """The solutions in the folder, with their problems. Its other files go to `passed_over`."""
    found, others = [], []
    for path in sorted(files_under(folder)):
        outcome = _problem_or_reason(matcher, path, wanted)
        if isinstance(outcome, Problem):
            found.append((path, outcome))
        else:
            others.append(PassedOver(str(path), outcome))
    if not found:
        others.sort(key=lambda each: each.reason == OTHER_KIND)
        reasons = "".join(f"\n  {each.file} {each.reason}" for each in others[:MOST_EXPLAINED])
        more = f"\n  and {len(others) - MOST_EXPLAINED} more" if others[MOST_EXPLAINED:] else ""
        what = wanted.name if wanted else "a known problem; see `judge list`"
        raise InputError(f"{folder} holds no solution to {what}{reasons}{more}")
    passed_over += others
    return found


def _problem_or_reason(matcher: Matcher, path: Path, wanted: Problem | None) -> Problem | str:
    if os.path.isdir(path):
        return "is a link to a folder" if path.is_symlink() else "is a folder that cannot be read"
    if path.suffix.lower() not in SOLUTION_SUFFIXES:
        return "is a header" if path.suffix.lower() in HEADER_SUFFIXES else OTHER_KIND
    if not os.path.isfile(path):
        return "is not a regular file"
    try:
        problem = matcher.identify(path, wanted)
    except Unmatched as error:
        return error.reason
    except InputError as error:
        own = str(error).removeprefix(f"{path} ")
        return own if own != str(error) else f"could not be matched: {error}"
    return problem if wanted in (None, problem) else f"solves {problem.name}"


def files_under(folder: Path) -> Iterator[Path]:
    """Every file under the folder that is not hidden, and each folder that is not entered."""
    try:
        with os.scandir(folder) as entries:
            visible = [each for each in entries if not each.name.startswith((".", "__pycache__"))]
    except OSError:
        yield folder
        return
    for entry in visible:
        path = folder / entry.name
        yield from files_under(path) if entry.is_dir(follow_symlinks=False) else [path]
