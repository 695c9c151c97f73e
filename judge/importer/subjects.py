"""Which parts of the input a sentence's subject, such as "all the values of grid", speaks of."""

import re
from collections.abc import Callable
from typing import NamedTuple

from judge.importer.names import Names
from judge.problem.expressions import EVERY, Index, Place
from judge.values.types import ValueType

_TOKEN = re.compile(r"[\w.'-]+(?:\[[\w +-]*\])*(?:\.length)?|\S", re.ASCII)
_NEUTRAL = re.compile(r"all|the|each|every|both|of|[io]n|and|given|input|an?|two|these|[,()\[\]]")
# Nouns for what a list holds, and for the list.
_LEAVES = re.compile(
    r"(?:value|element|integer|number|digit|entr(?:y|ie)|cell|character|letter|id)s?"
)
_KINDS: dict[str, Callable[[ValueType], bool]] = {
    r"trees?|n-ary|bst|binary|linked|nodes?|node's": lambda kind: bool(kind.base_kind.struct),
    r"strings?|words?|characters?|letters?": lambda kind: kind.kind.leaf.is_letter,
    (
        r"matrix|grid|board|rows?|columns?|cells?|pairs?|tuples?|points?|coordinates|positions?"
        r"|intervals?"
        r"|edges?"
    ): lambda kind: kind.levels > 1,
    r"arrays?|lists?|values?|elements?|integers?|numbers?|digits?|entr(?:y|ies)": lambda kind: (
        kind.levels > 0
    ),
}


class Subject(NamedTuple):
    places: list[Place]
    is_tuple: bool = False  # its places count together, as in "the pairs (xi, yi)"
    names_leaves: bool = False  # it speaks of the values inside its places
    names_rows: bool = False  # it speaks of each row
    names_columns: bool = False


def read_subject(text: str, names: Names) -> Subject | None:
    """None unless every word is a name, a plain noun, or neutral."""
    places: list[Place] = []
    nouns: list[str] = []
    tokens = _TOKEN.findall(text)
    for at, token in enumerate(tokens):
        is_article = token == "a" and tokens[at + 1 : at + 2] not in ([], [","], ["and"])
        if not is_article and (found := names.places(token) or _of_plural(token, names)):
            places += found
        elif not _NEUTRAL.fullmatch(token.lower()):
            nouns.append(token.lower())
    kinds = [
        fits for words, fits in _KINDS.items() if any(re.fullmatch(words, each) for each in nouns)
    ]
    is_tuple = bool(re.search(r"[(\[]\w+(?:\[\w\])*,", text))
    # Before a tuple any noun will do: "the shapes of wood (hi, wi)".
    if not is_tuple and any(not re.fullmatch("|".join(_KINDS), each) for each in nouns):
        return None
    # In "the pairs (ai, bi) of edges", the list only says where the columns are.
    inner = {place.name for place in places if place.subscripts}
    places = [place for place in places if place.subscripts or place.name not in inner]
    if not places and kinds:
        places = [Place(name) for name, kind in names.types.items() if kinds[0](kind)]
        is_plural = re.search(
            r"\b(?:both|each|strings|arrays|lists|trees|two)\b", text, re.IGNORECASE
        )
        are_nodes = all(each.name in names.nodes for each in places)
        if len(places) > 1 and not (is_plural or are_nodes):
            return None
    return (
        Subject(
            list(dict.fromkeys(places)),
            is_tuple=is_tuple,
            names_leaves=any(map(_LEAVES.fullmatch, nouns))
            or bool(re.search(r"strings (?:of|in) \w+\[", text)),
            names_rows="row" in nouns or "rows" in nouns,
            names_columns="column" in nouns or "columns" in nouns,
        )
        if places
        else None
    )


def _of_plural(word: str, names: Names) -> list[Place]:
    """A page says "all the scores" of a list called `score`."""
    is_list = word[:-1] in names.types and names.types[word[:-1]].depth
    return [Place(word[:-1])] if is_list and word.endswith("s") else []


def gathered(place: Place) -> Place:
    """`points[i][0]` as `points[*][0]`."""
    subscripts = tuple(EVERY if isinstance(each, Index) else each for each in place.subscripts)
    return Place(place.name, subscripts)


def each_leaf(place: Place, value_type: ValueType) -> Place:
    """`grid` as `grid[i][j]`."""
    free = [Index(name) for name in "ijk" if name not in place.indices]
    return Place(
        place.name, (*place.subscripts, *free[: value_type.levels - len(place.subscripts)])
    )


def innermost_list(place: Place, value_type: ValueType) -> Place:
    """`words` as `words[i][*]`, and `s` as `s[*]`."""
    return Place(place.name, (*each_leaf(place, value_type).subscripts[:-1], EVERY))
