"""Reads what a page says of a graph that is given as a list of edges, or of parents."""

import re
from collections.abc import Iterator, Sequence

from judge.importer.wording.names import Names
from judge.problem.expressions import Constant, Place, operation
from judge.problem.relations import Relation, Rule

_EDGE = r"(?:edge|road|connection|flight|highway|corridor|path|cable|link|route|pair|relation)s?"
_NODE = r"(?:node|vert(?:ex|ice)|cit(?:y|ie)|intersection|server|computer|room|town|branche?)s?"
_GRAPH = (
    r"(?:the )?(?:given |input |parent |array )*"
    r"(?:graph(?: (?:represented|described|formed) by (?:the )?\w+| \w+)??|\w+(?: and \w+| graph)?)"
)
_NONE = (
    r"(?:there (?:are|is|will be) no|there will not be any|no"
    rf"|{_GRAPH} (?:has|contains|will have) no|{_GRAPH} does not (?:contain|have)(?: any)?)"
)
_ANY = r"(?:any|each|every)"
_PAIR = rf"(?:{_ANY}|a|the same) (?:two|pair of) {_NODE}"
_ANYWHERE = rf"(?: in (?:the graph|\w+)| between (?:{_PAIR}|two {_NODE}))?"
_LOOPS = r"(?:self[- ]?(?:loops?|edges?)|loops)"
_REPEATS = rf"(?:repeated|duplicated?|multiple|parallel|multi-?) ?{_EDGE}"
_OR = r",? (?:or|and|nor)(?: no)? "
_DIRECTLY = r"(?: directly or indirectly)?"

_WORDINGS = {
    ("tree",): [
        rf"{_GRAPH} (?:represents?|forms?|is|are|will form|describes?) (?:an? )?"
        r"(?:valid |undirected |rooted |connected )*trees?(?: rooted at (?:node )?[01])?"
    ],
    ("connected",): [
        rf"{_GRAPH} is (?:a )?(?:fully )?connected(?: graph)?",
        rf"there (?:is|exists) (?:at least one|a) path between {_PAIR}",
        rf"you can reach {_ANY} {_NODE} from {_ANY} other {_NODE}",
        rf"{_ANY} {_NODE} can{_DIRECTLY} reach (?:another|{_ANY} other) {_NODE}",
        rf"{_ANY} {_NODE} (?:can be reached|is reachable){_DIRECTLY} from {_ANY} other {_NODE}",
        rf"all (?:the )?{_NODE} are (?:connected|reachable from each other)"
        rf"(?: by (?:travell?ing |using )?(?:some |the )?{_EDGE})?",
    ],
    ("acyclic",): [
        rf"{_GRAPH} is (?:an? )?(?:directed (?:and )?)?(?:acyclic(?: graph)?|dag)",
        rf"{_NONE} cycles{_ANYWHERE}",
    ],
    ("no loops",): [rf"{_NONE} {_LOOPS}{_ANYWHERE}"],
    ("no repeats",): [
        rf"{_NONE} {_REPEATS}{_ANYWHERE}",
        rf"there (?:is|will be) at most one (?:direct )?{_EDGE} (?:between|connecting) {_PAIR}",
        rf"{_PAIR} (?:has|have|may have|(?:is|are) connected by) at most one (?:direct )?{_EDGE}"
        r"(?: connecting them| between them)?",
        rf"no two {_NODE} are connected by more than one {_EDGE}",
    ],
    ("no loops", "no repeats"): [
        rf"{_NONE} (?:{_LOOPS}{_OR}{_REPEATS}|{_REPEATS}{_OR}{_LOOPS}){_ANYWHERE}",
        rf"{_GRAPH} is (?:a )?simple(?: graph)?",
    ],
}
_OF_A_GRAPH = re.compile(rf"\b(?:graph|tree|{_NODE})\b", re.IGNORECASE)
_IS_UNDIRECTED = re.compile(
    r"undirected|bi-?directional|two-way|both directions|\] (?:\w+ ){1,8}between", re.IGNORECASE
)
_IS_DIRECTED = re.compile(r"(?<!un)directed|uni-?directional|one-way", re.IGNORECASE)
_LEADS_TO = re.compile(r"from (?:\w+ )?\w+i to|before|first if|prerequisite|trusts")
_NAMES_PARENTS = re.compile(r"\wi is the (?:direct )?(?:parent|boss)", re.IGNORECASE)


