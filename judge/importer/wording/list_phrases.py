"""Phrases about a whole list: that it is distinct, sorted, a permutation, or holds something."""

import json
import re
from collections.abc import Iterator
from itertools import combinations, pairwise

from judge.importer.wording.phrases import BE, HAS, HAS_NO, Clause, Phrasebook, Reading
from judge.importer.wording.subjects import gathered, read_subject
from judge.problem.expressions import EVERY, Index, Place

phrase = Phrasebook()

_DISTINCT = r"(?:pairwise |all )?(?:unique|distinct|different)"
_THINGS = (
    r"(?P<things>(?: (?:positive|integer|node|lowercase|English)){0,2}(?: (?:values?|integers"
    r"|elements|strings|words|numbers|letters|characters|digits|coordinates|ids?))?)"
)
_ORDER = r"(?P<strictly>strictly )?(?P<order>(?:non-?)?(?:ascending|descending|[di][en]creasing))"
_KEY = r"(?: (?:by|of|according to|based on) (?:the |their )?(?P<key>[\w\[\]]+))?"
_NUMBERS = {"one": "1", "once": "1", "a": "1", "two": "2", "twice": "2", "three": "3", "four": "4"}
_COUNT = rf"(?P<how>at least|at most|exactly|only) (?P<count>\d+|{'|'.join(_NUMBERS)})"
_ITEM = r"""'.'|".\"|-?\d+"""
_ITEMS = (
    r"(?:of each )?(?:characters? |occurrences? of |cell with \S+ == )?"
    rf"(?P<items>(?:{_ITEM})(?:(?:,|,? and) (?:{_ITEM}))*)(?:'?s)?(?: characters?| cells?)?"
)
_MEMBER = r"(?:element|integer|value|number|word|string|character|letter|node|item)s?"
_HOW = {"at least": ">=", "at most": "<=", "exactly": "==", "only": "=="}
_FIRST_NUMBERS = re.compile(
    r"(?:\b(?:the|all|first|positive|integers|numbers|indices|values|from|to|in|range|between|and"
    r"|of|length|\w+\.length|[0-3n])\b|\W)*"
)


@phrase(
    rf"@ {BE} {_DISTINCT}(?: from each other)?",
    rf"@ {HAS} (?:only |a list of |an? )?{_DISTINCT}{_THINGS}",
    rf"@ {HAS_NO} (?:duplicated?s?|repeated){_THINGS}",
    r"@\[i\] != (?P=subject)\[j\](?: (?:for|if) (?:all |every )?i != j)?",
    r"there are no (?:duplicated?s?|repeated)(?: \w+ (?:in|on|among))? @",
    r"no two @ are (?:exactly )?(?:the same|equal|identical)",
    rf"@ {HAS_NO} (?:duplicated?|repeated) (?:point|pair|row)s?",
    rf"(?:there are no (?:two|2) |no two )@(?: {BE})? (?:in|on|at) the same"
    r" (?:cell|square|position|location|(?:coordinate )?point)",
    r"no(?P<things> letter| character) (?:occurs|appears) more than once in @",
    r"each(?P<things> character) (?:occurs|appears) at most once in @",
    r"@ (?:occurs?|appears?) at most (?:once|one time)(?: in the input)?",
)
def distinct(clause: Clause) -> Iterator[Reading]:
    places = clause.places
    if not any(clause.type_of(each).levels for each in places):
        if len(places) > 1:
            yield [f"{one} != {other}" for one, other in combinations(places, 2)]
    elif clause.subject.is_tuple:
        name = places[0].name
        are_both_ends = list(map(str, places)) == [f"{name}[i][0]", f"{name}[i][1]"]
        if name in clause.graphs.lists and are_both_ends:
            yield [clause.graphs.no_repeats(name)]
        yield [f"distinct({', '.join(str(gathered(each)) for each in places)})"]
    else:
        is_inside = clause.subject.names_leaves or "things" in clause.found.groupdict()
        for inside in (is_inside, not is_inside):
            yield [_distinct(clause, each, inside) for each in places]
        if not any(each.subscripts for each in places):  # pairs that are no edges after all
            yield [f"distinct({each}[*])" for each in places]


