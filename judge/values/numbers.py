"""Whole numbers, doubles and truth values."""

import math
import sys
from collections.abc import Callable, Iterator
from random import Random

from judge.values.kind import Domain, Scalar
from judge.values.model import Value
from judge.values.notation import brief


class Number(Scalar):
    range: tuple[float, float] = (-(2**31), 2**31 - 1)

    def bounds(self, domain: Domain) -> tuple[float, float]:
        least, most = self.range
        return (
            least if domain.low is None else domain.low,
            most if domain.high is None else domain.high,
        )

    def between(self, rng: Random, low: float, high: float) -> float:
        raise NotImplementedError

    def draw(self, rng: Random, low: float, high: float) -> float:
        return rng.choice((low, high)) if rng.random() < 0.05 else self.between(rng, low, high)

    def maker(self, rng: Random, domain: Domain, count: int, scale: float) -> Callable[[], Value]:
        """A source of numbers. It often has only a few, as repeats are where solutions go wrong."""
        low, high = self.bounds(domain)
        reaches = [2 * count, max(2 * count, (high - low + 1) ** scale)]
        ends = window(low, high, rng.choice(reaches if domain.distinct else [3, *reaches]))
        if rng.random() < 0.2:  # overflows and sentinels show only at the ends of the range
            span = ends[1] - ends[0]
            ends = rng.choice(((low, min(high, low + span)), (max(low, high - span), high)))
        return lambda: self.draw(rng, *ends)

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        if value != int(value):
            yield int(value)
            return
        simplest = max(domain.low or 0, 0) if value > 0 else min(domain.high or 0, 0)
        step, sign = abs(int(value) - int(simplest)), 1 if value > 0 else -1
        while step and (nearer := type(value)(int(value) - sign * step)) != value:
            yield nearer
            step //= 2


class Integer(Number):
    is_whole = True

    def __init__(self, name: str, least: int, most: int) -> None:
        self.name = name
        self.range = (least, most)

    def conform(self, value: Value, name: str) -> Value:
        if type(value) is not int:
            raise self.misfit(value, name)
        if not self.range[0] <= value <= self.range[1]:
            raise ValueError(f"{name} is {brief(value)}, which does not fit the type {self.name}")
        return value

    def are_canonical(self, items: list[Value]) -> bool:
        least, most = self.range
        return set(map(type, items)) == {int} and least <= min(items) and max(items) <= most

    def bounds(self, domain: Domain) -> tuple[float, float]:
        low, high = super().bounds(domain)
        return math.ceil(max(low, self.range[0])), math.floor(min(high, self.range[1]))

    def variety(self, domain: Domain) -> float:
        low, high = self.bounds(domain)
        return high - low + 1

    def between(self, rng: Random, low: float, high: float) -> float:
        return rng.randint(int(low), int(high))


class Double(Number):
    name = "double"

    def conform(self, value: Value, name: str) -> Value:
        if type(value) in (int, float) and abs(value) <= sys.float_info.max:
            return float(value)
        raise self.misfit(value, name)

    def are_canonical(self, items: list[Value]) -> bool:
        return set(map(type, items)) == {float} and all(map(math.isfinite, items))

    def variety(self, domain: Domain) -> float:
        return math.inf

    def between(self, rng: Random, low: float, high: float) -> float:
        return min(max(round(rng.uniform(low, high), 5), low), high)


class Boolean(Scalar):
    name = "bool"

    def conform(self, value: Value, name: str) -> Value:
        if type(value) is not bool:
            raise self.misfit(value, name)
        return value

    def are_canonical(self, items: list[Value]) -> bool:
        return set(map(type, items)) == {bool}

    def variety(self, domain: Domain) -> float:
        return 2

    def maker(self, rng: Random, domain: Domain, count: int, scale: float) -> Callable[[], Value]:
        return lambda: rng.random() < 0.5

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        if value:
            yield False


INT = Integer("int", -(2**31), 2**31 - 1)


def window(low: float, high: float, reach: float) -> tuple[float, float]:
    """The part of the range within reach of its simplest value."""
    if reach >= high - low:
        return low, high
    simplest = min(max(0, low), high)
    return max(low, simplest - math.ceil(reach)), min(high, simplest + math.ceil(reach))
