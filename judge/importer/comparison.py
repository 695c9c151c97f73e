"""How a page's wording says that answers should be compared."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from judge.importer.design import about
from judge.importer.page import Page
from judge.importer.wording.spelling import LONGEST_LINE
from judge.problem.interface import Design, Interface, Method, Signature
from judge.values import dump
from judge.values.difference import in_order
from judge.values.model import Value
from judge.values.types import ValueType

_SENTENCE = re.compile(r"(?:[^.。\n]|\.(?=\w))++")
_ANY_ORDER = re.compile(
    r"\b(?:in|with) (?:any|(?:any )?arbitrary) order"
    r"|\border\b.{0,60}(?:not|n't|n’t) (?:matter|important)|not matter the order"
    r"|order of the elements may be changed|(?:任意|任何)的?(?:顺序|次序)"
    r"|顺序.{0,8}(?:不重要|不限|任意|无关|改变)|不(?:考虑|限|要求).{0,12}顺序",
    re.IGNORECASE,
)
_ABOUT_ANSWER = re.compile(
    r"^(?!.*(?:same result|相同的结果)).*(?:return|answer|output|result|elements may"
    r"|返回|答案|输出|结果|元素的顺序|元素可以)",
    re.IGNORECASE,
)
_SEVERAL = re.compile(
    r"(?:return|output|print|construct) (?:\w+ )?(?:any|either)\b(?! order)|any order that"
    r"|return (?!it ).{0,20}\bany (?:such|of the)\b|^find any .* satisf"
    r"|any (?:one )?of them (?:will|would|is|can)|any (?:valid|correct|such) (?:answer|solution)"
    r"|if there are multiple .{0,40}, you (?:may|can) choose any (?:place|position)"
    r"|多个.{0,12}位置.{0,8}选择任意"
    r"|any .{0,40}(?:will|would) be accepted"
    r"|(?:several|multiple|more than one) .{0,40}, (?:each|any|either)(?: one)?(?: of them)?"
    r" (?:is fine|will do|is accept)"
    r"|(?:返回|输出)(?:其中的?|满足.{0,8})?(?:任意|任何|任)(?:一|满足|有效|答案|子)(?!.*(?:最|数量))"
    r"|(?:多[个种组]|不唯一|不止一).{0,30}(?:返回|输出).{0,8}(?:任意|任何|任一)(?!的?顺序|.*数量)"
    r"|(?:任意|任何|任).{0,30}(?:都|均)(?:[会将可]|可以)?被?(?:接受|视[为作]正确)",
    re.IGNORECASE,
)
# Weaker: said in passing, and often only of another order of the same answer.
_ALSO_RIGHT = re.compile(
    r"also (?:be )?(?:an? |considered )?(?:accept|(?:valid|correct) (?:answer|permutation|output))"
    r"|another (?:accepted|(?:valid|correct|possible) answer)|other (?:valid|accepted) answers"
    r"|返回.{0,16}(?:任意|任何|任一)(?!的?顺序|次|数[量目]|钞|两|值|东西|占位)|另一个(?:正确|有效)|有效答案都"
    r"|(?:也|同样)是[^，]{0,12}(?:答案|结果)|(?:也|可以)[会将]?被.{0,6}(?:接受|视[为作]正确)",
    re.IGNORECASE,
)
_RANDOM = re.compile(
    r"\brandom(?:ly)?\b|equally likely|(?:equal|same) probability|随机|等概率|相同的概率",
    re.IGNORECASE,
)
# Only for a method's own few lines, where these words can be about nothing but its result.
_ONE_OF = re.compile(
    r"returns? (?:any|either|an arbitrary|one of)\b(?! order)"
    r"|返回(?:其中的?)?(?:任意|任何|任一)(?! ?的?顺序)",
    re.IGNORECASE,
)
# Of a list or a text. For a number, it introduces one way to reach it.
_ONE_POSSIBLE = re.compile(
    r"one (?:possible|valid) (?:answer|output|result) (?:is|could be)|一[个种]可能的答案",
    re.IGNORECASE,
)
_LISTS = r"(?:return|find|generate|list)\b"
_ENUMERATES = re.compile(
    rf"{_LISTS}.{{0,20}}\ball\b.{{0,30}}\b(?:combinations|permutations|subsets|possible|paths)\b"
    r"|(?:返回|找出|生成).{0,20}所有.{0,20}(?:组合|排列|子集|可能|路径)",
    re.IGNORECASE,
)
_COLLECTS = re.compile(
    rf"{_LISTS}(?:.{{0,30}}\b(?:all|every|those)\b|.{{0,30}} \w+s (?:that|which|whose)\b"
    r"| a list of)"
    r"|\breturns? the \w+s of\b(?! the)|(?:返回|找出|生成).{0,30}(?:所有|列表)",
    re.IGNORECASE,
)
_BY_POSITION = re.compile(
    r"\w\[[a-z]\] (?:is|=|should|contains|represents|denotes)|\bi\^?th\b|quer(?:y|ies)|\bafter\b"
    r"|of (?:length|size) |for (?:each|every)|resulting|modified|\[\w+, ?\w+[\],]|查询|第 ?i",
    re.IGNORECASE,
)
_NAMES_AN_ORDER = re.compile(
    r"(?<!in )order|in order\b(?! to)|sorted|lexicograph|(?:in|de)creasing|[顺排升降]序|字典序",
    re.IGNORECASE,
)
_ABOUT_RESULT = re.compile(r"return|answer|output|result|返回|答案|结果", re.IGNORECASE)
_INSIDE_EACH = re.compile(
    r"\b(?:in|inside|within|of|per) (?:each|every|the two|both) (?:\w+ )?"
    r"(?:list|array|group|row|level)s?\b"
    r"|\b(?:in|inside|within) the lists\b|列表中的|每个(?:列表|组)[中内]",
    re.IGNORECASE,
)
_BOTH_LEVELS = re.compile(
    r"\b(?:groups|lists|rows|arrays),? and\b|\band (?:of )?the (?:groups|lists)"
)
_VALUE = re.compile(r"\[[^A-Za-z]*\]|\[.*\"\s*\]+")
_SETS = re.compile(
    r"combination|subset|triplet|quadruplet|anagram|duplicate files|组合|子集|[三四]元组|异位词",
    re.IGNORECASE,
)


class ComparisonGuess(NamedTuple):
    mode: str
    evidence: str = ""  # the page's own sentence


def infer_comparison(page: Page, kind: ValueType, answers: Sequence[Value]) -> ComparisonGuess:
    if str(kind) in ("bool", "double"):
        return ComparisonGuess("exact")
    if several := _sentence(page.prose, _SEVERAL):
        return ComparisonGuess("custom", several)
    # For a number, the other right answers are other ways to reach it.
    has_parts = kind.levels and kind.base != "double"
    also = _sentence(page.whole, _ALSO_RIGHT) if has_parts else ""
    is_list = kind.depth or kind.base == "ListNode*"
    if is_list and (any_order := _sentence(page.whole, _ANY_ORDER, _ABOUT_ANSWER)):
        return _in_any_order(page, kind, answers, any_order, also)
    if also := also or (_sentence(page.whole, _ONE_POSSIBLE) if has_parts else ""):
        return ComparisonGuess("custom", also)
    if kind.depth and not _names_an_order(page) and (every := _sentence(page.prose, _ENUMERATES)):
        return _in_any_order(page, kind, answers, every, "")
    return ComparisonGuess("exact")


def _in_any_order(
    page: Page, kind: ValueType, answers: Sequence[Value], evidence: str, also: str
) -> ComparisonGuess:
    """The guess for an answer that is in any order, which says at which levels it is.

    `also` is a sentence that may show a second right answer.
    """
    mode = "unordered"
    if kind.depth > 1:
        is_outer_free = _BOTH_LEVELS.search(evidence) or any(
            _ANY_ORDER.search(each) and not _INSIDE_EACH.search(each)
            for each in _sentences(page.prose)
        )
        if _sentence(page.whole, _ANY_ORDER, _INSIDE_EACH):
            mode = "unordered-deep" if is_outer_free else "unordered-inner"
        elif _are_two_slots(answers):
            mode = "unordered-inner"
        elif _SETS.search(page.prose) and not _has_reorderings(answers):
            mode = "unordered-deep"
    if not answers or (other := _shown_value(also)) is None:
        return ComparisonGuess(mode, evidence)
    if not _is_among(other, answers, kind.depth):
        return ComparisonGuess("custom", also)
    is_deeper = mode == "unordered" and not _is_among(other, answers, 1)
    return ComparisonGuess("unordered-deep" if is_deeper else mode, evidence)


def _are_two_slots(answers: Sequence[Value]) -> bool:
    """Whether the answer is always two lists with fixed roles. One may be empty; no group is."""
    return all(len(each) == 2 for each in answers) and any([] in each for each in answers)


def _shown_value(sentence: str) -> Value:
    with suppress(ValueError, RecursionError):
        return json.loads(found[0]) if (found := _VALUE.search(sentence)) else None
    return None


def _is_among(value: Value, answers: Sequence[Value], levels: int) -> bool:
    """Whether the value is one of the answers in another order, or only one of their items."""
    known = [in_order(each, levels) for each in answers]
    items = [in_order(item, levels - 1) for each in answers for item in each]
    return in_order(value, levels) in known or in_order(value, levels - 1) in items


def infer_call_comparisons(page: Page, design: Design) -> dict[str, ComparisonGuess]:
    """A guess for each of a design class's methods whose result may differ from the page's."""
    guesses, choosers = {}, [each for each in design.members if _has_choice(each)]
    for method in choosers:
        assert method.returns
        own = about(page, design, method.name)
        if free := _sentence(own.whole, _RANDOM) or _sentence(own.whole, _ONE_OF):
            guesses[method.name] = ComparisonGuess("custom", free)
        elif (guess := infer_comparison(own, method.returns, [])).evidence:
            # No example is asked whether the order inside an item counts, so it does.
            guesses[method.name] = guess._replace(mode=guess.mode.removesuffix("-deep"))
    is_placed = any(guess.mode == "custom" for guess in guesses.values())
    free = _sentence(page.prose, _RANDOM) or _sentence(page.prose, _SEVERAL)
    if free and not is_placed:
        return {method.name: ComparisonGuess("custom", free) for method in choosers}
    return guesses


def _has_choice(method: Method) -> bool:
    return method.returns is not None and str(method.returns) != "bool"


def open_order(page: Page, interface: Interface, compare: str, answers: Sequence[Value]) -> str:
    """The sentence that asks for some items and names no order, as pages often do."""
    if isinstance(interface, Design):
        pages = [
            about(page, interface, method.name)
            for method in interface.members
            if method.returns and method.returns.depth and method.compare == compare == "exact"
        ]
    else:
        returns = interface.returns if isinstance(interface, Signature) else None
        pages = [page] if returns and returns.depth and not interface.in_place else []
        if pages and returns and compare == "unordered":
            # Groups may come in any order, and the page is silent on the order inside them.
            sizes = {len(item) for each in answers for item in each} if returns.depth > 1 else set()
            is_open = len(sizes) > 1 and "group" in page.prose and not _names_an_order(page)
            return _sentence(page.prose, _ANY_ORDER) if is_open else ""
    if compare != "exact" or _names_an_order(page):
        return ""
    asking = (each for own in pages for each in _tasks(own) if _COLLECTS.search(each))
    return next((each for each in asking if not _BY_POSITION.search(each)), "")


def _tasks(page: Page) -> list[str]:
    """The sentences that say what to return, or all of them if none has that word."""
    sentences = list(_sentences(page.prose))
    return [each for each in sentences if re.search("(?i)return|返回", each)] or sentences


def _names_an_order(page: Page) -> bool:
    """Whether the page names an order, in or after its first sentence about the answer."""
    sentences = [
        each for each in _sentences("\n".join(page.description)) if not _ANY_ORDER.search(each)
    ]
    task = next((at for at, each in enumerate(sentences) if _ABOUT_RESULT.search(each)), 0)
    return any(map(_NAMES_AN_ORDER.search, sentences[task:]))


def _sentences(text: str) -> Iterator[str]:
    for sentence in _SENTENCE.findall(text):
        plain = " ".join(sentence[:LONGEST_LINE].replace("*", "").split())
        yield re.sub(r"(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])", "", plain)


def _sentence(text: str, *patterns: re.Pattern[str]) -> str:
    """The text's first sentence that has all the patterns, or nothing."""
    found = (each for each in _sentences(text) if all(pattern.search(each) for pattern in patterns))
    return next(found, "")


def _has_reorderings(answers: Sequence[Value]) -> bool:
    """Whether two items of an answer differ only in their order, which shows that it counts."""
    return any(
        len({dump(sorted(map(dump, item))) for item in answer}) < len(set(map(dump, answer)))
        for answer in answers
    )