@phrase(rf"@ (?:combined|together) {BE} {_DISTINCT}")
def distinct_together(clause: Clause) -> Iterator[Reading]:
    names = [each.name for each in clause.places]
    are_flat = all(clause.type_of(each).depth == 1 for each in clause.places)
    if len(names) > 1 and are_flat and not any(each.subscripts for each in clause.places):
        apart = [f"{one}[i] not in {other}[*]" for one, other in combinations(names, 2)]
        yield [*(f"distinct({name}[*])" for name in names), *apart]


def _distinct(clause: Clause, place: Place, is_inside: bool) -> str:
    """Either the rows that the place names differ, or the values inside them do."""
    value_type, depth = clause.type_of(place), len(place.subscripts)
    if value_type.base == "string" and depth == value_type.depth > 0:
        is_inside = bool(re.search("letter|character|digit", clause.found[0]))
    if depth == value_type.levels or (depth and not is_inside):
        return f"distinct({gathered(place)})"
    if depth:
        return f"distinct({place}[*])"
    is_record = place.name in clause.names.widths
    if place.name in clause.graphs.lists and clause.names.widths.get(place.name, 2) == 2:
        return clause.graphs.no_repeats(place.name)
    is_grid = value_type.depth == 2 and not is_record
    return f"distinct({place}[*][*])" if is_grid and is_inside else f"distinct({place}[*])"


@phrase(
    rf"@ {BE} (?:already |lexicographically )?sorted(?: in(?: an?)? {_ORDER}(?: order)?)?{_KEY}",
    rf"@ (?:{BE}|forms?) (?:in |given in )?(?:an? )?{_ORDER}(?: order| array| sequence)?{_KEY}",
)
def ordered(clause: Clause) -> Iterator[Reading]:
    places, subject = clause.places, clause.subject
    if key := clause.part("key"):
        places = clause.names.places(key) or clause.names.places(f"{key}i")
    order = clause.part("order").lower()
    is_falling = order.startswith("non") != order.endswith(("descending", "decreasing"))
    promises = ["descending" if is_falling else "ascending"]
    promises += ["distinct"] if clause.part("strictly") else []
    lists = []
    for place in places:
        if (subject.names_rows or subject.names_columns) and not place.subscripts:
            lists += [clause.innermost(place)] if subject.names_rows else []
            lists += [Place(place.name, (EVERY, Index("j")))] if subject.names_columns else []
        elif clause.type_of(place).base_kind.struct:
            lists.append(clause.innermost(place))
        elif len(place.subscripts) >= max(clause.type_of(place).depth, 1):
            lists.append(gathered(place))
        else:
            lists.append(Place(place.name, (*place.subscripts, EVERY)))
    if lists:
        yield [f"{promise}({each})" for each in lists for promise in promises]


@phrase(
    rf"@ {BE} (?:an? )?(?:ascending array that is possibly |sorted and )?rotated"
    r"(?: at some pivot| between 1 and n times)?"
)
def rotated(clause: Clause) -> Iterator[Reading]:
    yield clause.of_each("rotated")


@phrase(
    r"(?:each|every) @ (?:will )?appears? (?:exactly )?(?P<times>twice|three times),?"
    r" (?:except for"
    r"|except|only) (?P<lone>one|two)(?: \w+)?"
    r"(?:,? (?:which|that|will) appears? (?:only |exactly )?once)?"
)
def repeats(clause: Clause) -> Iterator[Reading]:
    times, lone = (_NUMBERS[clause.part(each).lower().split()[0]] for each in ("times", "lone"))
    yield [f"repeats({each.name}[*], {times}, {lone})" for each in clause.places]


