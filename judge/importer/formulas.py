"""Reads constraints that are formulas, such as `1 <= k <= min(n, 100)`, or can be put as one."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from judge.importer.facts import Fact, Setting, facts_of
from judge.importer.names import COMPARATOR, Names
from judge.importer.spelling import Rewrites, rewritten
from judge.problem.expressions import Constant

MOST_TERMS = 24

_BE = r"(?:is|are|will be|must be|lies?|will have|has)(?: always)?"
_NOUN = r"(?: an? (?:\w+ )?(?:integer|number|value)| integers| values)?"
_LIST = r"(?:the )?(?:(?:array|string|grid|matrix) )?(\w+)"
_QUANTITIES: Rewrites = (
    (r"^each node(?: in the [\w ]+)? has (?=-?\d.*<)| for each node in the [\w ]+$", ""),
    (r"^each tree (?=is (?:in|between))|^each node (?=is between)", "Node.val "),
    (
        (
            r"^the (?:given )?(?:linked )?(?:list|tree) (?:will contain|contains|has)"
            r" (between .*) nodes$"
        ),
        r"the number of nodes is \1",
    ),
    (
        (
            r"^there (?:is|exists) at least one (?:index|element) i (?:such that|where)"
            r" (\w+)\[i\] (>=?) "
        ),
        r"max(\1[*]) \2 ",
    ),
    (
        (
            r"^there (?:is|exists) at least one (?:index|element) i (?:such that|where)"
            r" (\w+)\[i\] == (\S+)$"
        ),
        r"count(\1[*], \2) >= 1",
    ),
    (
        r"^there exists? (?:some|a) node in the tree where Node.val == (\w+)$",
        r"count(root[*], \1) >= 1",
    ),
    (r"\bthe number of unique elements in the array", "unique(nums)"),
    (r"^each node's value|^(?:the )?values? of (?:each|the) nodes?(?: in the \w+)?", "Node.val"),
    (
        r"^(?:each|both of the given|the) (?:tree|node)s? (?=(?:will have|has) (?:a )?values? )",
        "Node.val ",
    ),
    (
        (
            r"(?:the )?(?:total )?(?:sum of (?:the |all )?lengths?|total length)(?: of| over)?"
            r"(?: all| the| strings| words| in)* (\w+)(?:\[i\])?(?: in \w+)?"
        ),
        r"sum(\1[*].length)",
    ),
    (
        r"(?:the )?(?:total )?sum of (?:all )?(\w+)\[[ij]\]\.length(?: over all i)?",
        r"sum(\1[*].length)",
    ),
    (
        (
            r"(?:the )?(?:total )?sum of (?:all )?(?:the )?(?:elements|values|integers)"
            rf" (?:in|of) {_LIST}"
        ),
        r"sum(\1)",
    ),
    (
        (
            r"(?:the )?number of (?:unique|distinct)"
            rf" (?:(?:elements|values|integers) (?:in|of) )?{_LIST}(?:\[i\])?"
        ),
        r"unique(\1)",
    ),
    (rf"(?:the )?(?:maximum|largest) (?:element|value) (?:in|of) {_LIST}(?:\[i\])?", r"max(\1)"),
    (rf"(?:the )?length of {_LIST}", r"\1.length"),
    (r"(?<=greater than or equal to )max\((\w+)\)$", r"\1[i]"),
    (r"\b(sum|unique)\((\w+)(?:\[[ij]\])?\)", r"\1(\2[*])"),
    (r"\bsum\((\w+)\[[ij]\]\.length\)", r"sum(\1[*].length)"),
    (r"\bmax\((\w+)(?:\[i\])?\)(?= ?<)|(?<=>= )max\((\w+)\)", r"\1\2[i]"),
    (r"(?<=<= )floor\(", "("),
    (r"\|(\w+)\|", r"abs(\1)"),
    (r"(?<![\w^.])(\d+)([a-z])\b", r"\1 * \2"),
    (r"\b(\w+)i( ?(?:<|<=|!=) ?)\1i ?\+ ?1\b", r"\1i\2NEXT \1i"),
    (r"\b(\w+)i ?- ?1( ?(?:<|<=|!=) ?)\1i\b", r"\1i\2NEXT \1i"),
)
_COMPARISONS: Rewrites = (
    (
        (
            rf"^(.+?) {_BE}{_NOUN} (?:in|within|between|the(?= range))(?: the)?(?: inclusive)?"
            r"(?: range)?(?: of)? \[(.+?)(?:,| -) ?(.+)\]$"
        ),
        r"\2 <= \1 <= \3",
    ),
    (rf"^(.+?) {_BE}{_NOUN} (?:between|from) (.+?) (?:and|to) (.+)$", r"\2 <= \1 <= \3"),
    (
        (
            rf" (?:{_BE} )?(?:(?:less|smaller) than or equal(?: to)?|at most"
            r"|no (?:more|greater) than) | (?:does|do|will) not exceed "
        ),
        " <= ",
    ),
    (rf" (?:{_BE} )?(?:(?:greater|larger) than or equal(?: to)?|at least) ", " >= "),
    (rf" {_BE} (?:strictly )?(?:less|smaller) than ", " < "),
    (rf" {_BE} (?:strictly )?(?:greater|larger) than ", " > "),
    (r" (?:is not|will not be) equal to | is not (?=['\"\d-])", " != "),
    (r"^(\S+) and (\S+) are (?:not equal|different)$", r"\1 != \2"),
    (r" is equal to (?:the character )?| equals (?:to )?| is (?=\w+$)", " == "),
    (r"^(\w+) has an? (even|odd) length$", r"\1.length is \2"),
    (r"^(?:both )?(\S+) and (\S+) are (?:both )?(?=even|odd)", r"\1, \2 is "),
    (r" are (?=even$|odd$)", " is "),
    (r"(?: is| ==)(?: an)? even(?: integers?| numbers?)?$", " REMAINDER 2 == 0"),
    (r"(?: is| ==)(?: an)? odd(?: integers?| numbers?)?$", " REMAINDER 2 == 1"),
    (r" is (?:divisible by|a multiple of) (\S+)$", r" REMAINDER \1 == 0"),
    (r"^(\S+) divides (\S+)$", r"\2 REMAINDER \1 == 0"),
)
_FROM_SECOND = (
    r",? (?:for|where) (?:all |any |every |each )?(?:i (?:!= 0|> 0|>= 1)|(?:1 <=|0 <) i <=? [^<]+)$"
)
_FOR_ALL = (
    r",? (?:for|where) (?:all |any |every |each )?(?:valid )?(?:i|i != j|\w+\[[ij]\]"
    r"|0 <= i <=? [^<]+"
    r"|[01] <= i < j <=? [^<]+|i (?:lies |is )?in the range \[0, [^\]]+\])$"
)
_NODE_COUNT = re.compile(
    r"(?:the )?(?:total )?number of (?:the )?nodes"
    r"(?: (?:in|of) (?:the |each |both )?(?P<where>[\w -]+?))?(?= is | will | are | does |$)",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"'(\\?.)'")


def read_formula(line: str, names: Names) -> list[Fact | None]:
    """A None among the facts stands for a part that could not be read."""
    line = _QUOTED.sub(lambda quoted: json.dumps(quoted[1][-1]), line)
    line = rewritten(line, _QUANTITIES)
    line = _NODE_COUNT.sub(lambda found: _node_counts(found["where"] or "", names), line)
    line = rewritten(line, _COMPARISONS)
    line, skips_first = re.subn(_FROM_SECOND, "", line)
    line = re.sub(_FOR_ALL, "", line)
    if skips_first and "NEXT" not in line and not re.search(r"i ?- ?1\]", line):
        line = line.replace("[i]", "[i + 1]")
    parts = [part.strip() for part in _split(line)]
    if len(parts) < 3 or len(parts) + line.count(",") > MOST_TERMS:
        return [None]
    if any(">" in each for each in parts[1::2]):
        if any("<" in each for each in parts[1::2]):
            return [None]
        parts = [part.replace(">", "<") if at % 2 else part for at, part in enumerate(parts)][::-1]
    return list(_chain([_terms(part) for part in parts[::2]], parts[1::2], names))


def _node_counts(where: str, names: Names) -> str:
    whole = [name for name in names.nodes if not names.types[name].depth]
    named = [name for name in whole if name in where.split()]
    is_tree, is_list = "tree" in where, "list" in where
    alike = [name for name in whole if is_tree != is_list and names.types[name].is_tree == is_tree]
    return ", ".join(f"{name}.length" for name in named or alike or whole) or "?"


def _split(line: str) -> list[str]:
    """At its comparators, but for those in quotes."""
    masked = re.sub(r'"(?:[^"\\]|\\.)*"', lambda quoted: "_" * len(quoted[0]), line)
    cuts = [0, *(end for found in COMPARATOR.finditer(masked) for end in found.span()), len(line)]
    return [line[cuts[at] : cuts[at + 1]] for at in range(len(cuts) - 1)]


def _terms(part: str) -> list[str]:
    """`a, min(b, c)` is two terms. A remainder is taken of each."""
    part, _, divisor = part.partition(" REMAINDER ")
    terms, depth = [""], 0
    for letter in part:
        depth += (letter in "([") - (letter in ")]")
        if letter == "," and depth == 0 and not terms[-1].endswith('"'):
            terms.append("")
        else:
            terms[-1] += letter
    return [f"({term}) % {divisor}" if divisor else term.strip() for term in terms]


def _chain(groups: list[list[str]], operators: list[str], names: Names) -> Iterator[Fact | None]:
    """`1 <= a, b < c <= 9` says something of each two neighbours, and gives each its range."""
    for first, lower in enumerate(groups):
        for last in range(first + 1, len(groups)):
            between = operators[first:last]
            operator = "<" if "<" in between else "<=" if "<=" in between else "=="
            for low, high in product(lower, groups[last]):
                if last == first + 1:
                    yield from _compared(low, "!=" if between == ["!="] else operator, high, names)
                elif "!=" not in between and (
                    _is_constant(low, names) or _is_constant(high, names)
                ):
                    yield from filter(None, _compared(low, operator, high, names))


def _is_constant(term: str, names: Names) -> bool:
    return any(isinstance(each, Constant) for each in names.expressions(term))


def _compared(low: str, operator: str, high: str, names: Names) -> list[Fact | None]:
    if high.startswith("NEXT "):
        high = names.spelled_out(high.removeprefix("NEXT "))[0].replace("[i]", "[i + 1]")
    low = names.spelled_out(low.removeprefix("NEXT "))[0] if low.startswith("NEXT ") else low
    facts: list[Fact | None] = []
    for text in names.spelled_out(f"{low} {operator} {high}"):
        try:
            facts += _letter_range(text, names) or facts_of(text, names.types)
        except ValueError:
            facts.append(None)
    return facts


def _letter_range(text: str, names: Names) -> list[Fact]:
    """`"a" <= s[i]` is a set of letters: those of its kind from "a" on."""
    found = re.fullmatch(r'"(\w)" <= (\S+)|(\S+) <= "(\w)"', text, re.ASCII)
    if found is None:
        return []
    end, place = found[1] or found[4], found[2] or found[3]
    first, last = "09" if end.isdigit() else "az" if end.islower() else "AZ"
    first, last = (end, last) if found[1] else (first, end)
    return letters_of(place, "".join(map(chr, range(ord(first), ord(last) + 1))), names)


def letters_of(text: str, letters: str, names: Names) -> list[Fact]:
    """That a string, a letter or a column of either holds only those. Raises ValueError."""
    facts: list[Fact] = []
    for place in names.places(text):
        value_type = names.types[place.name]
        if not value_type.kind.leaf.is_letter or place.is_length:
            break
        if len(place.indices) == len(place.subscripts):
            facts.append(Setting(place.name, "alphabet", letters))
        else:
            inner = "[j]" * (len(place.subscripts) < value_type.levels)
            facts += facts_of(f"{place}{inner} in {json.dumps(letters)}", names.types)
    else:
        if facts:
            return facts
    raise ValueError(f"{text} holds no letters")


def parse_number(text: str) -> float | None:
    with suppress(IndexError):
        constant = Names({}).expressions(text)[0]
        if isinstance(constant, Constant) and isinstance(constant.value, int | float):
            return constant.value
    return None
