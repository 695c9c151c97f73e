"""Reads a page's constraints and promises into the manifest's, and says which it could not."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from judge.generate.draw import draw_input, unbounded
from judge.importer.call_rules import with_calls
from judge.importer.examples import input_names
from judge.importer.facts import Fact, Setting
from judge.importer.habits import shown_by_examples
from judge.importer.implied import implied_facts, is_implied
from judge.importer.page import Page
from judge.importer.tighten import all_rules, named_parameters, with_common_bounds, without_rules
from judge.importer.wording import adjectives, prose
from judge.importer.wording.clauses import ClauseReader
from judge.importer.wording.names import COMPARATOR, Names
from judge.importer.wording.spelling import normalised, restore_powers
from judge.problem.caveats import Caveats
from judge.problem.interface import Design, Interface, Signature
from judge.problem.relations import Rule
from judge.values.model import Arguments

MOST_LINES = 100  # the rest of the constraints stay unread
LONGEST_PROSE = 20_000
TRIAL_SIZES = (3, 8)

# A line that only names the columns: `edges[i] = [ui, vi] denotes a road`.
_RECORD = re.compile(
    r"(\w+)(?:\[[a-z]\])? ?==? ?\[\w+(?:, ?\w+)+\](?:,? (?:denotes|represents) .*)?"
)


def read_constraints(
    page: Page, interface: Interface, examples: Sequence[Arguments]
) -> tuple[Interface, Caveats]:
    """Return the interface with its constraints, and what those do not express."""
    lines = dict(
        zip(page.constraints, map(normalised, restore_powers(page.constraints)), strict=True)
    )
    reading = _PageReading(page, interface, examples, list(lines.values())[:MOST_LINES])
    # Formulas come first: a line about a graph needs the range of its nodes.
    ordered = sorted(lines.items(), key=lambda pair: not COMPARATOR.search(pair[1]))
    for line, text in ordered[:MOST_LINES]:
        reading.read_constraint(line, text)
    reading.unread |= dict(ordered[MOST_LINES:])
    for at, sentence in enumerate(list(prose.sentences(page.description))[:MOST_LINES]):
        reading.read_description(sentence, is_first=at == 0)
    interface, unread = reading.finish()
    position = {line: at for at, line in enumerate(lines)}
    unread.sort(key=lambda line: position.get(line, len(lines)))
    return with_common_bounds(interface), replace(reading.caveats, unread=tuple(unread))


class _PageReading:
    def __init__(
        self, page: Page, interface: Interface, examples: Sequence[Arguments], lines: list[str]
    ) -> None:
        self.unread: dict[str, str] = {}  # each line, with its plain spelling
        self.caveats = Caveats()
        self._examples = examples
        self._sources: dict[str, list[Rule]] = {}  # the relations that each line has added
        text = "\n".join(map(normalised, page.prose[:LONGEST_PROSE].split("\n")))
        self._names = Names({each.name: each.type for each in named_parameters(interface)})
        self._names.learn(text, lines, _shown_names(page, interface))
        self._reader = ClauseReader(interface, examples, self._names, text)
        for fact in [*implied_facts(page, interface), *self._widths()]:
            self._reader.add([fact])
        for equation in self._names.equations:
            self._reader.read(equation)

    def _widths(self) -> Iterator[Fact]:
        for name, width in self._names.widths.items():
            infix = "_item" * (self._names.types[name].depth - 1)
            yield from (
                Setting(name, f"{end}{infix}_length", width) for end in ("max", "min") if width
            )

    def read_constraint(self, line: str, text: str) -> None:
        record = _RECORD.fullmatch(text)
        if not (record and self._names.widths.get(self._names.spelled_out(record[1])[0])):
            self._read_promise(line, text)

    def read_description(self, sentence: str, is_first: bool) -> None:
        text = normalised(sentence)
        introduction = prose.about_input(text, is_first)
        for clause in adjectives.implied_clauses(introduction, self._names):
            self._read(sentence, clause)
        has_graph = self._reader.graphs.has_graph
        for clause in adjectives.graph_clauses(introduction) if has_graph else ():
            if not self._read(sentence, clause):
                self.unread[sentence] = text
        if prose.is_assurance(text) or prose.promises_in_passing(text, self._names):
            self._read_promise(sentence, text)

    def _read_promise(self, line: str, text: str) -> None:
        if fit := prose.read_fit(text, self._names):
            bounds = [each for each in (fit.most, self.caveats.max_answer) if each is not None]
            self.caveats = replace(
                self.caveats, answer_fits=line, max_answer=min(bounds, default=None)
            )
            text = prose.before_fit(text)
        if text and not self._read(line, text):
            self.unread[line] = text

    def _read(self, line: str, text: str) -> bool:
        known = all_rules(self._reader.interface)
        is_whole = self._reader.read(text)
        added = [each for each in all_rules(self._reader.interface) if each not in known]
        self._sources.setdefault(line, []).extend(added)
        return is_whole

    def finish(self) -> tuple[Interface, list[str]]:
        for fact in shown_by_examples(self._reader.interface, self._examples):
            self._reader.add(fact)
        interface = self._reader.interface
        expressed = [text for text in self.unread.values() if is_implied(text, interface)]
        if isinstance(interface, Design):
            interface, of_calls = with_calls(interface, list(self.unread.values()), self._examples)
            expressed += of_calls
        self.unread = {line: text for line, text in self.unread.items() if text not in expressed}
        in_the_way = self._lines_in_the_way(interface)
        unread = list(dict.fromkeys([*self.unread, *in_the_way]))
        return self._without(interface, in_the_way), unread

    def _lines_in_the_way(self, interface: Interface) -> list[str]:
        """The lines that keep inputs from being drawn: one if that will do, else the last few."""
        if _can_draw(interface):
            return []
        lines = [line for line, rules in reversed(self._sources.items()) if rules]
        choices = [[line] for line in lines] + [lines[:end] for end in range(2, len(lines) + 1)]
        return next((each for each in choices if _can_draw(self._without(interface, each))), [])

    def _without(self, interface: Interface, lines: Sequence[str]) -> Interface:
        return without_rules(interface, [rule for line in lines for rule in self._sources[line]])


def _can_draw(interface: Interface) -> bool:
    """Whether inputs can be drawn. Also true without relations to blame, or ranges to try."""
    try:
        for size in TRIAL_SIZES if all_rules(interface) and not unbounded(interface) else ():
            draw_input(interface, Random(size), size)
    except ValueError:
        return False
    return True


def _shown_names(page: Page, interface: Interface) -> dict[str, str]:
    """Each parameter's name, by the name that the first example gives it."""
    shown = input_names(page)
    names = [parameter.name for parameter in interface.parameters]
    is_matched = isinstance(interface, Signature) and len(shown) == len(names)
    return dict(zip(shown, names, strict=True)) if is_matched else {}