@phrase(
    rf"(?:each|every) {_MEMBER} (?:in|of) @ (?:appears|occurs) exactly twice",
    rf"(?:each|every) {_MEMBER} (?:appears|occurs) in @ exactly twice",
    rf"(?:each|every) {_MEMBER} (?:appears|occurs) exactly twice in @",
)
def paired(clause: Clause) -> Iterator[Reading]:
    if all(clause.type_of(each).levels == 1 for each in clause.places):
        yield [f"repeats({each.name}[*], 2, 0)" for each in clause.places]


@phrase(rf"@ {BE} (?:not |non-?)empty")
def not_empty(clause: Clause) -> Iterator[Reading]:
    yield [f"{each}.length >= 1" for each in clause.places]


@phrase(rf"each (?P<line>row|column) of @ {HAS} at least one (?P<sign>non-negative|positive) \w+")
def each_line_has_a_sign(clause: Clause) -> Iterator[Reading]:
    line = "[i][*]" if clause.part("line") == "row" else "[*][j]"
    least = int(clause.part("sign") == "positive")
    yield [f"max({each.name}{line}) >= {least}" for each in clause.places]


@phrase(rf"@ {HAS} at least one (?P<sign>non-?zero|positive|negative) \w+")
def has_a_sign(clause: Clause) -> Iterator[Reading]:
    says = {"positive": "max({0}[*]) > 0", "negative": "min({0}[*]) < 0"}
    text = says.get(clause.part("sign").lower(), "count({0}[*], 0) < {0}.length")
    yield [text.format(each) for each in clause.places]


@phrase(
    rf"no two (?:adjacent|consecutive) @ {BE} (?:equal|the same)",
    rf"(?:any two |all )?(?:adjacent|consecutive) @ {BE} (?:different|distinct)",
    rf"@ {HAS_NO} two (?:adjacent|consecutive) (?:equal|identical) {_MEMBER}",
)
def neighbours_differ(clause: Clause) -> Iterator[Reading]:
    """In a grid, a cell differs from those beside it and from those above and below."""
    types = [clause.type_of(each) for each in clause.places]
    if all(each.depth == each.levels or each.levels == 1 for each in types):
        leaves = [clause.leaf(each) for each in clause.places]
        if not any(each.is_tree for each in types) and all(each.indices for each in leaves):
            yield [
                f"{leaf} != {str(leaf).replace(f'[{index}]', f'[{index} + 1]')}"
                for leaf in leaves
                for index in sorted(leaf.indices)
            ]


@phrase(rf"@ {BE} a mountain(?: array)?")
def mountain(clause: Clause) -> Iterator[Reading]:
    yield clause.of_each("mountain")


@phrase(rf"@ {BE} (?:pairwise )?(?:non-?overlapping|disjoint)", r"no two @ (?:overlap|intersect)")
def disjoint(clause: Clause) -> Iterator[Reading]:
    yield [f"disjoint({each.name}[*][0], {each.name}[*][1])" for each in clause.places]


@phrase(
    rf"@ {BE} (?:both )?(?:an? )?(?P<how>permutation|anagram|subsequence)s?(?: of (?P<other>.+))?",
    r"@ appears as a (?P<how>subsequence) in (?P<other>.+)",
)
def rearranged(clause: Clause) -> Iterator[Reading]:
    promise, other = clause.part("how").replace("anagram", "permutation"), clause.part("other")
    if other == "each other":
        yield [f"{promise}({one}[*], {two}[*])" for one, two in pairwise(clause.places)]
    elif whole := clause.names.places(other):
        yield [f"{promise}({each}[*], {whole[0]}[*])" for each in clause.places]
    elif promise == "permutation" and _FIRST_NUMBERS.fullmatch(other):
        for first in (0, 1):
            yield [text for each in clause.places for text in _permutation(each.name, first)]


