"""Reads a page's constraints and promises into the manifest's, and says which it could not."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from judge.generate.draw import draw_input, unbounded
from judge.importer.call_rules import with_calls
from judge.importer.examples import shown_examples
from judge.importer.facts import Fact, Setting
from judge.importer.habits import shown_by_examples
from judge.importer.page import Page
from judge.importer.tighten import all_rules, named_parameters, with_common_bounds, without_rules
from judge.importer.wording import prose
from judge.importer.wording.clauses import ClauseReader
from judge.importer.wording.names import COMPARATOR, Names
from judge.importer.wording.spelling import normalised, restore_powers
from judge.problem.caveats import Caveats
from judge.problem.interface import Codec, Design, Interface, Signature
from judge.problem.relations import Property, Rule
from judge.problem.shapes.links import Pick
from judge.values.model import Arguments

MOST_LINES = 100  # the rest of the constraints stay unread
LONGEST_PROSE = 20_000
TRIAL_SIZES = (3, 8)

_SEARCH_TREE = re.compile(r"binary search tree|\bBST\b|二叉搜索树", re.IGNORECASE)
_RECORD = re.compile(
    r"(\w+)(?:\[[a-z]\])? ?==? ?\[\w+(?:, ?\w+)+\](?:,? (?:denotes|represents) .*)?"
)
# What every linked input obeys anyway, and what every random graph or random pointer does.
_KEPT_BY_LINKS = re.compile(
    r"(?!.*(?:tail|leaf|末尾|叶))"
    r".*(?:!=|unique|distinct|exist|valid index|intersect|is (?:a node|the value of one)|no cycles"
    r"|nodes of \w+ is in the [a-z]\b|节点数目为|唯一|不相?同|存在于|有效索引|交点)",
    re.IGNORECASE,
)
_SIZE_OF_SOMETHING = re.compile(r"[a-z] == \w+(?:\[i\])?\.length")
_OCCURS_ONCE = re.compile(r"appears? (?:exactly )?(?:twice|three times)")
_PART_OF_A_TIME = re.compile(
    r"00? <= (?:hh (?:<= 23|< 24)|(?:mm|ss) (?:<= 59|< 60))", re.IGNORECASE
)
_KEPT_BY_NODES = {
    "GraphNode*": re.compile(r"Node\.val|self-loops|is connected|自环|连通图"),
    "RandomNode*": re.compile(r"random .*(?:null|None)"),
}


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
        for fact in [*_implied(page, interface), *self._widths()]:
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
        for clause in prose.implied_clauses(introduction, self._names):
            self._read(sentence, clause)
        for clause in prose.graph_clauses(introduction) if self._reader.graphs.has_graph else ():
            if not self._read(sentence, clause):
                self.unread[sentence] = text
        if prose.is_assurance(text) or prose.promises_in_passing(text, self._names):
            self._read_promise(sentence, text)

    def _read_promise(self, line: str, text: str) -> None:
        if fit := prose.read_fit(text):
            bounds = [each for each in (fit.most, self.caveats.max_answer) if each is not None]
            self.caveats = replace(
                self.caveats, answer_fits=line, max_answer=min(bounds, default=None)
            )
        elif not self._read(line, text):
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
        expressed = [text for text in self.unread.values() if _is_implied(text, interface)]
        if isinstance(interface, Design):
            interface, of_calls = with_calls(interface, list(self.unread.values()), self._examples)
            expressed += of_calls
        self.unread = {line: text for line, text in self.unread.items() if text not in expressed}
        # A line is read only if inputs can be drawn that obey it.
        if not _can_draw(interface):
            for line, rules in reversed(self._sources.items()):
                if rules and _can_draw(looser := without_rules(interface, rules)):
                    return looser, [*self.unread, *([line] * (line not in self.unread))]
        return interface, list(self.unread)


def _can_draw(interface: Interface) -> bool:
    """Also true if it has no relations to blame, or no ranges to try."""
    try:
        for size in TRIAL_SIZES if all_rules(interface) and not unbounded(interface) else ():
            draw_input(interface, Random(size), size)
    except ValueError:
        return False
    return True


def _shown_names(page: Page, interface: Interface) -> dict[str, str]:
    """What the first example calls each parameter."""
    shown = [field.name for example in shown_examples(page)[:1] for field in example.inputs]
    names = [parameter.name for parameter in interface.parameters]
    is_matched = isinstance(interface, Signature) and len(shown) == len(names)
    return dict(zip(shown, names, strict=True)) if is_matched else {}


def _implied(page: Page, interface: Interface) -> Iterator[Fact]:
    """Nodes picked by value have distinct values, and a codec may count on a search tree."""
    for link in interface.links if isinstance(interface, Signature) else ():
        if isinstance(link, Pick):
            yield Setting(link.operands[0], "distinct", True)
    if isinstance(interface, Codec) and _SEARCH_TREE.search(page.prose):
        (original,) = interface.parameters
        if original.type.is_tree:
            yield from (Setting(original.name, key, True) for key in ("sorted", "distinct"))


def _is_implied(line: str, interface: Interface) -> bool:
    """Whether every input obeys it anyway, by its type or by what other lines have said."""
    promised = {rule.name for rule in all_rules(interface) if isinstance(rule, Property)}
    if _SIZE_OF_SOMETHING.fullmatch(line):  # that is built from the input, and is no part of it
        return not any(each.type.levels for each in named_parameters(interface))
    if _OCCURS_ONCE.search(line) and "repeats" in promised:
        return True
    if _PART_OF_A_TIME.fullmatch(line):
        return "clock" in promised
    if isinstance(interface, Codec):
        return interface.parameters[0].sorted and bool(_SEARCH_TREE.search(line))
    for parameter in interface.parameters:
        if kept := _KEPT_BY_NODES.get(parameter.type.base):
            return bool(kept.search(line))
    is_linked = isinstance(interface, Signature) and bool(interface.links)
    return is_linked and bool(_KEPT_BY_LINKS.match(line))
