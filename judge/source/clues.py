"""What a file's comments, its name and its folder's name say about the problem that it solves."""

import os
import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from pathlib import Path

from judge.problem.index import squashed
from judge.source.lexical import comments

FOLDER = "its folder's name"


@dataclass(frozen=True)
class Clue:
    origin: str  # as a message puts it, such as "its name"
    names: tuple[str, ...]  # a number, a squashed title or both, for one problem
    label: str  # as a message calls that problem
    is_firm: bool = True  # or else it may choose between problems, but rules none out
    is_marker: bool = False  # a tool wrote it

    @property
    def sequel(self) -> str:
        """The numeral that ends a title such as `two-sum-ii`, or nothing."""
        last = self.label.rpartition("-")[2]
        return last if last in _SEQUELS else ""


_MARKERS = (
    re.compile(r"@lc\b.*\bid=(\d+)"),  # the editors' plug-ins
    re.compile(r"@lc\b.*\bslug=([\w-]+)"),
)
_ADDRESS = re.compile(r"leetcode(?:-cn)?\.(?:com|cn)/problems/([\w-]+)")
_REFERENCE = re.compile(
    r"\b(similar|related|like|also|compare|same as|follow.?up|based on)\b", re.I
)
_HEADING = re.compile(
    r"[\W_]*?(?P<site>(?i:leetcode|lc|problem)\W*)?\[?(?P<number>\d{1,4})[\].:)]? +(?:- )?"
    r"(?P<title>[A-Z\d][^\n]*?)[\s*/]*"
)
_NUMBERED = re.compile(
    r"(?P<site>leetcode|lc|problem|solution|no|p|q)?[-_. #]*(?P<number>\d{1,4})(?!\d)"
)
_DATE = re.compile(r"20[123]\d($|[-_.]\d)")
_GENERATED = re.compile(r"^tmp|[A-Za-z]\d|\d[A-Za-z]")
_SEQUELS = ("ii", "iii", "iv", "v")
_LOWEST_UNMARKED = 10  # a smaller number is as likely to count attempts


def find_clues(path: Path, text: str, known: Container[str]) -> list[Clue]:
    """The clues, most telling first. `known` has problems' numbers and squashed titles."""
    code = text.encode(errors="replace")
    remarks = b"\n".join(code[start:end] for start, end in comments(code)).decode(errors="replace")
    folder = Path(os.path.abspath(path)).parent.name
    markers = filter(None, (marker.search(remarks) for marker in _MARKERS))
    clues = [
        *(_clue("its marker", match[1], is_marker=True) for match in markers),
        *_in_name("its name", path.stem, known),
        *_in_heading(text if path.suffix == ".md" else remarks, known),
        *_in_addresses(text, known),
        *_in_name(FOLDER, folder, known),
    ]
    return sorted(clues, key=lambda clue: not clue.is_firm)


def _clue(origin: str, *names: str, is_firm: bool = True, is_marker: bool = False) -> Clue:
    """A clue to the problem with these names, of which messages show the first."""
    keys = tuple(squashed(name).lstrip("0") for name in names)
    return Clue(origin, keys, names[0].lstrip("0"), is_firm, is_marker)


def _in_heading(text: str, known: Container[str]) -> Iterator[Clue]:
    """The clue in a first line such as `52. N-Queens II`, but not `1. Try every column`."""
    first = next((line for line in text.split("\n") if re.search(r"\w", line)), "")
    if heading := _HEADING.fullmatch(first):
        number, title = heading["number"], heading["title"]
        if squashed(title) in known:
            yield _clue("its heading", title)
        elif heading["site"] or (int(number) >= _LOWEST_UNMARKED and _is_title(title)):
            yield _clue("its heading", number)


def _is_title(text: str) -> bool:
    long_words = re.findall(r"\b[A-Za-z]{5,}", text)
    return bool(long_words) and all(word[0].isupper() for word in long_words)


def _in_addresses(text: str, known: Container[str]) -> Iterator[Clue]:
    lines = (line for line in text.split("\n") if "/problems/" in line)
    own = (line for line in lines if not _REFERENCE.search(line.partition("http")[0]))
    slugs = [slug for line in own for slug in _ADDRESS.findall(line)]
    # Of several, some are further reading, so none rules a problem out.
    for slug in slugs:
        yield _clue("its link", slug, is_firm=len(set(slugs)) == 1 or squashed(slug) in known)


def _in_name(origin: str, name: str, known: Container[str]) -> Iterator[Clue]:
    lowered = name.lower()
    numbered = None if _DATE.match(lowered) else _NUMBERED.match(lowered)
    rest = name[numbered.end() :] if numbered else name
    # In `3sum`, the digit is a part of the title.
    title, is_whole = _title_in(rest, known) if re.search(r"\w", rest) else ("", False)
    if not title and squashed(name) in known and not name.isdecimal():
        yield _clue(origin, name)
    elif numbered and _is_problem_number(numbered, rest):
        yield _clue(origin, numbered["number"], *([title] if is_whole else []))
    elif title:
        yield _clue(origin, title, is_firm=is_whole or squashed(title) not in known)
    for number in re.findall(r"\d+", name):
        if int(number[:9]) >= _LOWEST_UNMARKED or (numbered and number == numbered["number"]):
            yield _clue(origin, number, is_firm=False)


def _is_problem_number(numbered: re.Match[str], rest: str) -> bool:
    """Whether a name's number is a problem's, unlike that in `01-naive.cpp` or `100ms.cpp`."""
    digits = numbered["number"]
    is_marked = len(digits) == 4 or numbered["site"] in ("leetcode", "lc")
    lowest = 100 if numbered["site"] == "solution" else _LOWEST_UNMARKED
    return (is_marked or int(digits) >= lowest) and not rest[:1].islower()


def _title_in(name: str, known: Container[str]) -> tuple[str, bool]:
    """The known title that a name starts with, or a sequel's; and whether that is all of it."""
    words = [each.lower() for each in re.findall(r"[vV]\d+|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name)]
    for count in range(len(words), 0, -1):
        title, following = words[:count], words[count:]
        if "".join(title) in known and not "".join(title).isdecimal():
            if following and following[0] in _SEQUELS:
                title.append(following.pop(0))
            elif following[:1] in (["with"], ["using"]) and count > 4:  # as the stock problems do
                title, following = words, []
            return "-".join(title), not following
        # The first of a series, when only a later one is known.
        if not following and any("".join([*title, sequel]) in known for sequel in _SEQUELS):
            return "-".join(title), True
    return ("-".join(words), True) if _is_unknown_sequel(name, words) else ("", False)


def _is_unknown_sequel(name: str, words: list[str]) -> bool:
    """Whether a name reads like `maxProfitIII`, and not like `plan_v` or a temporary `tmpq8v`."""
    if len(words) < 2 or words[-1] not in _SEQUELS or _GENERATED.search(name):
        return False
    return words[-1] != "v" or len(words) > 2
