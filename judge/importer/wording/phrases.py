"""Set phrases, such as "all the values of nums are unique", and what they are matched with."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from judge.importer.facts import Fact
from judge.importer.wording.graphs import Graphs
from judge.importer.wording.names import Names
from judge.importer.wording.subjects import Subject, each_leaf, read_subject
from judge.problem.expressions import EVERY, Place
from judge.values.types import ValueType

Reading = Sequence[str | Fact]
"""Facts, and the texts of relations."""

BE = r"(?:is|are|will be|must be|should be|will always be|is always|are all)"
HAS = (
    r"(?:(?:only |each )?(?:consists?|(?:is |are )?(?:composed|made up|comprised|consisting))"
    r" (?:only |solely |entirely )?of"
    r"|(?:will |can |may )?(?:only )?(?:contains?|has|have|includes?|consists?))"
)
HAS_NO = r"(?:(?:does|do|will|can) ?not (?:contain|have)|(?:contains?|has|have) no)(?: any)?"


class Clause(NamedTuple):
    """A clause that a phrase has matched."""

    subject: Subject
    found: re.Match[str]
    names: Names
    graphs: Graphs

    @property
    def places(self) -> list[Place]:
        return self.subject.places

    def part(self, group: str) -> str:
        """The text of a named group. Empty if this wording of the phrase has no such group."""
        return self.found.groupdict().get(group) or ""

    def type_of(self, place: Place) -> ValueType:
        return self.names.types[place.name]

    def leaf(self, place: Place) -> Place:
        """The place of each leaf: `grid[i][j]` for `grid`."""
        return place if place.is_length else each_leaf(place, self.type_of(place))

    def innermost(self, place: Place) -> Place:
        """The place of each innermost list: `words[i][*]` for `words`, and `s[*]` for `s`."""
        return Place(place.name, (*self.leaf(place).subscripts[:-1], EVERY))

    def of_each(self, promise: str) -> Reading:
        """That property, of each string or flat list in the subject."""
        return [f"{promise}({self.innermost(each)})" for each in self.places]


Handler = Callable[[Clause], Iterator[Reading]]


class Phrasebook:
    def __init__(self) -> None:
        self._phrases: list[tuple[re.Pattern[str], Handler]] = []

    def __call__(self, *wordings: str) -> Callable[[Handler], Handler]:
        """Registers a handler. `@` stands for the subject, and a wording is a whole clause."""

        def register(handler: Handler) -> Handler:
            for wording in wordings:
                pattern = re.compile(wording.replace("@", "(?P<subject>.+?)"), re.IGNORECASE)
                self._phrases.append((pattern, handler))
            return handler

        return register

    def readings(self, text: str, names: Names, graphs: Graphs) -> Iterator[Reading]:
        """The ways to read a clause, the likeliest first. The examples decide between them."""
        for pattern, handler in self._phrases:
            found = pattern.fullmatch(text)
            if found and (subject := read_subject(found["subject"] or "string", names)):
                with suppress(ValueError):
                    yield from handler(Clause(subject, found, names, graphs))
