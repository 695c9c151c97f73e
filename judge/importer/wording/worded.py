"""Puts a comparison that is worded, such as "k is at most the length of s", as a formula."""

import json
import re

from judge.importer.wording.names import Names
from judge.importer.wording.spelling import Rewrites, rewritten

REMAINDER = " REMAINDER "  # between some terms and what each is divided by
NEXT = "NEXT "  # before a column's name, for its value in the next row

_BE = r"(?:is|are|will be|must be|lies?|will have|has|represents?)(?: always)?"
_NOUN = r"(?: an? (?:integer|number|value)| integers| values)?"
_LIST = r"(?:the )?(?:(?:array|string|grid|matrix) (?!is |are |will |does ))?(\w+)"
_SUM = r"(?:the )?(?:total )?sum of (?:all )?(?:the )?"
_SOME = (
    r"^there (?:is|exists) (?:at least one|an?) (?:index|element) i (?:such that|where) (\w+)\[i\]"
)

_NODES: Rewrites = {
    r"^each node(?: in the [\w ]+)? has (?=-?\d.*<)| for each node in the [\w ]+$": "",
    r"^each (?:tree|node) (?=is (?:in|between))": "Node.val ",
    (
        r"^(?:each|both of the given|the) (?:tree|node)s? (?=(?:will have|has) (?:a )?values? )"
    ): "Node.val ",
    r"^each node's value|^(?:the )?values? of (?:each|the) nodes?(?: in the \w+)?": "Node.val",
    r"\b(?:Tree|List)Node\.val\b": "Node.val",
    r"^(?:the|each) (?:given )?(?:linked )?(?:list|tree) (?:will )?(?:contains?|has|have)"
    r" ((?:between|at most|at least) .*) nodes$": r"number of nodes is \1",
}
_QUANTITIES: Rewrites = {
    rf"{_SOME} (>=?) ": r"max(\1[*]) \2 ",
    rf"{_SOME} (<=?) ": r"min(\1[*]) \2 ",
    rf"{_SOME} == (\S+)$": r"count(\1[*], \2) >= 1",
    rf"(?:{_SUM}lengths?|(?:the )?total length)(?: of| over)?(?: all| the| strings| words| in)*"
    r" (\w+)(?:\[i\])?(?: in \w+)?": r"sum(\1[*].length)",
    rf"(?:the )?(?:total )?number of characters in {_LIST}(?= <| is | does | will )": (
        r"characters(\1)"
    ),
    rf"{_SUM}Node\.val\b": "sum(Node.val)",
    rf"{_SUM}(\w+)\[[ij]\]\.length(?: over all i)?": r"sum(\1[*].length)",
    rf"{_SUM}(?:elements|values|integers) (?:in|of) (\w+) and (\w+)": r"sum(\1) + sum(\2)",
    rf"{_SUM}(?:(?:elements|values|integers) (?:in|of) )?{_LIST}(?:\[i\])?": r"sum(\1)",
    r"(?:the )?number of (?:unique|distinct) (?:(?:elements|values|integers) (?:in|of) )?"
    rf"{_LIST}(?:\[i\])?": r"unique(\1)",
    rf"(?:the )?number of (?:words|tokens) in {_LIST}": r'count(\1[*], " ") + 1',
    rf"(?:the )?number of (\d+)'?s in {_LIST}": r"count(\2[*], \1)",
    rf"(?:the )?(?:maximum|largest) (?:element|value) (?:in|of) {_LIST}(?:\[i\])?": r"max(\1)",
    rf"(?:the )?(?:length|size) of {_LIST}": r"\1.length",
    r"(?:the )?(?:value|number|integer) represented by (\w+)|\bint\((\S+)\)": r"number(\1\2)",
    r"\b(sum|unique|max|min)\((\w+)(?:\[[ij]\])?\)": r"\1(\2[*])",
    r"\bsum\((\w+)\[[ij]\]\.length\)": r"sum(\1[*].length)",
    r"(?<=<= )floor\(": "(",
    r"\|([\w\[\] +-]+)\|": r"abs(\1)",
    r"(?<![\w^.])(\d+)([a-z])\b": r"\1 * \2",
    r"\b(\w+)i( ?(?:<|<=|!=) ?)\1i ?\+ ?1\b": rf"\1i\2{NEXT}\1i",
    r"^(\w+)i( <=? )\1j$": rf"\1i\2{NEXT}\1i",
    r"\b(\w+)i ?- ?1( ?(?:<|<=|!=) ?)\1i\b": rf"\1i\2{NEXT}\1i",
}
_COMPARATORS: Rewrites = {
    r"^(\S+) and (\S+) (?=are |represent )(?!.*(?:even|odd|equal)$)": r"\1, \2 ",
    rf"^(.+?) {_BE}{_NOUN} (?:in|within|between|the(?= range))(?: the)?(?: range)?(?: of)?"
    r" \[(.+?)(?:,| -) ?(.+)\]$": r"\2 <= \1 <= \3",
    rf"^(.+?) {_BE}{_NOUN} (?:between|from) (.+?) (?:and|to) (.+)$": r"\2 <= \1 <= \3",
    rf" (?:{_BE} )?(?:(?:less|smaller) than or equal(?: to)?|at most|no (?:more|greater) than) "
    r"| (?:does|do|will) not exceed ": " <= ",
    rf" (?:{_BE} )?(?:(?:greater|larger) than or equal(?: to)?|at least) ": " >= ",
    rf" {_BE} (?:strictly )?(?:less|smaller) than ": " < ",
    rf" {_BE} (?:strictly )?(?:greater|larger) than ": " > ",
    r" (?:is not|will not be) equal to | is not (?=['\"\d-])": " != ",
    r"^(\S+) and (\S+) are not equal$": r"\1 != \2",
    r" is (?:a )?positive(?: integer)?$": " > 0",
    r" is equal to (?:the character )?| equals (?:to )?| is (?=\w+$)": " == ",
    r"^(\w+) has an? (even|odd) length$": r"\1.length is \2",
    r"^(?:both )?(\S+) and (\S+) are (?:both )?(?=even|odd)": r"\1, \2 is ",
    r"(?: is| are| ==)(?: an)? even(?: integers?| numbers?)?$": f"{REMAINDER}2 == 0",
    r"(?: is| are| ==)(?: an)? odd(?: integers?| numbers?)?$": f"{REMAINDER}2 == 1",
    r" is (?:divisible by|a multiple of) (\S+)$": rf"{REMAINDER}\1 == 0",
    r"^(\S+) divides (\S+)$": rf"\2{REMAINDER}\1 == 0",
    # A bound on the greatest item is one on each, which is easier to draw.
    r"\bmax\((\w+)\[\*\]\)(?= ?<)|(?<=>= )max\((\w+)\[\*\]\)$": r"\1\2[i]",
}
_FOR = r",? (?:for|where|if) (?:all |any |every |each )?(?:valid )?(?:index |node )?"
_IN_RANGE = r"i (?:lies |is )?in (?:the )?(?:range )?"
_FROM_SECOND = re.compile(
    rf"{_FOR}(?:i (?:!= 0|> 0|>= 1)|(?:1 <=|0 <) i <=? [^<]+|{_IN_RANGE}\[1, [^\]]+\])$"
)
_FOR_ALL = re.compile(
    rf"{_FOR}(?:i|i != j|\w+\[[ij]\]|0 <= [ij] <=? [^<]+|[01] <= i < j <=? [^<]+"
    rf"|{_IN_RANGE}\[0, [^\]]+\])$"
)
_NODE_COUNT = re.compile(
    r"(?:the )?(?:total )?number of (?:the )?nodes"
    r"(?: (?:in|of) (?:the |each |both )?(?P<where>[\w -]+?))?(?= is | will | are | does | <|$)",
    re.IGNORECASE,
)


