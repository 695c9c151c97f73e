"""Reads a page's constraints into the manifest's, keeping only what its examples obey."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from judge.importer.call_rules import call_limit, with_call_rules
from judge.importer.design import words
from judge.importer.facts import SEARCH_TREE, Fact, FactReader, Setting
from judge.importer.page import Page
from judge.importer.tighten import named_parameters, with_fact
from judge.problem.interface import Codec, Design, Interface, Signature
from judge.problem.shapes.links import Pick
from judge.values.model import Arguments

_SPELLINGS = {"≤": "<=", "≥": ">=", "−": "-", "×": "*", "，": ",", ".size()": ".length", "$": ""}
_SPELLINGS |= {
    "\\leq": "<=",
    "\\le": "<=",
    "\\times": "*",
    "{": "",
    "}": "",
    ".length()": ".length",
}
_LOST_POWER = re.compile(r"(?<![\w.^])(?:(10)([3-9]|1[0-8])|(2)(31|32|63))(?![\w^])")
# What every linked input obeys anyway, and what every random graph does.
_KEPT_BY_LINKS = re.compile(
    r"(?!.*(?:tail|leaf|末尾|叶))"
    r".*(?:!=|unique|distinct|exist|valid index|intersect|is (?:a node|the value of one)"
    r"|nodes of \w+ is in the [a-z]\b|节点数目为|唯一|不相?同|存在于|有效索引|交点)",
    re.IGNORECASE,
)
_KEPT_BY_GRAPHS = re.compile(r"Node\.val|self-loops|is connected|自环|连通图")
_PROMISE = re.compile(
    r"guaranteed|(?:may|can) assume|(?:perfect|complete) binary tree"
    r"|保证|可以假[设定]|完[美全]二叉树",
    re.IGNORECASE,
)


def read_constraints(
    page: Page, interface: Interface, examples: Sequence[Arguments]
) -> tuple[Interface, list[str]]:
    """Return the interface with its constraints, and the lines that it does not fully express."""
    spelled = list(map(_normalised, restore_powers(page.constraints)))
    parameters = named_parameters(interface)
    if not isinstance(interface, Signature):
        spelled = _with_full_names(spelled, [parameter.name for parameter in parameters])
    reader, unread = FactReader(parameters), {}
    reader.learn_names(page.prose, spelled)
    implied = [*reader.promises(page.description), *_implied(page, interface)]
    interface, _ = _tightened(interface, implied, examples)
    for line, text in zip(page.constraints, spelled, strict=True):
        facts = list(reader.facts(text))
        interface, is_whole = _tightened(interface, facts, examples)
        # A line that only gives a length a name has no facts.
        if not (is_whole and (facts or "=" in text)) and not _is_implied(text, interface):
            unread[line] = text
    unread |= {sentence: sentence for sentence in _promises_in_passing(page, interface)}
    if isinstance(interface, Design):
        return _with_calls(interface, unread, examples)
    return interface, list(unread)


def _with_calls(
    design: Design, unread: dict[str, str], examples: Sequence[Arguments]
) -> tuple[Design, list[str]]:
    """With the rules for its calls that those lines give, each mapped to its plain spelling."""
    most, expressed = call_limit(design, list(unread.values()))
    if _allows(limited := replace(design, max_calls=most), examples):
        design = limited
    else:
        expressed = []
    for text in unread.values():
        readings = (each for each in with_call_rules(design, text) if each != design)
        if stricter := next((each for each in readings if _allows(each, examples)), None):
            design = stricter
            expressed.append(text)
    return design, [line for line, text in unread.items() if text not in expressed]


def _implied(page: Page, interface: Interface) -> Iterator[Fact]:
    """Nodes picked by value have distinct values, and a codec may count on a search tree."""
    for link in interface.links if isinstance(interface, Signature) else ():
        if isinstance(link, Pick):
            yield Setting(link.operands[0], "distinct", True)
    if isinstance(interface, Codec) and SEARCH_TREE.search(page.prose):
        (original,) = interface.parameters
        if original.type.is_tree:
            yield from (Setting(original.name, key, True) for key in ("sorted", "distinct"))


def _is_implied(line: str, interface: Interface) -> bool:
    if isinstance(interface, Codec):
        return interface.parameters[0].sorted and bool(SEARCH_TREE.search(line))
    if any(each.type.base == "GraphNode*" for each in interface.parameters):
        return bool(_KEPT_BY_GRAPHS.search(line))
    is_linked = isinstance(interface, Signature) and bool(interface.links)
    return is_linked and bool(_KEPT_BY_LINKS.match(line))


def _promises_in_passing(page: Page, interface: Interface) -> list[str]:
    """The pages of classes and of `Node` kinds often leave a precondition to the description."""
    if not (isinstance(interface, Design) or "Node" in interface.supplied):
        return []
    sentences = (part for line in page.description for part in re.split(r"(?<=\.) |。", line))
    return list(filter(_PROMISE.search, sentences))


def _with_full_names(lines: list[str], names: Sequence[str]) -> list[str]:
    """Constraints may say `start` of a `startTime`, or `value` of a `val`."""
    compared = {word for line in lines if "<" in line for word in words(line)} - {"length"}
    left_out = [name for name in names if name not in compared and len(name) > 1]
    for word in sorted(word for word in compared - set(names) if len(word) > 1):
        alike = [name for name in left_out if word.lower() in name.lower() or word.startswith(name)]
        if len(alike) == 1:
            lines = [re.sub(rf"(?a)(?<![\w.]){word}\b", alike[0], line) for line in lines]
    return lines


def _tightened(
    interface: Interface, facts: Iterable[Fact | None], examples: Sequence[Arguments]
) -> tuple[Interface, bool]:
    """With each fact that the examples obey, and whether that was all of them."""
    is_whole = True
    for fact in facts:
        stricter = None if fact is None else with_fact(interface, fact)
        if stricter and _allows(stricter, examples):
            interface = stricter
        else:
            is_whole = False
    return interface, is_whole


def restore_powers(lines: Sequence[str]) -> list[str]:
    """A copy from the browser flattens 10^4 to 104, and 2^31 to 231."""
    if any("^" in line for line in lines):
        return list(lines)
    return [_LOST_POWER.sub(lambda m: "^".join(filter(None, m.groups())), line) for line in lines]


def _normalised(line: str) -> str:
    for spelling, plain in _SPELLINGS.items():
        line = line.replace(spelling, plain)
    line = re.sub(r"(?<=\d),(?=\d{3}\b)", "", line)
    return " ".join(line.split()).rstrip(".。;；")


def _allows(interface: Interface, examples: Sequence[Arguments]) -> bool:
    try:
        return all(interface.check(example) for example in examples)
    except ValueError:
        return False
