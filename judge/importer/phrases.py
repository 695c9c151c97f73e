"""Reads a constraint that is put in words, such as "all the values of nums are unique"."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations, pairwise

from judge.generate.spans import LONGEST
from judge.importer.facts import Fact, Setting, facts_of
from judge.importer.formulas import letters_of, parse_number
from judge.importer.graphs import Graphs
from judge.importer.names import Names
from judge.importer.subjects import Subject, each_leaf, gathered, innermost_list, read_subject
from judge.importer.value_sets import PRINTABLE, read_alphabet, read_numbers, read_words
from judge.problem.expressions import EVERY, Index, Place
from judge.problem.tree_shapes import has_depth

Reading = list[str | Fact]
"""Facts, and the texts of relations."""

MOST_GAPS = 4  # in a range of numbers; with more, the numbers are listed
MOST_LISTED = 64

_BE = r"(?:is|are|will be|must be|will always be|is always|are all)"
_HAS = (
    r"(?:(?:only |each )?(?:consists?|(?:is |are )?(?:composed|made up|comprised))"
    r" (?:only |solely |entirely )?of"
    r"|(?:will |can |may )?(?:only )?(?:contains?|has|have|includes?|consists?))"
)
_HAS_NO = (
    r"(?:(?:does|do|will) not (?:contain|have)|(?:contains?|has|have) no|cannot have|without)"
    r"(?: any)?"
)
_THINGS = (
    r"(?: [\w-]+){0,2}? ?(?:values?|integers|elements|strings|words|numbers|letters|characters"
    r"|digits|coordinates|ids)?"
)
_DISTINCT = r"(?:pairwise |all )?(?:unique|distinct|different)"
_ORDER = (
    r"(?P<strictly>strictly )?(?P<order>ascending|increasing|non-?decreasing|non-?descending"
    r"|descending|decreasing|non-?increasing)"
)
_COUNTS = {"one": 1, "a": 1, "two": 2, "three": 3, "four": 4}
_COUNT = rf"(?P<how>at least|at most|exactly|only) (?P<count>\d+|{'|'.join(_COUNTS)})"
_ITEM = (
    r"(?:character |cell with \S+ == )?(?P<item>'.'|\".\"|-?\d+)(?:'?s)?(?: characters?| cells?)?"
)
_HOW = {"at least": ">=", "at most": "<=", "exactly": "==", "only": "=="}

Handler = Callable[["Phrases", Subject, re.Match[str]], Iterator[Reading]]
_PHRASES: list[tuple[re.Pattern[str], Handler]] = []


def _phrase(*wordings: str) -> Callable[[Handler], Handler]:
    """`@` in a wording stands for its subject. A wording must match a whole clause."""

    def register(handler: Handler) -> Handler:
        for wording in wordings:
            pattern = re.compile(wording.replace("@", "(?P<subject>.+?)"), re.IGNORECASE)
            _PHRASES.append((pattern, handler))
        return handler

    return register


class Phrases:
    """A clause may have several readings, the likeliest first. The examples decide."""

    def __init__(self, names: Names, graphs: Graphs) -> None:
        self._names = names
        self._types = names.types
        self._graphs = graphs

    def readings(self, clause: str) -> Iterator[Reading]:
        for pattern, handler in _PHRASES:
            found = pattern.fullmatch(clause)
            if found and (subject := read_subject(found["subject"] or "string", self._names)):
                try:
                    yield from handler(self, subject, found)
                except ValueError:
                    continue

    def _one(self, text: str) -> Place:
        subject = read_subject(text, self._names)
        if subject is None or len(subject.places) > 1:
            raise ValueError(f"{text} is not one thing")
        return subject.places[0]

    def _leaf(self, place: Place) -> Place:
        return each_leaf(place, self._types[place.name])

    def _each_innermost(self, name: str, subject: Subject) -> Reading:
        return [
            f"{name}({innermost_list(each, self._types[each.name])})" for each in subject.places
        ]

    @_phrase(
        rf"@ {_BE} {_DISTINCT}(?: from each other)?",
        rf"@ (?:{_HAS}|will have) (?:only |an? )?{_DISTINCT}(?P<things>{_THINGS})",
        rf"@ {_HAS_NO} (?:duplicates?|repeated)(?P<things>{_THINGS})",
        r"@\[i\] != (?P=subject)\[j\]",
        r"there are no (?:duplicates?|repeated)(?: \w+ (?:in|on|among))? @",
        r"(?P<things>each character) occurs at most once in @",
        r"@ (?:occurs?|appears?) at most (?:once|one time)(?: in the input)?",
    )
    def distinct(self, subject: Subject, found: re.Match[str]) -> Iterator[Reading]:
        places, things = subject.places, found.groupdict().get("things")
        if all(not self._types[each.name].levels for each in places):
            if places[1:]:
                yield [f"{one} != {other}" for one, other in combinations(places, 2)]
        elif subject.is_tuple:
            if [str(each) for each in places] == [
                f"{places[0].name}[i][{at}]" for at in (0, 1)
            ] and places[0].name in self._graphs.lists:
                yield [self._graphs.no_repeats(places[0].name)]
            yield [f"distinct({', '.join(str(gathered(each)) for each in places)})"]
        else:
            is_inside = subject.names_leaves or things is not None
            yield [self._distinct(each, is_inside, found[0]) for each in places]
            if all(not each.subscripts for each in places):
                yield [f"distinct({each}[*])" for each in places]
            elif not is_inside:
                yield [self._distinct(each, True, found[0]) for each in places]

    def _distinct(self, place: Place, is_inside: bool, clause: str) -> str:
        value_type, depth = self._types[place.name], len(place.subscripts)
        is_word = value_type.base == "string" and depth == value_type.depth > 0
        if is_word and not re.search("letter|character|digit", clause):
            is_inside = False
        if depth == value_type.levels or (depth and not is_inside):
            return f"distinct({gathered(place)})"
        if depth:
            return f"distinct({place}[*])"
        if place.name in self._graphs.lists and self._names.widths.get(place.name, 2) == 2:
            return self._graphs.no_repeats(place.name)
        is_grid = value_type.depth == 2 and place.name not in self._names.widths
        return f"distinct({place}[*]{'[*]' * (is_grid and is_inside)})"

    @_phrase(
        (
            rf"@ {_BE} (?:already |lexicographically )?sorted(?: in(?: an?)? {_ORDER} order)?"
            r"(?: (?:by|of) (?P<key>\w+))?"
        ),
        (
            rf"@ (?:{_BE}|forms?) (?:in )?(?:an? )?{_ORDER}(?: order| array| sequence)?"
            r"(?: (?:by|of) (?P<key>\w+))?"
        ),
    )
    def ordered(self, subject: Subject, found: re.Match[str]) -> Iterator[Reading]:
        places = subject.places
        if key := found["key"]:
            places = self._names.places(key) or self._names.places(f"{key}i")
        if not places:
            return
        is_falling = re.fullmatch("descending|decreasing|non-?increasing", found["order"] or "")
        properties = ["descending" if is_falling else "ascending"] + ["distinct"] * bool(
            found["strictly"]
        )
        lists = []
        for place in places:
            value_type = self._types[place.name]
            if (subject.names_rows or subject.names_columns) and not place.subscripts:
                lists += [innermost_list(place, value_type)] * subject.names_rows
                lists += [Place(place.name, (EVERY, Index("j")))] * subject.names_columns
            elif len(place.subscripts) >= max(value_type.depth, 1):
                lists.append(gathered(place))
            else:
                lists.append(Place(place.name, (*place.subscripts, EVERY)))
        yield [f"{name}({each})" for each in lists for name in properties]

    @_phrase(
        rf"@ {_BE} (?:an? )?(?:ascending array that is possibly |sorted and )?rotated"
        r"(?: at some pivot| between 1 and n times)?"
    )
    def rotated(self, subject: Subject, _: re.Match[str]) -> Iterator[Reading]:
        yield self._each_innermost("rotated", subject)

    @_phrase(rf"@ {_BE} a (?:valid )?(?:binary search tree|bst)")
    def search_tree(self, subject: Subject, _: re.Match[str]) -> Iterator[Reading]:
        if all(self._types[each.name].is_tree for each in subject.places):
            yield [
                Setting(each.name, key, True)
                for each in subject.places
                for key in ("sorted", "distinct")
            ]

    @_phrase(
        rf"@ {_BE} (?:an? )?(?P<name>palindrom|mountain)(?:e|ic)?(?: array| string)?",
        rf"@ {_BE} (?:an? )?(?P<name>balanced|valid) parenthes[ei]s (?:string|sequence)",
    )
    def shaped(self, subject: Subject, found: re.Match[str]) -> Iterator[Reading]:
        name = {"palindrom": "palindrome", "valid": "balanced"}.get(found["name"], found["name"])
        yield self._each_innermost(name, subject)

    @_phrase(rf"@ {_BE} (?:a )?(?P<shape>complete|perfect)(?: binary tree)?")
    def tree_shape(self, subject: Subject, found: re.Match[str]) -> Iterator[Reading]:
        if all(self._types[each.name].is_tree for each in subject.places):
            yield [Setting(each.name, "shape", found["shape"].lower()) for each in subject.places]

    @_phrase(
        (
            r"the (?:depth|height) of @ (?:is less than or equal to|is at most"
            r"|(?:will|does) not exceed) (?P<most>\S+)"
        ),
        rf"the (?:depth|height) of @ {_BE} in the range \[[01], (?P<most>\S+)\]",
    )
    def depth(self, subject: Subject, found: re.Match[str]) -> Iterator[Reading]:
        most = parse_number(found["most"])
        are_trees = all(has_depth(self._types[each.name]) for each in subject.places)
        if are_trees and isinstance(most, int) and 0 < most <= LONGEST:
            yield [Setting(each.name, "max_depth", most) for each in subject.places]

    @_phrase(rf"@ {_BE} (?:pairwise )?(?:non-?overlapping|disjoint)")
    def disjoint(self, subject: Subject, _: re.Match[str]) -> Iterator[Reading]:
        yield [f"disjoint({each.name}[*][0], {each.name}[*][1])" for each in subject.places]

    @_phrase(r"(?:all )?(?:the )?parentheses (?:in @ )?are balanced")
    def parentheses(self, subject: Subject, _: re.Match[str]) -> Iterator[Reading]:
        yield self._each_innermost("balanced", subject)

    @_phrase(rf"@ {_HAS_NO} (?P<banned>.+?)(?: as one of its digits)?")
    def without(self, subject: Subject, found: re.Match[str]) -> Iterator[Reading]:
        if banned := read_alphabet(found["banned"]):
            yield [f"{self._leaf(each)} not in {json.dumps(banned)}" for each in subject.places]

    @_phrase(rf"@ {_BE} (?:a )?prime(?: numbers?)?")
    def prime(self, subject: Subject, _: re.Match[str]) -> Iterator[Reading]:
        yield [f"prime({self._leaf(each)})" for each in subject.places]

    @_phrase(
        rf"@ (?:{_BE} a|{_HAS} (?:only )?(?:non-negative )?) ?powers? of (?:2|two)",
        r"@ == 2\^[a-z]",
    )
    def power_of_two(self, subject: Subject, _: re.Match[str]) -> Iterator[Reading]:
        powers = [1 << power for power in range(31)]
        yield [
            f"{each if each.is_length else self._leaf(each)} in {powers}" for each in subject.places
        ]

    @_phrase(
        rf"(?:the number represented by )?@ (?:represents? a number that )?{_HAS_NO} leading"
        r" zero(?:e?s)?"
        r"(?:,? except(?: for)?(?: the)?(?: number)? (?:zero|0|\"0\")(?: itself)?)?"
    )
    def numeral(self, subject: Subject, _: re.Match[str]) -> Iterator[Reading]:
        yield self._each_innermost("numeral", subject)

    @_phrase(
        rf"@ {_HAS_NO} (?:leading (?:or|and) trailing spaces|two consecutive spaces)",
        r"@ does not (?:begin|start) or end with a space",
        (
            rf"(?:all )?(?:the )?(?:words|tokens) (?:in|of) @ {_BE} separated by"
            r" (?:a single space|single spaces|one space)"
        ),
        (
            r"@ consists of words separated by a single"
            r" space(?: without any leading or trailing spaces)?"
        ),
        r"there (?:are no leading or trailing spaces|is at least one word) in @",
        r"there will be at least one word in @",
        r"@ contains at least one word",
    )
    def spaced(self, subject: Subject, found: re.Match[str]) -> Iterator[Reading]:
        if "at least" in found[0]:
            yield [f'count({each}[*], " ") < {each}.length' for each in subject.places]
        else:
            yield self._each_innermost("spaced", subject)

    @_phrase(
        (
            rf"@ {_BE} (?:both )?(?:an? )?(?P<name>permutation|anagram|subsequence)s?"
            r"(?: of (?P<other>.+))?"
        ),
        r"@ appears as a (?P<name>subsequence) in (?P<other>.+)",
    )
    def rearranged(self, subject: Subject, found: re.Match[str]) -> Iterator[Reading]:
        name, other = found["name"].replace("anagram", "permutation"), found["other"] or ""
        if other == "each other":
            yield [f"{name}({one}[*], {two}[*])" for one, two in pairwise(subject.places)]
        elif whole := self._names.places(other):
            yield [f"{name}({each}[*], {whole[0]}[*])" for each in subject.places]
        elif name == "permutation" and re.fullmatch(
            r"(?:\b(?:the|all|first|positive|integers|numbers|from|to|in|range|[01-3n])\b|\W)*",
            other,
        ):
            for first in (0, 1):
                yield [text for each in subject.places for text in permutation(each.name, first)]

    @_phrase(
        (
            rf"@ (?:{_BE}|exists?|occurs?|appears?|equals(?: to)?)(?: at least once| also"
            r"| present)?(?: an? (?:element|integer|value|word|string))? (?:in|of|from)"
            r" (?P<other>.+)"
        ),
        r"@ also appears in (?P<other>.+)",
        r"@ (?P<no>does not (?:exist|occur|appear)|is not(?: present)?) in (?P<other>.+)",
        r"(?:there exists? )?(?:a|some) node with a value of @ exists in (?P<other>.+)",
    )
    def among(self, subject: Subject, found: re.Match[str]) -> Iterator[Reading]:
        whole = self._one(found["other"].replace("original ", ""))
        operator = "not in" if found.groupdict().get("no") else "in"
        if not whole.subscripts:
            yield [f"{each} {operator} {whole}[*]" for each in subject.places]

    @_phrase(
        rf"@ (?:contains?|has|have) {_COUNT} {_ITEM}",
        rf"there (?:{_BE}|exists?) {_COUNT} {_ITEM} in @",
    )
    def counted(self, subject: Subject, found: re.Match[str]) -> Iterator[Reading]:
        count, item = _COUNTS.get(found["count"], found["count"]), found["item"]
        leaves = [gathered(self._leaf(each)) for each in subject.places]
        limit = f"{_HOW[found['how'].lower()]} {count}"
        if not any(each.subscripts for each in subject.places):
            for written in (json.dumps(item.strip("'\"") or item[1]), item):
                yield [f"count({each}, {written}) {limit}" for each in leaves]

    @_phrase(r"@ (?:contains?|has|have) at least (?P<count>two|2) (?:different|distinct) \w+")
    def varied(self, subject: Subject, _: re.Match[str]) -> Iterator[Reading]:
        yield [f"unique({each}[*]) >= 2" for each in subject.places]

    @_phrase(r"@ (?:are of|have) (?:the same|equal) length", r"@ are equal")
    def equally_long(self, subject: Subject, found: re.Match[str]) -> Iterator[Reading]:
        places = subject.places
        if found[0].endswith("length") or all(each.is_length for each in places):
            pairs = [f"{one.name}.length == {two.name}.length" for one, two in pairwise(places)]
            yield [*pairs] or [f"{places[0].name}[i].length == {places[0].name}[0].length"]

    @_phrase(
        rf"@ (?:may |can )?(?:{_HAS}|{_BE})"
        r" (?:of )?(?:any |all )?(?:possible |valid )?"
        r"(?:characters? out of (?:all )?(?:the )?256 (?:valid )?)?ascii characters?"
    )
    def any_character(self, subject: Subject, _: re.Match[str]) -> Iterator[Reading]:
        if all(self._types[each.name].kind.leaf.is_letter for each in subject.places):
            yield [Setting(each.name, "draw_from", PRINTABLE) for each in subject.places]

    @_phrase(
        r"(?P<low>\S+) <= @ <= (?P<high>\S+) or (?P=subject) ==? (?P<lone>\S+)",
        r"@ ==? (?P<lone>\S+) or (?P<low>\S+) <= (?P=subject) <= (?P<high>\S+)",
    )
    def range_or_number(self, subject: Subject, found: re.Match[str]) -> Iterator[Reading]:
        if stretches := read_numbers(found.expand(r"\g<lone> or between \g<low> and \g<high>")):
            yield [rule for each in subject.places for rule in _within(each, stretches)]

    @_phrase(rf"@ (?P<verb>{_HAS}|{_BE}|can be|==) ?(?P<allowed>.+)")
    def allowed(self, subject: Subject, found: re.Match[str]) -> Iterator[Reading]:
        places, text = subject.places, found["allowed"]
        if re.match(r"(?:may|can) (?!only|be)", found["verb"]) and "only" not in text:
            return
        if (
            not all(
                self._types[each.name].kind.leaf.is_letter for each in places if not each.is_length
            )
            or places[0].is_length
        ):
            if stretches := read_numbers(text):
                yield [
                    rule
                    for each in places
                    for rule in _within(each if each.is_length else self._leaf(each), stretches)
                ]
            return
        are_words = all(len(each.subscripts) < self._types[each.name].levels for each in places)
        if are_words and not re.fullmatch(_HAS, found["verb"]) and not subject.names_leaves:
            if words := read_words(text):
                yield [f"{each} in {json.dumps(words)}" for each in places]
            if any(len(each) > 1 for each in words):
                return
        if letters := read_alphabet(text):
            # What is said of every column is said of the whole.
            named = Counter(each.name for each in places)
            places = [
                Place(each.name) if named[each.name] == self._names.widths.get(each.name) else each
                for each in places
            ]
            yield [fact for each in places for fact in letters_of(str(each), letters, self._names)]


def permutation(name: str, first: int) -> list[str]:
    """Of the numbers from `first` on."""
    return [
        f"distinct({name}[*])",
        f"{name}[i] >= {first}",
        f"{name}[i] <= {name}.length - {1 - first}",
    ]


def _within(place: Place, stretches: list[tuple[int, int]]) -> Iterator[str]:
    low, high = stretches[0][0], max(last for _, last in stretches)
    gaps = [range(before[1] + 1, after[0]) for before, after in pairwise(stretches)]
    yield from (f"{place} >= {low}", f"{place} <= {high}")
    if sum(last - first + 1 for first, last in stretches) <= MOST_LISTED:
        listed = [each for first, last in stretches for each in range(first, last + 1)]
        yield from [f"{place} in {listed}"] if any(gaps) else ()
    elif sum(gap.stop - gap.start for gap in gaps) <= MOST_GAPS:
        yield from (f"{place} != {each}" for gap in gaps for each in gap)
    else:
        raise ValueError("the numbers are too many to list")


def as_facts(reading: Reading, names: Names) -> list[Fact]:
    """Raises ValueError if one of its texts is no relation."""
    facts: list[Fact] = []
    for each in reading:
        if isinstance(each, str):
            facts += (
                fact for text in names.spelled_out(each) for fact in facts_of(text, names.types)
            )
        else:
            facts.append(each)
    return facts
