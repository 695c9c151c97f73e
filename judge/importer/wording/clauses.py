"""Reads sentences into an interface's constraints, keeping only what its examples obey."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from judge.importer.facts import Fact, facts_of
from judge.importer.tighten import all_rules, allows, with_facts
from judge.importer.wording import list_phrases, text_phrases, tree_phrases, value_phrases
from judge.importer.wording.formulas import read_formula
from judge.importer.wording.graphs import Graphs
from judge.importer.wording.names import Names
from judge.importer.wording.phrases import Reading
from judge.importer.wording.spelling import Rewrites, in_english, rewritten
from judge.problem.interface import Interface
from judge.values.model import Arguments

LONGEST_SENTENCE = 400
MOST_JOINTS = 8

_PHRASEBOOKS = (tree_phrases.phrase, list_phrases.phrase, text_phrases.phrase, value_phrases.phrase)
_PLAINER: Rewrites = {
    r"^(?:note(?: that)?|also|additionally)[:,]? ": "",
    r"^(?:it is|you are)(?: also)? guaranteed(?: that)? ": "",
    r"^you (?:may|can)(?: safely)? assume(?: that)? ": "",
    r"(?:^(?:the )?(?:inputs?|test ?cases|tests|test data)|(?<=graph)) (?:is|are|will be) generated"
    r"(?: in)?(?: such)?(?: a way)?(?: so)?(?: that)?(?: it(?= ))?:?": "",
    r"\b(is|are) guaranteed to be\b": r"\1",
    r"\b(?:is|are) guaranteed to (?:have|contain)\b": "has",
    r"\b(?:is|are) guaranteed to (represent|form|exist)\b": r"\1s",
    r"^for (?:all|each|every) (\d <=? i <=? [^,:]+)[,:] (.+)": r"\2 for \1",
    r"^(\S+) (.+) and ((?:exactly|at most) \w+ ('.').*)": r"\1 \2 and \4; \1 has \3",
    r"^(.+?) is an? (even|odd|prime|positive) (?:integer|number) (?=in |between )": (
        r"\1 is \2; \1 is "
    ),
    r"^(.+?) (?:consists of|contains|has) (exactly|at most) (\w+ '.'(?: characters)?)"
    r" and (\w+ '.'(?: characters)?)$": r"\1 has \2 \3; \1 has \2 \4",
    r"^(\w+)i != \1j(?: (?:for|if) (?:all |every |any )?i != j)?$": r"\1i are distinct",
    r"^ +": "",
    r" of only of ": " only of ",
    r" is equal to either ": " is either ",
    r" and may (?:contain|have) leading zero(?:e?s|\(s\))?$": "",
    r"^each (row|column) (?=contains|has)": r"each \1 of the matrix ",
    r"^(?:it )?is possible to (?:take|complete|finish) (?:every course|all (?:the )?courses)": (
        "the graph is acyclic"
    ),
    r"^if the edges were (?:bi-?directional|undirected), the graph would be a tree$": (
        "the graph is an undirected tree"
    ),
    # What only explains the rest again.
    r"\.? \((?:i\.e\.|that is)[^()]*(?:\([^()]*\)[^()]*)*\)$": "",
    r"[.,] (?:that is|in other words),.*|,? (?:which )?(?:indicates|means|denotes) [^,.;]*$": "",
    r" if it is non-?empty$| initially$| from (?:left to right|top to bottom)$": "",
}
_SAYS_NOTHING = re.compile(
    # About the solution, or the answer.
    r"(?:this (?:question|problem) is the same as|(?:please )?do not use|could you|can you"
    r"|your (?:\w+ ){1,4}(?:should|must)|it can be (?:shown|proven?|proved)"
    r"|(?:you (?:may|can) )?return (?:the answer|it|them)|answers? .*within 10\^?-\d"
    r"|.*本题与.*相同).*"
    # It allows more, or what the type says.
    r"|(?:there|the (?:given )?\w+|\w+) (?:may|might|can|could) (?:be|have|contain) "
    r"(?:multiple|repeated|duplicate|self-loops|cycles|disconnected|leading zero)"
    r"(?!.*\b(?:but|though|although|except|is|are|has|have|no|not)\b)[\w -]*"
    r"|the graph (?:may|might) not be connected|there (?:may|can) be two \w+ with the same \w+"
    r"|all (?:the )?(?:coordinates|values|inputs) are integers|",
    re.IGNORECASE,
)
_JOINT = re.compile(
    r"(?<=[^.]\.) (?=[A-Z])|; |,? and |, (?=\w+(?:\[\w\])* ==)|,? where |,? with (?=no )"
)
_CONDITION = re.compile(r"\b(?:or|if|when|unless|for|except)\b", re.IGNORECASE)
_VERB = re.compile(r" (?:is|are|has|have|contains?|consists?|only|does|do|will|represents?) ")
_TWO_THINGS = re.compile(
    r"(?P<subject>.+?) (?P<has>(?:contains|has|will have|consists of) (?:an? )?(?:distinct|unique)"
    r" (?:node )?\w+) (?P<is>(?:in the range|between|from|sorted) .+)"
)


class ClauseReader:
    """`interface` grows stricter with each sentence that is read."""

    def __init__(
        self, interface: Interface, examples: Sequence[Arguments], names: Names, prose: str
    ) -> None:
        self.interface = interface
        self.graphs = Graphs(names, prose)
        self._examples = examples
        self._names = names

    def read(self, sentence: str) -> bool:
        """Read a sentence, and say whether all of it was understood. What was is kept anyway."""
        if len(sentence) > LONGEST_SENTENCE:
            return False
        sentence = rewritten(sentence, _PLAINER)
        if _SAYS_NOTHING.fullmatch(sentence):
            return True
        sentence = in_english(sentence)
        if self._read_clause(sentence):
            return True
        for joint in reversed(list(_JOINT.finditer(sentence))[:MOST_JOINTS]):
            first = sentence[: joint.start()].rstrip(".")
            rest = _as_clause(sentence[joint.end() :], first)
            if rest and self._read_clause(first):
                return self.read(rest)
        if both := _TWO_THINGS.fullmatch(sentence):
            has_read = self.read(f"{both['subject']} {both['has']}")
            return self.read(f"{both['subject']} is {both['is']}") and has_read
        for fact in read_formula(sentence, self._names) if not _CONDITION.search(sentence) else ():
            self.add([fact] if fact else [])
        return False

    def _read_clause(self, clause: str) -> bool:
        formula = read_formula(clause, self._names)
        if None not in formula and self.add([fact for fact in formula if fact]):
            return True
        for reading in self._readings(clause):
            with suppress(ValueError):
                if self.add(list(self._facts(reading))):
                    return True
        return False

    def _readings(self, clause: str) -> Iterator[Reading]:
        yield from self.graphs.readings(clause, all_rules(self.interface))
        for phrasebook in _PHRASEBOOKS:
            yield from phrasebook.readings(clause, self._names, self.graphs)

    def _facts(self, reading: Reading) -> Iterator[Fact]:
        for each in reading:
            if isinstance(each, str):
                for text in self._names.spelled_out(each):
                    yield from facts_of(text, self._names.types)
            else:
                yield each

    def add(self, facts: Sequence[Fact]) -> bool:
        """Add all the facts, or none if the interface cannot hold one or an example breaks it."""
        stricter = with_facts(self.interface, facts)
        if stricter is None or not (stricter == self.interface or allows(stricter, self._examples)):
            return False
        self.interface = stricter
        return True


def _as_clause(rest: str, first: str) -> str:
    """What follows an "and", with the first clause's subject if it has none of its own.

    Empty if it only goes on with a list, as in "letters and some symbols".
    """
    verb = _VERB.search(first)
    subject = first[: verb.start()] if verb else ""
    if re.match("no |exactly |at least |at most ", rest):
        return f"{subject} has {rest}"
    if re.match(r"sorted\b", rest):
        return f"{subject} is {rest}"
    if _VERB.match(f" {rest}"):
        return f"{subject} {rest}"
    return rest if _VERB.search(rest) or re.search("[<>=]", rest) else ""
