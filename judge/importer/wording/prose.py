"""Finds what a page's description promises about the input, and about the size of the answer."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.importer.wording.formulas import parse_number
from judge.importer.wording.names import Names

_SENTENCE_END = re.compile(r"(?<!i\.e\.)(?<!e\.g\.)(?<=\.) (?=[A-Z(])|。")
_ASSURANCE = re.compile(
    r"\b(?:is|are|it's|also|be) guaranteed|\bguaranteed (?:that|to)|(?:may|can|safely) assume"
    r"|\b(?:tests?|cases|testcases|inputs?|data) (?:is |are |will be )?generated|保证|可以假[设定]",
    re.IGNORECASE,
)
# Said of how the puzzle works, or true of every input.
_NO_PROMISE = re.compile(
    r"surrounded|is circular|guaranteed to be found|optimally|indexed|environment|infinite"
    r"|unlimited|(?:under|for|with) the (?:given )?constraints"
    r"|for example|^return|can be (?:shown|proven?)|does not count as extra|takes? (?:no|any) ",
    re.IGNORECASE,
)
_INPUT = re.compile(
    r"(?:you(?: are|'re)(?: also)? given|given|you (?:also )?have|there (?:is|are|exists?)"
    r"|the given)\b|给你|给定",
    re.IGNORECASE,
)
_TASK = re.compile(
    r"\b(?:return|sort|find|determine|check|write|you (?:need|have|want|must) to|remove|delete"
    r"|construct|build|partition|split|convert|merge|design|count|implement|rearrange|reorder)\b"
    r"|请|返回|找出",
    re.IGNORECASE,
)
_OCCURS = re.compile(
    r"\b(?:every|each|all|exactly \w+)\b[^.]*\b(?:occurs?|appears?)"
    r" (?:exactly |only )?(?:once|twice|\w+ times)",
    re.IGNORECASE,
)
_CLAIM = re.compile(
    r"(?:(?:the )?integers in )?each (?:row|column) (?:is|are) sorted|the first integer of each row"
    r"|note(?: that|:) (?:there will be (?:no|at)|[\w ]{1,30} will (?:not|never|always) be)"
    r"|(?:all|every|each) .{1,80} the same\b.{0,60}\b(?:except|but)(?: for)? one\b"
    r"|the \w+ will always (?:represent|have|contain)",
    re.IGNORECASE,
)
_DEFINITION = re.compile(
    r"\b(?:if|such that|so that|called|considered|defined|must|should|means)\b", re.IGNORECASE
)
_UNENFORCED = re.compile(
    r"full binary tree|^there is exactly one|\bno two\b"
    r"|(?:pre|post|in)order traversal|\ba valid (?!index|sequence|parentheses string \w+,)"
    r"|additional (?:directed )?edge|\bin the format\b|无重叠",
    re.IGNORECASE,
)
_FITS = re.compile(
    r"(?:fits?|fit in|stored|within|range of)\b.{0,30}?\b(32|64)[- ]?bits?|(32|64) ?[位-]",
    re.IGNORECASE,
)
_ANSWER_BOUND = re.compile(
    r"(?P<subject>\b(?:answer|result|output|values in the final \w+)\b|答案|结果).{0,40}?"
    r"(?P<how>less than or equal to|at most|exceed|<=|less than|in (?:the )?range \[\S+,"
    r"|不超过|小于等于) ?(?P<bound>\d[\d ^*+-]*?)\]?(?: for the given [\w ,]+)?$",
    re.IGNORECASE,
)
_BEFORE_THE_ANSWER = re.compile(r"(?:,? and|;) (?:that )?(?=the (?:answer|result|output) )")
_ABOUT_RESULTS = re.compile(
    r"answer|result|output|product|\bsum\b|calculation|^the \w\^?th |答案|结果|乘积",
    re.IGNORECASE,
)


class Fit(NamedTuple):
    """A promise that the answer is not too large."""

    most: int | None  # None if it is about a calculation on the way


def sentences(description: Sequence[str]) -> Iterator[str]:
    return (
        part.strip() for line in description for part in _SENTENCE_END.split(line) if part.strip()
    )


def read_fit(sentence: str, names: Names) -> Fit | None:
    """The sentence's promise that the answer, or a step towards it, fits. None without one."""
    if re.search(
        r"\bmodulo|may not|might not|取[余模]|valid|exist|unique|number of different", sentence
    ):
        return None
    bound = _ANSWER_BOUND.search(sentence)
    if bound and bound["subject"] in names.types:  # a parameter that is called `result`
        return None
    if bound and isinstance(most := parse_number(bound["bound"]), int) and most < 2**63:
        return Fit(most - (bound["how"] == "less than"))
    if (bits := _FITS.search(sentence)) and _ABOUT_RESULTS.search(sentence):
        return Fit(
            2 ** (int(bits[1] or bits[2]) - 1) - 1 if re.search("answer|答案", sentence) else None
        )
    return None


def before_fit(sentence: str) -> str:
    """The clause about the input in "k is odd and the answer fits in 32 bits", or nothing."""
    first, *others = _BEFORE_THE_ANSWER.split(sentence)
    return first if others and not _ABOUT_RESULTS.search(first) else ""


def is_assurance(sentence: str) -> bool:
    """Whether the sentence makes an outright promise, as with "it is guaranteed"."""
    return bool(_ASSURANCE.search(sentence)) and not _NO_PROMISE.search(sentence)


def about_input(sentence: str, is_first: bool) -> str:
    """The part of a sentence that introduces the input, if any, without the task that follows."""
    return _TASK.split(sentence)[0] if is_first or _INPUT.match(sentence) else ""


def promises_in_passing(sentence: str, names: Names) -> bool:
    """Whether a sentence says more of the input than the adjectives that can be read."""
    statement = _TASK.split(sentence)[0]
    if _DEFINITION.search(statement):
        return False
    is_about_input = bool(_INPUT.match(sentence))
    names_a_list = any(
        names.types[word].levels for word in re.findall(r"\w+", statement) if word in names.types
    )
    if _CLAIM.match(statement):
        return True
    if _OCCURS.search(statement):
        return is_about_input or names_a_list
    return is_about_input and bool(_UNENFORCED.search(statement))
