"""Reads a list of what is allowed: an alphabet, some words, or numbers and ranges of them."""

import re
import string

from judge.importer.wording.formulas import parse_number

PRINTABLE = "".join(map(chr, range(ord(" "), ord("~") + 1)))
_PLAIN_FIRST = string.ascii_lowercase + string.ascii_uppercase + string.digits

_LETTER_RANGE = re.compile(
    r"""(?:from |between |in the range \[)?['"]?\b(\w)\b['"]? ?(?:-|to|through|到) ?['"]?\b"""
    r"""(\w)\b['"]?"""
    r"""|(?:in the range \[|between )['"](\w)['"](?:,| and) ?['"](\w)['"]\]?""",
    re.ASCII,
)
_CODES = re.compile(r"with ASCII values in the range \[(3[2-9]|[4-9]\d), (\d{2,3})\]")
_QUOTED = re.compile(r"""'(\\?.|[^'\s]+)'(?:s\b)?|"((?:[^"\\]|\\.)+)"(?:s\b)?""")
_KINDS = {
    r"printable(?: ascii)?|symbols(?! ?[:'\"(])(?! \W)": PRINTABLE,
    (
        r"(?:lower|upper)[- ]?(?:case)?,? (?:and|or|and/or) (?:lower|upper)[- ]?case"
    ): string.ascii_letters,
    r"lower[- ]?case|small": string.ascii_lowercase,
    r"upper[- ]?case|capital": string.ascii_uppercase,
    r"digits?|numerical": string.digits,
    r"(?:white ?)?spaces?": " ",
    r"parenthes[ei]s|round brackets": "()",
    r"commas?": ",",
}
_FILLER = re.compile(
    r"\b(?:an?|the|and|or|only|alone|either|both|english|latin|alphabet(?:s|ic|ical)?|letters?"
    r"|characters?|chars?"
    r"|of|one|following|from|in|set|strings?|signs?|symbols?|special|dots?|dashe?s?|hyphens?"
    r"|underscores?"
    r"|brackets?|square|plus|minus|vertical|bars?|question|exclamation|negative|marks?|stars?|asterisks?|periods?|slash|operators?|just"
    r"|represented|as|empty|i\.e)\b|[\s,:/()\[\]{}.]",
    re.IGNORECASE,
)
_BARE = re.compile(r"(?<!\S)([^\s,(){}\[\]])(?:'s|s)?(?=,|\s|$)")
_NUMBER_RANGE = re.compile(
    r"(?:an integer )?(?:in the range \[(.+?), ?(.+?)\]|between (\S+) and (\S+))"
)


def read_alphabet(text: str) -> str:
    """The letters that the text allows. Empty unless every word of it is understood."""
    listed = ""

    def take(letters: str) -> str:
        nonlocal listed
        listed += letters
        return " "

    def take_range(found: re.Match[str]) -> str:
        first, last = filter(None, found.groups())
        return take("".join(map(chr, range(ord(first), ord(last) + 1))))

    rest = _CODES.sub(lambda found: take(PRINTABLE[int(found[1]) - 32 : int(found[2]) - 31]), text)
    rest = _LETTER_RANGE.sub(take_range, rest)
    # Several quoted words are pieces that a string is made of, which its letters do not convey.
    if sum(len(word) > 1 and word[0] != "\\" for word in read_words(rest)) > 1:
        return ""
    rest = _QUOTED.sub(lambda found: take(re.sub(r"\\(.)", r"\1", found[1] or found[2])), rest)
    has_quotes = bool(listed)
    if not has_quotes:
        rest = _BARE.sub(lambda found: found[0] if _is_article(found) else take(found[1]), rest)
    named = ""
    for words, letters in _KINDS.items():
        rest, count = re.subn(rf"\b(?:{words})(?!\w)", " ", rest, flags=re.IGNORECASE)
        # In "digits from '1' to '9'" and "the symbols '+' and '-'", the word only introduces them.
        is_introduction = bool(set(letters) & set(listed)) and (letters != PRINTABLE or has_quotes)
        named += letters if count and not is_introduction else ""
    has_case = re.search("case|capital|small", text, re.IGNORECASE)
    if re.search(r"\bletters?\b", text) and not has_case and not any(map(str.isalpha, listed)):
        named += string.ascii_letters
    if _FILLER.sub("", rest):
        return ""
    # Shrinking moves towards the first, which should be a plain one.
    return "".join(
        sorted(dict.fromkeys(named + listed), key=lambda each: (_PLAIN_FIRST + each).index(each))
    )


def _is_article(found: re.Match[str]) -> bool:
    return found[1] == "a" and not re.match(r",| (?:and|or) |$", found.string[found.end() :])


def read_words(text: str) -> list[str]:
    """Quoted words, or nothing if there is anything else."""
    words = [first or second for first, second in _QUOTED.findall(text)]
    return [] if _FILLER.sub("", _QUOTED.sub("", text)) else words


def read_numbers(text: str) -> list[tuple[int, int]]:
    """The allowed stretches in rising order, or nothing unless every word is understood."""
    found = [[end for end in ends if end] for ends in _NUMBER_RANGE.findall(text)]
    rest = re.sub(
        r"\b(?:either|only|one of|the|values?|integers?|digits?)\b|'s\b|(?<=\d)s\b|[{}\[\]]",
        "",
        _NUMBER_RANGE.sub("", text),
    )
    found += [[each, each] for each in re.split(r",|\bor\b|\band\b", rest) if each.strip()]
    numbers = [parse_number(end) for pair in found for end in pair]
    whole = [int(each) for each in numbers if each is not None and each == int(each)]
    if len(whole) < len(numbers):
        return []
    return sorted(zip(whole[::2], whole[1::2], strict=True))
