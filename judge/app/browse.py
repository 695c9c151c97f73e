"""Choosing problems by list and topic, and what there is to say about each."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.app.kit import Kit
from judge.app.standing import Standing, Status, standings
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.problem.lists import (
    FEATURED,
    ProblemList,
    all_guides,
    find_list,
    guide_path,
    lists_with,
    problem_lists,
    slug_of,
)

MAIN_LIST = "neetcode-150"
NO_TOPIC = "Other"

ProblemFilter = tuple[str | None, str | None, str | None]  # a list, a topic and a difficulty


@dataclass(frozen=True)
class Row:
    problem: Problem
    lists: list[str]
    standing: Standing
    bundled_twin: Problem | None  # the bundled problem that it takes the place of

    @property
    def status(self) -> Status:
        return self.standing.status


@dataclass(frozen=True)
class Topic:
    name: str
    rows: list[Row]

    def count(self, *statuses: Status) -> int:
        return sum(row.status in statuses for row in self.rows)

    @property
    def solved(self) -> int:
        """How many are solved, counting those that are due for review."""
        return self.count(Status.SOLVED, Status.DUE)


@dataclass(frozen=True)
class Listing:
    rows: list[Row]
    broken: list[str]  # the error of each problem whose manifest cannot be read
    chosen: ProblemList | None = None

    @property
    def in_teaching_order(self) -> list[Row]:
        """The rows in the order of the chosen or main list, then of other lists, then the rest."""
        lists = (self.chosen or find_list(MAIN_LIST), *problem_lists().values())
        numbers = dict.fromkeys(number for each in lists for number in each.numbers)
        places = {number: place for place, number in enumerate(numbers)}
        return sorted(self.rows, key=lambda row: places.get(row.problem.number, len(places)))

    @property
    def topics(self) -> list[Topic]:
        """The topics in teaching order. A problem counts under its first topic only."""
        rows: dict[str, list[Row]] = {}
        for row in self.in_teaching_order:
            rows.setdefault(next(iter(row.problem.manifest.topics), NO_TOPIC), []).append(row)
        return [Topic(name, members) for name, members in rows.items()]


def list_problems(
    kit: Kit, list_name: str | None = None, topic: str | None = None, difficulty: str | None = None
) -> Listing:
    chosen = find_list(list_name) if list_name else None
    problems = chosen.problems(kit.catalog) if chosen else kit.catalog.problems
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
    rows = [
        Row(problem, lists_with(problem), standing, kit.catalog.bundled_twin(problem))
        for problem, standing in standings(kit, readable).items()
    ]
    return Listing(rows, broken, chosen)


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
    """The problems that are asked for or, if none is, the featured ones and the user's own."""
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
