"""Settles the lengths and the lone numbers of a random input, before its lists are filled."""

from collections.abc import Iterator, Sequence

from judge.generate.bounds import Bounds, Spans
from judge.generate.flavours import LARGEST, Flavour
from judge.generate.sketch import Sketch
from judge.generate.slots import Slot, length_slots
from judge.generate.spans import LONGEST
from judge.problem.expressions import Expression
from judge.values.model import Value

USUAL_LENGTH = 100  # of a list for which the manifest gives no maximum
NARROW = 12  # rows and words up to this length are a list's items, and no side of a grid
ROW_COST = 5  # elements: what even a pair costs, as a list of its own
SMALL_GRID = 64  # cells, so that a small grid has an inside


class Sizes:
    def __init__(
        self, sketch: Sketch, flavour: Flavour, size: int, scale: float | None = None
    ) -> None:
        """With `scale`, lone numbers keep to a part of their range that grows with it."""
        self._sketch = sketch
        self._bounds = sketch.bounds
        self._dice = sketch.dice
        self._flavour = flavour
        self._size = size
        self._scale = scale
        self._has_length = False

    def settle(self, slots: Sequence[Slot]) -> None:
        """Narrow the sketch's spans to one figure for each, or raise ValueError."""
        sketch = self._sketch
        for slot in slots:
            low, high = sketch.spans[slot]
            if slot.is_length and low > 10 * LARGEST:
                raise ValueError(f"{slot.name} would be too long to draw")
            if low == high:
                continue
            wanted = self._length(slot) if slot.is_length else self._number(slot)
            for figure in self._candidates(slot, min(max(wanted, low), high)):
                if spans := self._bounds.narrowed(sketch.spans | {slot: (figure, figure)}):
                    sketch.spans = spans
                    break
            else:
                raise ValueError(f"the relations leave no room for {slot.name}")

    def _candidates(self, slot: Slot, wanted: float) -> Iterator[float]:
        """The figures to try for the slot, from the nearest to `wanted` outwards."""
        low, high = self._sketch.spans[slot]
        if choices := self._bounds.choices.get(slot):
            inside = (each for each in choices if low <= each <= high)
            yield from sorted(inside, key=lambda each: abs(each - wanted))
            return
        yield wanted
        high = min(high, max(low, 2 * wanted + USUAL_LENGTH)) if slot.is_length else high
        steps = [*range(1, 8), *(8 << power for power in range(int(high - low).bit_length()))]
        for figure in (wanted + sign * step for step in steps for sign in (-1, 1)):
            if low <= figure <= high:
                yield figure
        yield from (low, high)

    def _length(self, slot: Slot) -> int:
        spans, size = self._sketch.spans, self._size
        levels = length_slots(self._bounds.parameters[slot.name])
        longest = [_longest(spans, each) for each in levels]
        around = 1
        for length in longest[: slot.depth]:
            around *= max(1, length)
        cells = max(size, min(size * size, SMALL_GRID))
        width = max(longest[slot.depth + 1 :], default=1)
        if slot.depth and longest[slot.depth] <= NARROW:
            wanted = self._dice.pick((size, 2, 3, NARROW)) if size < longest[0] + NARROW else NARROW
            return min(max(wanted, min(size, 1)), size + 2, max(1, LARGEST // around))
        if slot.depth:
            wanted = max(min(size, 2), min(size, cells // around))
            wanted = round(wanted ** (1 / (len(levels) - slot.depth)))
        elif width > NARROW:
            tilt = self._dice.pick((1, 1, 1.7, 0.3)) / len(levels)
            wanted = min(size, max(round(cells**tilt), cells // width ** (len(levels) - 1)))
        else:
            wanted = min(size, LARGEST // max(ROW_COST, width) ** (len(levels) - 1))
        # The first list has the size asked for. Lists that are always equally long would hide bugs.
        if self._has_length and size < longest[slot.depth] and self._dice.chance(0.6):
            wanted = self._dice.integer(wanted // self._dice.pick((2, 8)), wanted)
        self._has_length = True
        return min(wanted, longest[slot.depth])

    def _number(self, slot: Slot) -> Value:
        sketch = self._sketch
        source = sketch.source(slot)
        is_whole_range = self._flavour in ("lowest", "highest", "boundary")
        if not source.choices and self._scale is not None:
            source = source.nearest_zero(round((source.high - source.low + 1) ** self._scale))
        if not is_whole_range and _counts_labels(self._bounds, slot) and self._dice.chance(0.8):
            return self._dice.integer(self._size // 2, self._size + 2)
        if self._flavour in ("dense", "related") and not source.choices:
            source = source.nearest_zero(self._dice.pick((2, self._size + 1, self._size + 1)))
            return sketch.leaves.near(source, source.high - source.low)
        return sketch.leaves.many(source, 1)[0]


def _longest(spans: Spans, slot: Slot) -> int:
    low, high = spans[slot]
    return int(max(low, USUAL_LENGTH) if high >= LONGEST // 2 else high)


def _counts_labels(bounds: Bounds, slot: Slot) -> bool:
    """Whether the slot is the `n` of `edges[i][0] < n`, which should suit the lists' size."""

    def slots(side: Expression) -> list[Slot]:
        return [each for place in side.places for each in bounds.slots(place)]

    return any(
        limit.operator in ("<", "<=")
        and slot in slots(limit.right)
        and not all(each.is_size for each in slots(limit.left))
        for limit in bounds.limits
    )