def as_formula(clause: str, names: Names) -> str:
    """The clause with symbols for its words. An unknown word stays, and spoils the formula."""
    text = re.sub(r"'(\\?.)'", lambda quoted: json.dumps(quoted[1][-1]), clause)
    text = rewritten(text, _NODES)
    text = _NODE_COUNT.sub(lambda found: _node_counts(found["where"] or "", names), text)
    text, skips_first = _FROM_SECOND.subn("", text)
    text = rewritten(rewritten(_FOR_ALL.sub("", text), _QUANTITIES), _COMPARATORS)
    text = re.sub(r"(?<=count\()(\w+)\[\*\]", lambda found: _all_leaves(found[1], names), text)
    text = re.sub(r"\bcharacters\((\w+)\)", lambda found: _characters(found[1], names), text)
    if len(names.nodes) == 1:
        text = text.replace("sum(Node.val)", f"sum({names.nodes[0]}[*])")
    if skips_first and NEXT not in text and not re.search(r"i ?[-+] ?1\]", text):
        text = re.sub(r"\bi\b", "(i + 1)", text)
    return text


def _all_leaves(name: str, names: Names) -> str:
    """`nums[*]` for a list, and `grid[*][*]` for a grid."""
    name = names.spelled_out(name)[0]
    return name + "[*]" * max(names.types[name].depth if name in names.types else 1, 1)


def _characters(name: str, names: Names) -> str:
    """How many letters a string holds, or a list of strings."""
    is_list = name in names.types and names.types[name].depth
    return f"sum({name}[*].length)" if is_list else f"{name}.length"


def _node_counts(where: str, names: Names) -> str:
    """The lengths of the lists or trees that the words after "in" can mean."""
    single = [name for name in names.nodes if not names.types[name].depth]
    named = [name for name in single if name in where.split()]
    is_tree, is_list = "tree" in where, "list" in where
    alike = [name for name in single if is_tree != is_list and names.types[name].is_tree == is_tree]
    inner = [f"{name}[i]" for name in names.nodes if name not in single]
    return ", ".join(f"{each}.length" for each in named or alike or single or inner) or "?"
