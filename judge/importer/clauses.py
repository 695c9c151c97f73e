"""Reads sentences into an interface's constraints, keeping only what its examples obey."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from judge.importer.facts import Fact
from judge.importer.formulas import read_formula
from judge.importer.graphs import Graphs
from judge.importer.names import Names
from judge.importer.phrases import Phrases, as_facts
from judge.importer.spelling import Rewrites, in_english, rewritten
from judge.importer.tighten import all_rules, allows, with_facts
from judge.problem.interface import Interface
from judge.values.model import Arguments

LONGEST_SENTENCE = 400
MOST_JOINTS = 8

_PREAMBLES: Rewrites = (
    (r"^(?:note(?: that)?|also|additionally)[:,]? ", ""),
    (
        (
            r"^(?:it is|you are)(?: also)? guaranteed(?: that)? "
            r"|^you (?:may|can)(?: safely)? assume(?: that)? "
        ),
        "",
    ),
    (
        (
            r"(?:^(?:the )?(?:inputs?|test ?cases|tests|test data)|(?<=graph)) (?:is|are|will be)"
            r" generated(?: in)?(?: such)?(?: a way)?(?: so)?(?: that)?(?: it(?= ))?:?"
        ),
        "",
    ),
    (r"\b(is|are) guaranteed to be\b", r"\1"),
    (r"\b(?:is|are) guaranteed to (?:have|contain)\b", "has"),
    (r"\b(?:is|are) guaranteed to (represent|form|exist)\b", r"\1s"),
    (r"^ +", ""),
    # What only explains the rest again.
    (
        (
            r" \((?:i\.e\.|that is)[^()]*(?:\([^()]*\)[^()]*)*\)$|[.,] that is,.*"
            r"|,? which (?:indicates|means) .*"
        ),
        "",
    ),
    (r" if it is non-?empty$| initially$| from (?:left to right|top to bottom)$", ""),
    (r" in ((?:a|de)scending)$", r" in \1 order"),
)
_SAYS_NOTHING = re.compile(
    r"this (?:question|problem) is the same as.*|(?:please )?do not use .*"
    r"|your .* should be stateless"
    r"|answers? .*within 10\^?-\d.*|all (?:the )?(?:coordinates|values|inputs) are integers"
    r"|(?:there|the (?:given )?\w+|\w+) (?:may|might|can|could) (?:be|have|contain) "
    r"(?:multiple|repeated|duplicates?|self-loops|cycles|disconnected)(?: \w+)?"
    r"(?: between (?:two|the same) [\w ]+)?"
    r"|(?:注意[:：] ?)?本题与.*相同.*",
    re.IGNORECASE,
)
_JOINT = re.compile(
    r"(?<=[^.]\.) (?=[A-Z])|; |,? and |, (?=\w+(?:\[\w\])* ==)|,? where |,? with (?=no )"
)
_TWO_THINGS = re.compile(
    r"(?P<subject>.+?) (?P<has>(?:contains|has|will have|consists of)"
    r" (?:an? )?(?:distinct|unique) (?:node )?\w+)"
    r" (?P<is>(?:in the range|between|from|sorted) .+)"
)
_VERB = re.compile(r" (?:is|are|has|have|contains?|consists?|only|does|do|will|represents?) ")


class ClauseReader:
    """`interface` grows stricter with each sentence that is read."""

    def __init__(
        self, interface: Interface, examples: Sequence[Arguments], names: Names, prose: str
    ) -> None:
        self.interface = interface
        self.graphs = Graphs(names, prose)
        self._examples = examples
        self._names = names
        self._phrases = Phrases(names, self.graphs)

    def read(self, sentence: str) -> bool:
        """Whether all of it was understood. If not, the parts that were are still kept."""
        if len(sentence) > LONGEST_SENTENCE:
            return False
        clause = rewritten(sentence, _PREAMBLES)
        if _SAYS_NOTHING.fullmatch(clause):
            return True
        return self._read_parts(rewritten(in_english(clause), _PREAMBLES))

    def _read_parts(self, sentence: str) -> bool:
        """The longest clause that can be read, and so on with what follows it."""
        if self._read_clause(sentence):
            return True
        joints = list(_JOINT.finditer(sentence))[:MOST_JOINTS]
        for joint in reversed(joints):
            first, rest = sentence[: joint.start()].rstrip("."), sentence[joint.end() :]
            # The rest of a list, as in "letters and some symbols", is no clause of its own.
            is_clause = _VERB.search(f" {rest} ") or re.search("[<>=]|^no ", rest)
            if is_clause and self._read_clause(first):
                verb = _VERB.search(first)
                subject = first[: verb.start()] if verb else ""
                if rest.startswith("no "):
                    rest = f"has {rest}"
                return self._read_parts(
                    f"{subject} {rest}" if _VERB.match(f" {rest}") else rewritten(rest, _PREAMBLES)
                )
        if both := _TWO_THINGS.fullmatch(sentence):
            halves = (f"{both['subject']} {both['has']}", f"{both['subject']} is {both['is']}")
            return False not in list(map(self._read_parts, halves))
        for fact in read_formula(sentence, self._names) if " or " not in sentence else ():
            self.add([fact] if fact else [])
        return False

    def _read_clause(self, clause: str) -> bool:
        return any(map(self.add, self._readings(clause)))

    def _readings(self, clause: str) -> Iterator[list[Fact]]:
        formula = read_formula(clause, self._names)
        if None not in formula:
            yield [fact for fact in formula if fact]
        for reading in self.graphs.readings(clause, all_rules(self.interface)):
            with suppress(ValueError):
                yield as_facts([*reading], self._names)
        for phrased in self._phrases.readings(clause):
            with suppress(ValueError):
                yield as_facts(phrased, self._names)

    def add(self, facts: Sequence[Fact]) -> bool:
        """All of them, or none if the interface has no place for one or an example breaks it."""
        stricter = with_facts(self.interface, facts)
        if stricter is None or not (stricter == self.interface or allows(stricter, self._examples)):
            return False
        self.interface = stricter
        return True
