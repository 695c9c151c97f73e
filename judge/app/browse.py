"""Choosing problems by list and topic, and what there is to say about each."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.app.kit import Kit
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.problem.lists import FEATURED, all_guides, find_list, guide_path, lists_with, slug_of


@dataclass(frozen=True)
class Row:
    problem: Problem
    lists: list[str]
    status: str  # "new" or "started"
    bundled_twin: Problem | None  # the one that it takes the place of


@dataclass(frozen=True)
class Listing:
    rows: list[Row]
    broken: list[str]  # the error of each problem whose manifest cannot be read


def list_problems(
    kit: Kit, list_name: str | None = None, topic: str | None = None, difficulty: str | None = None
) -> Listing:
    problems = find_list(list_name).problems(kit.catalog) if list_name else kit.catalog.problems
    readable, broken = [], []
    for problem in problems:
        try:
            if problem.manifest.difficulty == difficulty or difficulty is None:
                readable.append(problem)
        except InputError as error:
            broken.append(str(error))
    if topic is not None:
        wanted = find_topics(topic, readable)
        readable = [each for each in readable if set(wanted) & set(each.manifest.topics)]
    return Listing([_row(kit, each) for each in readable], broken)


def _row(kit: Kit, problem: Problem) -> Row:
    status = "started" if kit.workspace.attempt_path(problem).exists() else "new"
    return Row(problem, lists_with(problem), status, kit.catalog.bundled_twin(problem))


def find_topics(text: str, problems: Sequence[Problem]) -> list[str]:
    """The topic of that name or, failing that, all that have it as a part of theirs."""
    topics = list(dict.fromkeys(topic for each in problems for topic in each.manifest.topics))
    wanted = slug_of(text)
    found = [each for each in topics if slug_of(each) == wanted]
    found = found or [each for each in topics if wanted and wanted in slug_of(each)]
    if not found:
        raise InputError(f"no topic {text!r} here; the topics are {', '.join(topics) or 'none'}")
    return found


def select_problems(
    kit: Kit, names: Sequence[str], list_name: str | None = None, everything: bool = False
) -> list[Problem]:
    """Those that are asked for or, if none is, the featured ones and the user's own."""
    catalog = kit.catalog
    chosen = list(map(catalog.find, names))
    chosen += find_list(list_name).problems(catalog) if list_name else []
    chosen += catalog.problems if everything else []
    if not (names or list_name or everything):
        chosen = find_list(FEATURED).problems(catalog)
        chosen += [each for each in catalog.problems if not each.is_bundled]
    return list(dict.fromkeys(chosen))


def find_guide(kit: Kit, text: str) -> Path:
    """The guide to the topic of that name, or else to that problem's."""
    topics = [path.stem for path in all_guides() if slug_of(text) in path.stem]
    if guide_path(text).is_file():
        return guide_path(text)
    if len(topics) == 1 and not text.isdecimal():
        return guide_path(topics[0])
    try:
        return next(filter(Path.is_file, map(guide_path, kit.catalog.find(text).manifest.topics)))
    except (InputError, StopIteration):
        names = ", ".join(path.stem for path in all_guides())
        raise InputError(f"there is no guide for {text!r}; the guides are {names}") from None
