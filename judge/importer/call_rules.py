"""What a page promises of a design class's calls: how many, in what order, and on what."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.importer.design import words
from judge.importer.tighten import allows
from judge.importer.wording.formulas import parse_number
from judge.problem.interface import Design, Method
from judge.values.model import Arguments

MOST_CALLS = 10**7

_CALLS = re.compile(r"\bcall|operations|调用|操作|执行", re.IGNORECASE)
_AT_MOST = re.compile(
    r"at most|exceed|no more than|up to|最多|至多|不会?超过|不大于", re.IGNORECASE
)
_COUNT = re.compile(r"(?<![\w^])(?:\d+ ?\* ?)?\d+(?:\^\d+)?", re.ASCII)
_EACH = re.compile(r"\beach\b|各|分别|每[个种](?:方法|函数|操作)", re.IGNORECASE)
_ORDERS = {
    "increasing": re.compile(
        r"strictly (?:increas|larger|greater)|严格(?:单调)?递增", re.IGNORECASE
    ),
    "non-decreasing": re.compile(r"non-?decreasing|chronolog|increas|递增|非递减|时间顺序", re.I),
    "distinct": re.compile(
        r"(?=.*(?:call|across|among|调用)).*(?:unique|distinct|唯一|不同|不相同)", re.I
    ),
}
_NOT_EMPTY = re.compile(
    r"non-?empty|not (?:be )?empty|at least one (?:element|item)|calls to .* valid"
    r"|非空|不为空|至少(?:存在|有)一个元素|调用.*有效|操作都是有效",
    re.IGNORECASE,
)
# A sequence without that call is the start of one with it, so a failure on it is a real one.
_SOME_CALL = re.compile(
    r"at least one call will be made to (?:each (?:function|method|of) )?\w+(?:,? (?:and )?\w+)?",
    re.IGNORECASE,
)
_ADDS = re.compile("push|add|insert|enqueue|append|offer")
_TAKES = re.compile("pop|remove|delete|erase|dequeue|poll")


def with_calls(
    design: Design, lines: Sequence[str], examples: Sequence[Arguments]
) -> tuple[Design, list[str]]:
    """The class with the rules that those lines give its calls, and the lines that were read."""
    expressed = []
    for line in lines:
        readings = (each for each in _readings(design, line) if each != design)
        if stricter := next((each for each in readings if allows(each, examples)), None):
            design = stricter
            expressed.append(line)
        elif _repeats_an_order(design, line) or _SOME_CALL.fullmatch(line):
            expressed.append(line)
    shares = [each.max_calls for each in design.members]
    if design.max_calls is None and any(shares):
        limited = replace(design, max_calls=min(sum(filter(None, shares)), MOST_CALLS))
        design = limited if allows(limited, examples) else design
    return design, expressed


def _repeats_an_order(design: Design, line: str) -> bool:
    """Whether the line only says of the calls what a constraint has said of a parameter."""
    orders = {each.across_calls for method in design.members for each in method.parameters}
    is_about_time = _CALLS.search(line) and _ORDERS["non-decreasing"].search(line)
    is_strict = _ORDERS["increasing"].search(line)
    return (
        "increasing" in orders if is_strict else bool(is_about_time and orders - {None, "distinct"})
    )


def _limited(design: Design, line: str) -> Design:
    """The class with the line's limit on calls. One on several methods is shared among them."""
    numbers = _COUNT.findall(line)
    if not (_CALLS.search(line) and _AT_MOST.search(line) and len(numbers) == 1):
        return design
    limit, named = int(parse_number(numbers[0]) or 0), _named(design, line)
    if not len(named) <= limit <= MOST_CALLS:
        return design
    if len(named) == len(design.members) and not _EACH.search(line):
        return replace(design, max_calls=min(limit, design.max_calls or limit))
    share = limit if _EACH.search(line) else limit // len(named)
    members = (replace(each, max_calls=share) if each in named else each for each in design.members)
    return replace(design, members=tuple(members))


def _readings(design: Design, line: str) -> Iterator[Design]:
    """The ways to read a line as a precondition, the strictest first."""
    yield _limited(design, line)
    for order, wording in _ORDERS.items():
        if wording.search(line):
            yield _ordered(design, line, order)
    if _NOT_EMPTY.search(line):
        yield _counted(design, line)


def _named(design: Design, line: str) -> list[Method]:
    """The methods that a line is about: all, unless it names some."""
    mentioned = words(line)
    return [each for each in design.members if each.name in mentioned] or list(design.members)


def _ordered(design: Design, line: str, order: str) -> Design:
    named, mentioned = _named(design, line), words(line)
    subjects = {
        parameter.name
        for method in named
        for parameter in method.parameters
        if parameter.name in mentioned
    }
    if len(subjects) != 1:  # "(row, col) is unique" is no rule for either alone
        return design

    def ordered(method: Method) -> Method:
        parameters = tuple(
            replace(each, across_calls=each.across_calls or order)
            if each.name in subjects and str(each.type) in ("int", "long long")
            else each
            for each in method.parameters
        )
        return replace(method, parameters=parameters) if method in named else method

    return replace(design, members=tuple(map(ordered, design.members)))


def _counted(design: Design, line: str) -> Design:
    """The class with its items counted, if it begins empty and calls add or take one each."""
    named, members = _named(design, line), []
    for method in design.members:
        if _ADDS.match(method.name) and method.parameters and not method.returns:
            members.append(replace(method, adds=1))
        elif _TAKES.match(method.name) and not method.parameters:
            members.append(replace(method, adds=-1, needs=1))
        elif method.returns and not method.parameters:
            is_always_allowed = str(method.returns) == "bool" or method not in named
            members.append(method if is_always_allowed else replace(method, needs=1))
        else:
            return design
    if design.constructor.parameters or not any(method.adds > 0 for method in members):
        return design
    return replace(design, members=tuple(members))
