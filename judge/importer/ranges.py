"""Reads a page's constraints into the manifest's, keeping only what its examples obey."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from judge.importer.facts import Fact, FactReader
from judge.importer.page import Page
from judge.problem.interface import Signature
from judge.problem.relations import Relation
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


def read_constraints(
    page: Page, signature: Signature, examples: Sequence[Arguments]
) -> tuple[Signature, list[str]]:
    """Return the signature with its constraints, and the lines that it does not fully express."""
    spelled = list(map(_normalised, restore_powers(page.constraints)))
    reader, unread = FactReader(signature), []
    reader.learn_names(page.prose, spelled)
    signature, _ = _tightened(signature, reader.promises(page.description), examples)
    for line, text in zip(page.constraints, spelled, strict=True):
        facts = list(reader.facts(text))
        signature, is_whole = _tightened(signature, facts, examples)
        # A line that only gives a length a name has no facts.
        if not (is_whole and (facts or "=" in text)):
            unread.append(line)
    return signature, unread


def _tightened(
    signature: Signature, facts: Iterable[Fact | None], examples: Sequence[Arguments]
) -> tuple[Signature, bool]:
    """With each fact that the examples obey, and whether that was all of them."""
    is_whole = True
    for fact in facts:
        if fact is not None and _allows(stricter := _with(signature, fact), examples):
            signature = stricter
        else:
            is_whole = False
    return signature, is_whole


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


def _with(signature: Signature, fact: Fact) -> Signature:
    if isinstance(fact, Relation):
        return replace(signature, relations=tuple(dict.fromkeys([*signature.relations, fact])))
    parameters = []
    for parameter in signature.parameters:
        if parameter.name == fact.name:
            value, known = fact.value, getattr(parameter, fact.key)
            if known is not None and fact.key.startswith(("min", "max")):
                value = (max if fact.key.startswith("min") else min)(value, known)
            parameter = replace(parameter, **{fact.key: value})
        parameters.append(parameter)
    return replace(signature, parameters=tuple(parameters))


def _allows(signature: Signature, examples: Sequence[Arguments]) -> bool:
    try:
        return all(signature.check(example) for example in examples)
    except ValueError:
        return False
