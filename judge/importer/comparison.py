"""How a page's wording says that answers should be compared."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from judge.importer.design import about
from judge.importer.page import Page
from judge.problem.interface import Design, Interface, Method, Signature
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
    r"|if there are multiple .{0,40}, you (?:may|can) choose any (?:place|position)"
    r"|多个.{0,12}位置.{0,8}选择任意"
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
_ALL = re.compile(r"(?:return|find|generate)\b.{0,30}\ball\b|(?:返回|找出|生成).{0,20}所有", re.I)
_MANY = re.compile(r"\breturns? (?:all|a list|the \w+s of)\b|返回.{0,30}(?:所有|列表)", re.I)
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


def infer_call_comparisons(page: Page, design: Design) -> dict[str, ComparisonGuess]:
    """By method, for those whose results need not be equal to the page's."""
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


def leaves_order_open(page: Page, interface: Interface) -> list[str]:
    """The methods that may well take any order, as pages often do without saying so."""
    if isinstance(interface, Design):
        return [
            method.name
            for method in interface.members
            if method.returns and method.returns.depth and method.compare == "exact"
            if not _ORDER.search(page.prose)
            and _MANY.search(about(page, interface, method.name).prose)
        ]
    is_list = isinstance(interface, Signature) and interface.returns and interface.returns.depth
    is_open = is_list and _sentence(page.prose, _ALL) and not _ORDER.search(page.prose)
    return [interface.method] if is_open else []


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
