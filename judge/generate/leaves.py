"""The numbers and letters of one random input, in its flavour."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from judge.generate.dice import Dice
from judge.generate.flavours import Flavour
from judge.values.model import Value

STEPS_PER_UNIT = 100_000  # the site writes doubles with five decimals


class Range(NamedTuple):
    """The integers from `low` to `high`, which may stand for `choices` or steps of a double."""

    low: int
    high: int
    choices: Sequence[Value] = ()
    steps: int = 0  # to a unit, if it is of doubles

    @classmethod
    def of_doubles(cls, low: float, high: float, is_coarse: bool) -> "Range":
        steps = 4 if is_coarse and high - low >= 1 else STEPS_PER_UNIT
        first = math.ceil(max(low, -1e15) * steps)
        return cls(first, max(first, math.floor(min(high, 1e15) * steps)), (), steps)

    def decoded(self, numbers: list[int]) -> list[Value]:
        if self.choices:
            return [self.choices[at] for at in numbers]
        return [number / self.steps for number in numbers] if self.steps else numbers

    def nearest_zero(self, reach: int) -> "Range":
        """The part of the range within `reach` of its value nearest to zero."""
        simplest = min(max(0, self.low), self.high)
        low, high = max(self.low, simplest - reach), min(self.high, simplest + reach)
        return self._replace(low=low, high=high)


class Leaves:
    """Draws alike from equal ranges throughout an input, so that its parameters share values."""

    def __init__(self, dice: Dice, flavour: Flavour, size: int) -> None:
        self._dice = dice
        self._flavour = flavour
        self._size = size
        self._width = dice.pick((2, 3, 4, size + 2, 2 * size + 2))
        self._few: dict[tuple[int, int], Sequence[int]] = {}
        self._tapes: dict[tuple[int, int], list[int]] = {}

    def rows(self, source: Range, lengths: Sequence[int]) -> list[list[Value]]:
        if self._flavour == "related":
            return [source.decoded(self._piece(source, length)) for length in lengths]
        leaves = self.many(source, sum(lengths))
        return [leaves[start:stop] for start, stop in pairwise([0, *accumulate(lengths)])]

    def many(self, source: Range, count: int) -> list[Value]:
        return source.decoded(self.arranged(self._numbers(source, count)))

    def arranged(self, items: list[Value]) -> list[Value]:
        is_sorted = self._flavour in ("ascending", "descending")
        return sorted(items, reverse=self._flavour == "descending") if is_sorted else items

    def near(self, source: Range, reach: int) -> Value:
        """One value, from a stretch that is at least `reach` wide, to replace a bad one."""
        return source.decoded([self._dice.integer(*self._stretch(source, reach))])[0]

    def different(self, source: Range, count: int) -> list[Value]:
        """`count` different values, or as many as the range has."""
        slack = self._dice.pick((1, 2, 4)) if self._flavour not in ("lowest", "highest") else 1
        low, high = self._stretch(source, count * slack)
        return source.decoded(self._dice.distinct(min(count, high - low + 1), low, high))

    def _stretch(self, source: Range, reach: int) -> tuple[int, int]:
        low, high = source[:2]
        match self._flavour:
            case "lowest":
                return low, min(high, low + reach - 1)
            case "highest":
                return max(low, high - reach + 1), high
            case "dense" | "related":
                return source.nearest_zero(reach)[:2]
        return low, high

    def _numbers(self, source: Range, count: int) -> list[int]:
        dice, (low, high) = self._dice, source[:2]
        match self._flavour:
            case "lowest":
                return [low] * count
            case "highest":
                return [high] * count
            case "related":
                return self._piece(source, count)
            case "dense":
                few = self._few_of(source)
            case "boundary":
                edges = (low, low + 1, -1, 0, 1, high - 1, high, low, high, high)
                few = [each for each in edges if low <= each <= high]
            case "spread" if not source.choices and dice.chance(0.4):
                return [dice.number(low, high) for _ in range(count)]
            case _:
                return dice.uniform(count, low, high)
        return [few[at] for at in dice.uniform(count, 0, len(few) - 1)]

    def _few_of(self, source: Range) -> Sequence[int]:
        dice, (low, high) = self._dice, source[:2]
        if (low, high) not in self._few:
            if source.choices and dice.chance(0.6):  # any of them may be the special one
                few: Sequence[int] = dice.distinct(min(self._width, high + 1), low, high)
            else:
                first = min(max(low, -dice.integer(0, self._width)), max(low, high - self._width))
                few = range(first, min(high + 1, first + self._width))
            self._few[low, high] = few
        return self._few[low, high]

    def _piece(self, source: Range, count: int) -> list[int]:
        """A stretch of one endless text, now and then reversed, shuffled or with one slip."""
        dice, few = self._dice, self._few_of(source)
        if source[:2] not in self._tapes:
            period = dice.pick((dice.integer(1, 4), self._size + 1, self._size + 1))
            self._tapes[source[:2]] = [few[at] for at in dice.uniform(period, 0, len(few) - 1)]
        tape = self._tapes[source[:2]]
        start = dice.integer(0, len(tape)) if dice.chance(0.6) else 0
        piece = [tape[at % len(tape)] for at in range(start, start + count)]
        change = dice.integer(1, 10)
        if change <= 2 and piece:
            piece[dice.integer(0, count - 1)] = dice.pick(few)
        return piece[::-1] if change == 3 else dice.shuffled(piece) if change == 4 else piece
