"""Reads constraints that are formulas, such as `1 <= k <= min(n, 100)`, or can be put as one."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from judge.importer.facts import Fact, Setting, facts_of
from judge.importer.wording.names import COMPARATOR, Names
from judge.importer.wording.worded import NEXT, REMAINDER, as_formula
from judge.problem.expressions import Constant

MOST_TERMS = 24


def read_formula(line: str, names: Names) -> list[Fact | None]:
    """The facts that a formula gives, with a None for each part that could not be read."""
    line = as_formula(line, names)
    parts = [part.strip() for part in _split(line)]
    if len(parts) < 3 or len(parts) + line.count(",") > MOST_TERMS:
        return [None]
    if any(">" in each for each in parts[1::2]):
        if any("<" in each for each in parts[1::2]):
            return [None]
        parts = [part.replace(">", "<") if at % 2 else part for at, part in enumerate(parts)][::-1]
    return list(_chain([_terms(part) for part in parts[::2]], parts[1::2], names))


def _split(line: str) -> list[str]:
    """Split a line at the comparators outside quotes, and keep them."""
    masked = re.sub(r'"(?:[^"\\]|\\.)*"', lambda quoted: "_" * len(quoted[0]), line)
    cuts = [0, *(end for found in COMPARATOR.finditer(masked) for end in found.span()), len(line)]
    return [line[cuts[at] : cuts[at + 1]] for at in range(len(cuts) - 1)]


def _terms(part: str) -> list[str]:
    """`a, min(b, c)` is two terms. A remainder is taken of each."""
    part, _, divisor = part.partition(REMAINDER)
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
                elif "!=" not in between and _has_constant((low, high), names):
                    yield from filter(None, _compared(low, operator, high, names))


def _has_constant(terms: tuple[str, str], names: Names) -> bool:
    return any(isinstance(each, Constant) for term in terms for each in names.expressions(term))


def _compared(low: str, operator: str, high: str, names: Names) -> list[Fact | None]:
    # What bounds each next row from above bounds the first as well.
    low, high = (_term(each, operator, names) for each in (low.removeprefix(NEXT), high))
    facts: list[Fact | None] = []
    for text in names.spelled_out(f"{low} {operator} {high}"):
        try:
            facts += _letter_range(text, names) or facts_of(text, names.types)
        except ValueError:
            facts.append(None)
    return facts


def _term(text: str, operator: str, names: Names) -> str:
    """A page that calls one string less than another means the numbers that they spell."""
    if text.startswith(NEXT):
        return names.spelled_out(text.removeprefix(NEXT))[0].replace("[i]", "[i + 1]")
    for place in names.places(text) if "<" in operator else ():
        value_type = names.types[place.name]
        is_word = value_type.base == "string" and len(place.subscripts) == value_type.depth
        if is_word and not place.is_length:
            return f"number({text})"
    return text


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
    """The facts that limit a string, a letter or a column to those letters, or ValueError."""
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
