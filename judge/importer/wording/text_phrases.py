"""Phrases about the form of a string: a numeral, a sentence, a time, balanced brackets."""

import json
from collections.abc import Iterator
from string import digits

from judge.importer.facts import Setting
from judge.importer.wording.phrases import BE, HAS, HAS_NO, Clause, Phrasebook, Reading
from judge.importer.wording.value_sets import PRINTABLE, read_alphabet

phrase = Phrasebook()

_ONE_SPACE = r"separated by (?:a single space|single spaces|(?:exactly )?one space)"


@phrase(
    rf"(?:the number represented by )?@ (?:represents? a number that )?{HAS_NO} leading"
    r" (?:zero(?:e?s)?|0'?s)"
    r"(?:,? except(?: for)?(?: the)?(?: number)? (?:zero|0|\"0\")(?: itself)?)?",
    r"there are no leading zero(?:e?s)?(?: in @)?",
)
def numeral(clause: Clause) -> Iterator[Reading]:
    yield clause.of_each("numeral")


@phrase(r"@ represents a positive integer")
def positive_numeral(clause: Clause) -> Iterator[Reading]:
    if all(str(clause.type_of(each)) == "string" for each in clause.places):
        alphabets = [Setting(each.name, "alphabet", digits) for each in clause.places]
        yield [*alphabets, *(f'{each.name}[0] != "0"' for each in clause.places)]


@phrase(
    rf"@ {HAS_NO} (?:leading (?:or|and|nor) trailing|(?:two )?consecutive) spaces",
    r"@ does not (?:begin|start) or end with a space",
    rf"(?:all )?(?:the )?(?:words|tokens)(?: (?:in|of) @)? {BE} {_ONE_SPACE}",
    rf"@ consists of words {_ONE_SPACE}(?: without any leading or trailing spaces)?",
    r"there are no (?:leading or trailing|consecutive) spaces(?: in @)?",
    r"there is (?:a )?single space between (?:consecutive )?words(?: in @)?",
)
def spaced(clause: Clause) -> Iterator[Reading]:
    yield clause.of_each("spaced")


@phrase(rf"there {BE} at least (?:one|1) (?:word|token)(?: in @)?", rf"@ {HAS} at least one word")
def has_a_word(clause: Clause) -> Iterator[Reading]:
    yield [f'count({each}[*], " ") < {each}.length' for each in clause.places]


@phrase(rf"@ {BE} (?:a )?palindrom(?:e|ic)(?: string)?")
def palindrome(clause: Clause) -> Iterator[Reading]:
    yield clause.of_each("palindrome")


@phrase(
    rf"@ {BE} a (?:balanced|valid) parenthes[ei]s (?:string|sequence)",
    rf"(?:(?:the )?parentheses (?:expression|string) )?@ {BE} a VPS",
    r"(?:all )?(?:the )?parentheses (?:in @ )?are (?:balanced|properly matched)",
)
def balanced(clause: Clause) -> Iterator[Reading]:
    yield clause.of_each("balanced")


@phrase(
    rf"@ {BE} (?:(?:a )?valid times? )?(?:given )?in the form(?:at)? \"?(?P<form>hh:mm(?::ss)?)\"?",
    rf"@ {BE} (?:given )?in (?:the )?\"?(?P<form>hh:mm(?::ss)?)\"? format",
)
def clock(clause: Clause) -> Iterator[Reading]:
    words = [str(clause.innermost(each)).removesuffix("[*]") for each in clause.places]
    length = len(clause.part("form"))
    yield [*clause.of_each("clock"), *(f"{each}.length == {length}" for each in words)]


@phrase(rf"@ {HAS_NO} (?P<banned>.+)")
def without(clause: Clause) -> Iterator[Reading]:
    if banned := read_alphabet(clause.part("banned")):
        yield [f"{clause.leaf(each)} not in {json.dumps(banned)}" for each in clause.places]


@phrase(r"@ (?:always )?(?P<end>starts|begins|ends) with (?P<letters>.+)")
def begins(clause: Clause) -> Iterator[Reading]:
    if letters := read_alphabet(clause.part("letters")):
        words = [str(clause.innermost(each)).removesuffix("[*]") for each in clause.places]
        ends = [
            f"{each}[{each}.length - 1]" if clause.part("end") == "ends" else f"{each}[0]"
            for each in words
        ]
        yield [f"{each} in {json.dumps(letters)}" for each in ends]


@phrase(
    rf"@ (?:may |can )?(?:{HAS}|{BE}) (?:of )?(?:any |all )?(?:possible |valid )?"
    r"(?:characters? out of (?:all )?(?:the )?256 (?:valid )?)?ascii characters?"
)
def any_character(clause: Clause) -> Iterator[Reading]:
    if all(clause.type_of(each).kind.leaf.is_letter for each in clause.places):
        yield [Setting(each.name, "draw_from", PRINTABLE) for each in clause.places]