def _permutation(name: str, first: int) -> list[str]:
    below = "<=" if first else "<"
    return [f"distinct({name}[*])", f"{name}[i] >= {first}", f"{name}[i] {below} {name}.length"]


@phrase(
    rf"@ (?:{BE}|(?:also |will |must )?(?:exists?|occurs?|appears?)|equals(?: to)?)"
    rf"(?: at least once| also| present)?(?: (?:an? |one of the )?{_MEMBER})? (?:in|of|from)"
    r" (?P<list>.+)",
    r"@ (?P<no>(?:does|do|will) not (?:exist|occur|appear|be)|(?:is|are) not(?: present)?)"
    r" in (?P<list>.+)",
    r"(?:there exists? )?(?:a|some) node with (?:a |the )?value (?:of )?@ exists in (?P<list>.+)",
    r"there exists? (?:some|a) node in (?P<list>.+) where Node\.val == @",
    r"(?P<list>\w+) (?P<no>does not contain) @",
    r"@ is (?P<no>not) (?P<list>\w+e[dn])",
)
def among(clause: Clause) -> Iterator[Reading]:
    whole = read_subject(clause.part("list"), clause.names)
    if whole and len(whole.places) == 1 and not whole.places[0].subscripts:
        operator = "not in" if clause.part("no") else "in"
        yield [f"{each} {operator} {whole.places[0]}[*]" for each in clause.places]


@phrase(
    rf"@ {HAS} {_COUNT} {_ITEMS}",
    rf"there (?:{BE}|exists?) {_COUNT} {_ITEMS} in @",
    rf"there {BE} {_COUNT} cell with @\[i\]\[j\] == (?P<items>{_ITEM})",
    rf"there {BE} {_COUNT} (?P<items>{_ITEM}) (?P<subject>cell|character)s?",
    rf"{_ITEMS} (?:appears|occurs) {_COUNT} in @",
    rf"{_COUNT} of the @ {BE} (?:equal to )?(?P<items>{_ITEM})",
)
def counted(clause: Clause) -> Iterator[Reading]:
    items = re.findall(_ITEM, clause.part("items"))
    letters = [json.dumps(item if item[0] not in "'\"" else item[1]) for item in items]
    lists = [
        clause.innermost(each) if each.subscripts else gathered(clause.leaf(each))
        for each in clause.places
    ]
    for written in (letters, items):
        yield [f"count({each}, {item}) {_limit(clause)}" for each in lists for item in written]


@phrase(
    rf"@ {HAS} {_COUNT} (?:different|distinct|unique)"
    r" (?:characters|letters|values|elements|integers)",
    rf"there {BE} {_COUNT} (?:different|distinct|unique) {_MEMBER} in @",
    r"(?P<how>at least) (?P<count>two) \w+ have different @",
)
def varied(clause: Clause) -> Iterator[Reading]:
    yield [f"unique({each}[*]) {_limit(clause)}" for each in clause.places]


@phrase(rf"@ {HAS} at least one (?:repeated|duplicated?) {_MEMBER}")
def has_a_repeat(clause: Clause) -> Iterator[Reading]:
    yield [f"unique({each}[*]) < {each}.length" for each in clause.places]


def _limit(clause: Clause) -> str:
    """The end of a relation for the clause's count: `>= 2` for "at least two"."""
    count = clause.part("count").lower()
    return f"{_HOW[clause.part('how').lower()]} {_NUMBERS.get(count, count)}"


@phrase(
    r"@ (?:are (?:all )?of|(?:all )?have|has) (?:the same|equal) (?:length|size)s?", r"@ are equal"
)
def equally_long(clause: Clause) -> Iterator[Reading]:
    names = [each.name for each in clause.places]
    if not clause.found[0].endswith("equal") or all(each.is_length for each in clause.places):
        pairs = [f"{one}.length == {two}.length" for one, two in pairwise(names)]
        yield pairs or [f"{names[0]}[i].length == {names[0]}[0].length"]
