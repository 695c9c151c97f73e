"""How a page's wording says that answers should be compared."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from judge.importer.page import Page
from judge.problem.interface import Signature
from judge.values import dump
from judge.values.model import Value
from judge.values.types import ValueType

_SENTENCE = re.compile(r"(?:[^.。\n]|\.(?=\w))++")
_ANY_ORDER = re.compile(
    r"\b(?:in|with) (?:any|arbitrary) order"
    r"|\border\b.{0,60}(?:not|n't|n’t) (?:matter|important)"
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
    r"|any .{0,40}(?:will|would) be accepted"
    r"|(?:返回|输出)(?:其中的?|满足.{0,8})?(?:任意|任何|任)(?:一|满足|有效|答案|子)(?!.*(?:最|数量))"
    r"|(?:多[个种组]|不唯一|不止一).{0,30}(?:返回|输出).{0,8}(?:任意|任何|任一)(?!的?顺序|.*数量)"
    r"|(?:任意|任何|任).{0,30}(?:都|均)(?:[会将可]|可以)?被?(?:接受|视[为作]正确)",
    re.IGNORECASE,
)
# Weaker: said in passing, and often only of another order of the same answer.
_ALSO_RIGHT = re.compile(
    r"also (?:be )?(?:an? |considered )?(?:accept|(?:valid|correct) (?:answer|permutation|output))"
    r"|another (?:accepted|(?:valid|correct|possible) answer)|other (?:valid|accepted) answers"
    r"|返回.{0,16}(?:任意|任何|任一)(?!的?顺序|次|数量|两|值|东西|占位)|另一个(?:正确|有效)|有效答案都"
    r"|(?:也|同样)是[^，]{0,12}(?:答案|结果)|(?:也|可以)[会将]?被.{0,6}(?:接受|视[为作]正确)",
    re.IGNORECASE,
)
_ALL = re.compile(r"(?:return|find|generate)\b.{0,30}\ball\b|(?:返回|找出|生成).{0,20}所有", re.I)
_ORDER = re.compile("order|sorted|[顺排升降]序", re.IGNORECASE)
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
    is_list = kind.depth or kind.base == "ListNode*"
    if is_list and (any_order := _sentence(page.whole, _ANY_ORDER, _ABOUT_ANSWER)):
        is_deep = kind.depth > 1 and _SETS.search(page.prose) and not _has_reorderings(answers)
        return ComparisonGuess("unordered-deep" if is_deep else "unordered", any_order)
    # For a number, the other right answers are other ways to reach it.
    if kind.levels and kind.base != "double" and (also := _sentence(page.whole, _ALSO_RIGHT)):
        return ComparisonGuess("custom", also)
    return ComparisonGuess("exact")


def leaves_order_open(page: Page, signature: Signature) -> bool:
    """A page that asks for all of something often takes any order without saying so."""
    is_list = signature.returns is not None and signature.returns.depth > 0
    return is_list and bool(_sentence(page.prose, _ALL)) and not _ORDER.search(page.prose)


def _sentence(text: str, *patterns: re.Pattern[str]) -> str:
    for sentence in _SENTENCE.findall(text):
        plain = " ".join(sentence.replace("*", "").split())
        plain = re.sub(r"(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])", "", plain)
        if all(pattern.search(plain) for pattern in patterns):
            return plain
    return ""


def _has_reorderings(answers: Sequence[Value]) -> bool:
    """Two items that differ only in their order show that the inner order counts."""
    return any(
        len({dump(sorted(map(dump, item))) for item in answer}) < len(set(map(dump, answer)))
        for answer in answers
    )
