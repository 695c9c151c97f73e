"""The expressions that a manifest's relations are made of, such as `2 * edges[i][0] + 1`."""

import math
import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from judge.values.model import Value
from judge.values.notation import dump

LARGEST_POWER = 128  # keeps `2 ^ n` cheap, and is past every type's range
HUGE = 1 << 512  # results are held within this, so that none overflows a float


class Expression:
    @property
    def parts(self) -> tuple["Expression", ...]:
        return ()

    def walk(self) -> Iterator["Expression"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    @cached_property
    def places(self) -> tuple["Place", ...]:
        return tuple(each for each in self.walk() if isinstance(each, Place))

    @cached_property
    def indices(self) -> frozenset[str]:
        return frozenset(each.name for each in self.walk() if isinstance(each, Index))


@dataclass(frozen=True)
class Constant(Expression):
    value: Value  # a number, a text, or a tuple of them

    def __str__(self) -> str:
        if not isinstance(self.value, tuple):
            return dump(self.value)
        are_letters = all(isinstance(each, str) and len(each) == 1 for each in self.value)
        return dump("".join(self.value) if are_letters else list(self.value))


@dataclass(frozen=True)
class Index(Expression):
    """The `i` of `nums[i]`: a relation holds for each value at which its subscripts exist."""

    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Every(Expression):
    """The `*` of `edges[*][0]`, which gathers the items into one list."""

    def __str__(self) -> str:
        return "*"


EVERY = Every()


@dataclass(frozen=True)
class Place(Expression):
    """A parameter, something inside it, or the length of either."""

    name: str
    subscripts: tuple[Expression, ...] = ()
    is_length: bool = False

    @property
    def parts(self) -> tuple[Expression, ...]:
        return self.subscripts

    @cached_property
    def gathers(self) -> bool:
        return EVERY in self.subscripts

    def __str__(self) -> str:
        subscripts = "".join(f"[{each}]" for each in self.subscripts)
        return self.name + subscripts + ".length" * self.is_length


@dataclass(frozen=True)
class Operation(Expression):
    name: str  # in OPERATORS or FUNCTIONS
    operands: tuple[Expression, ...]

    @property
    def parts(self) -> tuple[Expression, ...]:
        return self.operands

    @property
    def function(self) -> Callable[..., Value]:
        return OPERATORS.get(self.name) or FUNCTIONS[self.name]

    def __str__(self) -> str:
        if self.name in FUNCTIONS:
            return f"{self.name}({', '.join(map(str, self.operands))})"
        left, right = self.operands
        rank = PRECEDENCE[self.name]
        left_rank = rank + (self.name == "^")
        return f"{_bracketed(left, left_rank)} {self.name} {_bracketed(right, rank + 1)}"


def _bracketed(operand: Expression, rank: int) -> str:
    is_looser = isinstance(operand, Operation) and PRECEDENCE.get(operand.name, rank) < rank
    is_negative = str(operand).startswith("-")
    return f"({operand})" if is_looser or is_negative else str(operand)


def _held(number: float) -> float:
    return HUGE if number > HUGE else -HUGE if number < -HUGE else number


def _divide(dividend: float, divisor: float) -> float:
    if divisor == 0:
        return math.nan
    dividend, divisor = _held(dividend), _held(divisor)
    return dividend / divisor if dividend % divisor else dividend // divisor


def _power(base: float, exponent: float) -> float:
    try:
        power = base ** min(exponent, LARGEST_POWER)
    except ArithmeticError:
        return math.nan
    return math.nan if isinstance(power, complex) else _held(power)


def _number(text: str) -> float:
    return int(text) if re.fullmatch(r"-?[0-9]{1,4000}", text) else math.nan


def _extreme(pick: Callable[..., Value]) -> Callable[..., Value]:
    """Of one list, or of several numbers. An empty list has none."""
    return lambda *operands: pick(operands if operands[1:] else operands[0], default=None)


OPERATORS: dict[str, Callable[..., Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": lambda one, other: _held(one * other),
    "/": _divide,
    "%": lambda dividend, divisor: dividend % divisor if divisor else math.nan,
    "^": _power,
}
PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2, "%": 2, "^": 3}
FUNCTIONS: dict[str, Callable[..., Value]] = {
    "min": _extreme(min),
    "max": _extreme(max),
    "abs": abs,
    "sum": sum,
    "count": list.count,
    "unique": lambda items: len(set(items)),
    "number": _number,
}


def operation(name: str, *operands: Expression) -> Expression:
    """With its constants worked out, so that `10 ^ 5` is a number and `n - 1 + 1` is `n`."""
    made = Operation(name, operands)
    if all(isinstance(each, Constant) for each in operands):
        value = made.function(*(each.value for each in operands if isinstance(each, Constant)))
        if not -HUGE <= value <= HUGE:  # as a NaN is not
            raise ValueError(f"{made} has no value that the judge can hold")
        return Constant(int(value) if value == int(value) else value)
    base, offset = split_offset(made)
    if base is made or not isinstance(offset, int):
        return made
    return Operation("+" if offset > 0 else "-", (base, Constant(abs(offset)))) if offset else base


def split_offset(expression: Expression) -> tuple[Expression, float]:
    """`n - 1` as `n` and -1."""
    match expression:
        case Operation("+" | "-" as sign, (left, Constant(number))):
            base, offset = split_offset(left)
            return base, offset + (number if sign == "+" else -number)
    return expression, 0