class Graphs:
    """Each reading is a list of relations' texts. The examples decide between the readings."""

    def __init__(self, names: Names, prose: str) -> None:
        self._names = names
        self._prose = prose
        tables = [
            name for name, kind in names.types.items() if (kind.base, kind.depth) == ("int", 2)
        ]
        named = [
            name
            for name in tables
            if re.search(_EDGE, name, re.IGNORECASE) and "pair" not in name.lower()
        ]
        is_graph = _OF_A_GRAPH.search(prose) and not re.search(r"coordinate|\bplane\b", prose)
        self.lists = named or [name for name in tables[:1] if is_graph and names.widths.get(name)]
        flat = [name for name, kind in names.types.items() if (kind.base, kind.depth) == ("int", 1)]
        self._parents = [name for name in flat if re.fullmatch("par(?:ents?)?", name)]
        self.has_graph = bool(self.lists or self._parents) and not names.nodes
        self._is_undirected = bool(_IS_UNDIRECTED.search(prose)) and not _IS_DIRECTED.search(prose)

    def readings(self, clause: str, rules: Sequence[Rule]) -> Iterator[list[str]]:
        for promises, wordings in _WORDINGS.items():
            if any(re.fullmatch(each, clause, re.IGNORECASE) for each in wordings):
                yield from self._promised(promises, clause, rules)

    def _promised(
        self, promises: Sequence[str], clause: str, rules: Sequence[Rule]
    ) -> Iterator[list[str]]:
        words = re.findall(r"\w+", clause)
        if self._parents and tuple(promises) == ("tree",):
            yield [f"parents({name}[*])" for name in self._parents]
        elif lists := [name for name in self.lists if name in words] or self.lists:
            for first in (0, 1):
                for is_rooted in (False,) if "undirected" in words else (True, False):
                    readings = [
                        self._rules(each, name, first, is_rooted, rules)
                        for name in lists
                        for each in promises
                    ]
                    if all(readings):
                        yield [text for reading in readings for text in reading]

    def no_repeats(self, name: str) -> str:
        """The rule that no edge repeats. Where edges have no direction, [1, 2] repeats [2, 1]."""
        columns = f"{name}[*][0], {name}[*][1]"
        is_directed = _IS_DIRECTED.search(self._prose) or _LEADS_TO.search(self._prose)
        return (
            f"distinct({columns})"
            if is_directed and not self._is_undirected
            else f"simple({columns})"
        )

    def _rules(
        self, promise: str, name: str, first: int, is_rooted: bool, rules: Sequence[Rule]
    ) -> list[str]:
        columns = f"{name}[*][0], {name}[*][1]"
        match promise:
            case "no loops":
                return [f"{name}[i][0] != {name}[i][1]"]
            case "no repeats":
                return [self.no_repeats(name)]
            case "acyclic":
                return [] if self._is_undirected else [f"acyclic({columns})"]
            case "connected":
                last = _last_node(name, rules)
                is_possible = last and not _IS_DIRECTED.search(self._prose)
                return [f"connected({columns}, {first}, {last})"] if is_possible else []
        if self._is_undirected if is_rooted else _NAMES_PARENTS.search(self._prose):
            return []
        last = _last_node(name, rules) or self._counted_last(first) or f"{name}.length + {first}"
        shape = "rooted" if is_rooted else "connected"
        return [f"{shape}({columns}, {first}, {last})", f"{name}.length == {last} - {first}"]

    def _counted_last(self, first: int) -> str:
        is_counted = len(self.lists) == 1 and self._names.is_known("n")
        return f"n - {1 - first}" if is_counted else ""


def _last_node(name: str, rules: Sequence[Rule]) -> str:
    """The last node's number, by a bound such as `edges[i][1] < n`. Empty without one."""
    for rule in rules:
        if (
            isinstance(rule, Relation)
            and rule.operator in ("<", "<=")
            and isinstance(end := rule.left, Place)
        ):
            is_end = (
                end.name == name and len(end.subscripts) == 2 and str(end.subscripts[1]) in "1j"
            )
            if is_end and rule.right.places and not rule.right.indices:
                return str(operation("-", rule.right, Constant(int(rule.operator == "<"))))
    return ""
