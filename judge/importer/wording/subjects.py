"""Which parts of the input a sentence's subject, such as "all the values of grid", speaks of."""

import re
from typing import NamedTuple

from judge.importer.wording.names import Names
from judge.problem.expressions import EVERY, Index, Place
from judge.values.types import ValueType

MOST_OTHER_WORDS = 2

_TOKEN = re.compile(r"[\w.'-]+(?:\[[\w +-]*\])*(?:\.length)?|\S", re.ASCII)
_NEUTRAL = re.compile(
    r"all|the|each|every|both|of|[io]n|and|given|input|initial|original|an?|two|these|[,()\[\]]"
)
_LEAVES = r"(?:value|element|integer|number|digit|entr(?:y|ie)|cell|character|letter|id)s?"
_NODES = r"trees?|n-ary|bst|binary|linked|nodes?|node's"
_TEXTS = r"(?:string|word|character|letter)s?"
_TABLES = (
    r"matrix|grid|board|(?:row|column|cell|pair|tuple|point|coordinate|position|interval|segment"
    r"|edge)s?"
)
_LISTS = rf"arrays?|lists?|set|{_LEAVES}"
_NOUN = re.compile("|".join((_NODES, _TEXTS, _TABLES, _LISTS)))
# Any other word may be a page's name for its things, as in "all the arrival times". These are not.
_NARROWS = re.compile(
    r"adjacent|consecutive|odd|even|first|last|other|some|any|no|not|non-.*|half|most|least|at"
    r"|one|only"
    r"|(?:sum|length|size|count|product|ind(?:ex|ice)|prefix|suffix|sub\w+|answer|result|output"
    r"|call)e?s?"
    r"|positive|negative|leaf|root|left|right|total|max\w*|min\w*|combined|together|except|with"
    r"|for|if"
    r"|to|from|or|that|is|are|has|have|there|it|they|start|end|\w+ed|.*\W.*|\d+|.",
)


class Subject(NamedTuple):
    places: list[Place]
    is_tuple: bool  # its places count together, as in "the pairs (xi, yi)"
    names_leaves: bool  # it speaks of the values inside its places
    names_rows: bool
    names_columns: bool


def read_subject(text: str, names: Names) -> Subject | None:
    """What the text speaks of. None if a word may narrow that to a part without a name."""
    places, nouns = _split(text, names)
    is_tuple = bool(re.search(r"[(\[]\w+(?:\[\w\])*,", text))
    others = [each for each in nouns if not _NOUN.fullmatch(each)]
    # Other words are safe beside a column, or a tuple of them. In a list they may be one column.
    is_exact = all(len(each.subscripts) >= names.types[each.name].levels for each in places)
    if others and not is_tuple:
        if len(others) > MOST_OTHER_WORDS or any(map(_NARROWS.fullmatch, others)):
            return None
        if not (places and is_exact):
            places = _the_flat_list(places, names)
    elif not places:
        places = _by_kind(text, nouns, names)
    # In "the pairs (ai, bi) of edges", the list only says where the columns are.
    inner = {place.name for place in places if place.subscripts}
    places = [each for each in dict.fromkeys(places) if each.subscripts or each.name not in inner]
    names_leaves = any(re.fullmatch(_LEAVES, each) for each in nouns)
    subject = Subject(
        places,
        is_tuple,
        names_leaves or bool(re.search(r"strings (?:of|in) \w+\[", text)),
        names_rows=bool({"row", "rows"} & set(nouns)),
        names_columns=bool({"column", "columns"} & set(nouns)),
    )
    return subject if places else None


def _split(text: str, names: Names) -> tuple[list[Place], list[str]]:
    """The places that the text names, and its other words but for the neutral ones."""
    places: list[Place] = []
    nouns = []
    tokens = _TOKEN.findall(text)
    for at, token in enumerate(tokens):
        is_article = token == "a" and tokens[at + 1 : at + 2] not in ([], [","], ["and"])
        if not is_article and (found := names.places(token) or _in_other_number(token, names)):
            places += found
        elif not _NEUTRAL.fullmatch(token.lower()):
            nouns.append(token.lower())
    # In "the start of each interval", a word names a column of the list that is spoken of.
    for noun in [each for each in nouns if len(each) > 1 and not _NOUN.fullmatch(each)]:
        columns = names.places(f"{noun.removesuffix('s')}i") or names.places(f"{noun}i")
        if columns and all(each.name == columns[0].name for each in places):
            places += columns
            nouns.remove(noun)
    return places, nouns


def _in_other_number(word: str, names: Names) -> list[Place]:
    """A page says "all the scores" of a list called `score`, and "each tile" of `tiles`."""
    spellings = (word.removesuffix("s"), f"{word}s") if len(word) > 2 else ()
    return [Place(each) for each in spellings if each in names.types and names.types[each].depth]


def _the_flat_list(named: list[Place], names: Names) -> list[Place]:
    """A list of plain values has no parts that another word could pick out."""
    lists = named or [Place(name) for name, kind in names.types.items() if kind.levels]
    is_flat = all(
        names.types[each.name].levels == names.types[each.name].depth == 1 for each in lists
    )
    return lists if is_flat and (named or len(lists) == 1) else []


def _by_kind(text: str, nouns: list[str], names: Names) -> list[Place]:
    """The parameters that a noun such as "the tree" or "both strings" can mean."""
    types = names.types
    kinds = {
        _NODES: names.nodes,
        _TEXTS: [name for name in types if types[name].kind.leaf.is_letter],
        _TABLES: [name for name in types if types[name].levels > 1],
        _LISTS: [name for name in types if types[name].levels],
    }
    meant = next(
        (kinds[words] for words in kinds if any(re.fullmatch(words, each) for each in nouns)), []
    )
    is_plural = re.search(r"\b(?:both|each|strings|arrays|lists|trees|two)\b", text, re.IGNORECASE)
    is_clear = len(meant) == 1 or is_plural or set(meant) <= set(names.nodes)
    return list(map(Place, meant)) if is_clear else []


def gathered(place: Place) -> Place:
    """The list of all of a place's items: `points[*][0]` for `points[i][0]`."""
    subscripts = tuple(EVERY if isinstance(each, Index) else each for each in place.subscripts)
    return Place(place.name, subscripts)


def each_leaf(place: Place, value_type: ValueType) -> Place:
    """The place of each leaf: `grid[i][j]` for `grid`."""
    free = [Index(name) for name in "ijk" if name not in place.indices]
    missing = value_type.levels - len(place.subscripts)
    return Place(place.name, (*place.subscripts, *free[:missing]))
