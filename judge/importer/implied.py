"""What holds of every input by its types and links alone, whether or not the page says so."""

import re
from collections.abc import Iterator

from judge.importer.facts import Fact, Setting
from judge.importer.page import Page
from judge.importer.tighten import all_rules, named_parameters
from judge.problem.interface import Codec, Interface, Signature
from judge.problem.relations import Property
from judge.problem.shapes.links import Pick

_SEARCH_TREE = re.compile(r"binary search tree|\bBST\b|二叉搜索树", re.IGNORECASE)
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


def implied_facts(page: Page, interface: Interface) -> Iterator[Fact]:
    """Nodes picked by value have distinct values, and a codec may count on a search tree."""
    for link in interface.links if isinstance(interface, Signature) else ():
        if isinstance(link, Pick):
            yield Setting(link.operands[0], "distinct", True)
    if isinstance(interface, Codec) and _SEARCH_TREE.search(page.prose):
        (original,) = interface.parameters
        if original.type.is_tree:
            yield from (Setting(original.name, key, True) for key in ("sorted", "distinct"))


def is_implied(line: str, interface: Interface) -> bool:
    """Whether every input obeys the line anyway, by its type or by what other lines have said."""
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
