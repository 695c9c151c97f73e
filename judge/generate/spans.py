"""The least and the greatest that an expression can be, given those of the places in it."""

import math
from collections.abc import Callable

from judge.problem.expressions import HUGE, Constant, Expression, Operation, Place

Span = tuple[float, float]

LONGEST = 10**9
ANYTHING: Span = (-HUGE, HUGE)


def span_of(expression: Expression, of_place: Callable[[Place], Span]) -> Span:
    """The expression's span. For a place that gathers, `of_place` gives that of its sum."""
    if isinstance(expression, Place):
        return of_place(expression)
    if isinstance(expression, Constant):
        return expression.value, expression.value
    if not isinstance(expression, Operation):
        return 0, LONGEST  # an index
    name = expression.name
    if name in ("count", "unique"):
        return 0, LONGEST
    if name == "number" or (name in ("min", "max") and len(expression.operands) == 1):
        return ANYTHING
    spans = [span_of(operand, of_place) for operand in expression.operands]
    if name == "sum":
        return spans[0]
    if name in ("min", "max"):
        lows, highs = zip(*spans, strict=True)
        return expression.function(*lows), expression.function(*highs)
    if name == "abs":
        low, high = spans[0]
        return max(low, -high, 0), max(-low, high)
    return _of_operator(expression, *spans)


def _of_operator(operation: Operation, left: Span, right: Span) -> Span:
    is_settled = left[0] == left[1] and right[0] == right[1]
    if not is_settled:
        if operation.name == "%":
            return (0, right[1]) if right[0] > 0 else ANYTHING
        if (operation.name == "/" and right[0] <= 0) or (operation.name == "^" and left[0] < 0):
            return ANYTHING
    corners = [operation.function(one, other) for one in left for other in right]
    return ANYTHING if math.nan in corners else (min(corners), max(corners))


def may_hold(left: Span, operator: str, right: Span) -> bool:
    match operator:
        case "<=":
            return left[0] <= right[1]
        case "<":
            return left[0] < right[1]
        case ">=" | ">":
            return may_hold(right, operator.replace(">", "<"), left)
        case "==":
            return left[0] <= right[1] and right[0] <= left[1]
    return not left[0] == left[1] == right[0] == right[1]


def restricted(span: Span, operator: str, other: Span, is_whole: bool) -> Span:
    """The part of `span` that can compare so with something in `other`. It may be empty."""
    (low, high), (least, most) = span, other
    if is_whole and operator == "!=" and least == most:
        return low + (low == least), high - (high == most)
    if operator in ("<=", "<", "=="):
        below = math.ceil(most) - 1 if operator == "<" else math.floor(most)
        high = min(high, below if is_whole else most)
    if operator in (">=", ">", "=="):
        above = math.floor(least) + 1 if operator == ">" else math.ceil(least)
        low = max(low, above if is_whole else least)
    return low, high


def shaved(span: Span, is_possible: Callable[[Span], bool]) -> Span:
    """The span without the impossible whole numbers at its ends, found by bisection."""
    low, high = int(span[0]), int(span[1])
    if not is_possible((low, low)):
        start = low
        low = _first(low, high + 1, lambda at: is_possible((start, at)))
    if low <= high and not is_possible((high, high)):
        stop = high
        high = _first(low, high + 1, lambda at: not is_possible((at, stop))) - 1
    return low, high


def _first(start: int, stop: int, is_true: Callable[[int], bool]) -> int:
    """Like the bisect module's search, which stops short of a `long long`'s range."""
    while start < stop:
        middle = (start + stop) // 2
        start, stop = (start, middle) if is_true(middle) else (middle + 1, stop)
    return start
