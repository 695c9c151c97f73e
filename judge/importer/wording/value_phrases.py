"""Phrases that say which values are allowed: an alphabet, some words, some numbers."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from judge.importer.facts import Setting
from judge.importer.wording.formulas import letters_of
from judge.importer.wording.phrases import BE, HAS, Clause, Phrasebook, Reading
from judge.importer.wording.value_sets import read_alphabet, read_numbers, read_words
from judge.problem.expressions import Place

phrase = Phrasebook()

MOST_LISTED = 64  # numbers in a set
MOST_GAPS = 4  # in a range that is too long to list


@phrase(rf"@ {BE} (?:a )?prime(?: numbers?)?", rf"@ {HAS} (?:only )?prime numbers")
def prime(clause: Clause) -> Iterator[Reading]:
    yield [f"prime({clause.leaf(each)})" for each in clause.places]


@phrase(
    rf"@ (?:{BE} a|{HAS}(?: only)?(?: non-negative)?) powers? of (?:2|two)",
    r"@ == 2\^x,? where (?P<low>\d) <= x <= (?P<high>\d\d?)",
    r"@ == 2\^x,? where x i[sn] in the range \[(?P<low>\d), (?P<high>\d\d?)\]",
)
def power_of_two(clause: Clause) -> Iterator[Reading]:
    exponents = range(int(clause.part("low") or 0), int(clause.part("high") or 30) + 1)
    yield [f"{clause.leaf(each)} in {[1 << at for at in exponents]}" for each in clause.places]


@phrase(
    r"(?P<low>\S+) <= @ <= (?P<high>\S+),? or (?P=subject) ==? (?P<lone>\S+)",
    r"@ ==? (?P<lone>\S+),? or (?P<low>\S+) <= (?P=subject) <= (?P<high>\S+)",
)
def range_or_number(clause: Clause) -> Iterator[Reading]:
    yield from _numbers(clause, clause.found.expand(r"\g<lone> or between \g<low> and \g<high>"))


@phrase(rf"@ {BE} (?:either )?(?P<bool>true or false)", r"@\.length == 1")
def said_by_its_type(clause: Clause) -> Iterator[Reading]:
    base = "bool" if clause.part("bool") else "char"
    are_leaves = all(each == clause.leaf(each) for each in clause.places)
    if are_leaves and all(clause.type_of(each).base == base for each in clause.places):
        yield []


@phrase(rf"@ {BE} (?:an integer|integers)")
def whole(clause: Clause) -> Iterator[Reading]:
    if all(clause.type_of(each).base in ("int", "long long") for each in clause.places):
        yield []


@phrase(rf"@ (?P<verb>{HAS}|{BE}|can (?:only )?be|==?) ?(?P<allowed>.+)")
def allowed(clause: Clause) -> Iterator[Reading]:
    places, verb = clause.places, clause.part("verb")
    # `x == 0 or x == 1` repeats its subject.
    text = re.sub(rf"{re.escape(clause.found['subject'])} ==? ", "", clause.part("allowed"))
    if re.match(r"(?:may|can) (?!only|be)", verb) and "only" not in text:
        return
    if any(each.is_length or not clause.type_of(each).kind.leaf.is_letter for each in places):
        yield from _numbers(clause, text)
        return
    are_words = all(len(each.subscripts) < clause.type_of(each).levels for each in places)
    lists = [each for each in places if len(each.subscripts) < clause.type_of(each).depth]
    is_exhaustive = re.search("only|consists", verb) or "only" in text
    if lists == places and is_exhaustive and any(len(each) > 1 for each in read_words(text)):
        yield [f"{each} in {json.dumps(read_words(text))}" for each in places]
    if are_words and not re.fullmatch(HAS, verb) and not clause.subject.names_leaves:
        if words := read_words(text):
            yield [f"{each} in {json.dumps(words)}" for each in places]
        if any(len(each) > 1 for each in words):
            return
    if letters := read_alphabet(text):
        # What is said of every column is said of the whole.
        named, widths = Counter(each.name for each in places), clause.names.widths
        texts = [
            each.name if named[each.name] == widths.get(each.name) else str(each) for each in places
        ]
        yield [fact for each in texts for fact in letters_of(each, letters, clause.names)]


@phrase(rf"(?:each|every|all(?: the)?) words?(?: (?:in|of) @)? {HAS} (?P<allowed>.+)")
def letters_of_words(clause: Clause) -> Iterator[Reading]:
    """A sentence holds its words' letters, and the spaces between them."""
    are_sentences = all(str(clause.type_of(each)) == "string" for each in clause.places)
    if are_sentences and (letters := read_alphabet(clause.part("allowed"))):
        yield [Setting(each.name, "alphabet", f"{letters.strip()} ") for each in clause.places]


@phrase(rf"@ {HAS} (?:each|every) (?P<allowed>.+) exactly once(?: in (?:some|any) order)?")
def whole_alphabet(clause: Clause) -> Iterator[Reading]:
    letters = read_alphabet(clause.part("allowed"))
    for name in map(str, clause.places) if letters and len(clause.places) == 1 else ():
        rules = [f"distinct({name}[*])", f"{name}.length == {len(letters)}"]
        yield [*letters_of(name, letters, clause.names), *rules]


def _numbers(clause: Clause, text: str) -> Iterator[Reading]:
    if stretches := read_numbers(text):
        yield [rule for each in clause.places for rule in _within(clause.leaf(each), stretches)]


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
