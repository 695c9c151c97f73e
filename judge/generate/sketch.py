"""An input while it is being drawn: plain lists and strings that can be changed in place."""

from collections.abc import Iterator, Mapping, Sequence

from judge.generate.bounds import Bounds, Spans
from judge.generate.dice import Dice
from judge.generate.flavours import Flavour
from judge.generate.leaves import Leaves, Range
from judge.generate.slots import Slot
from judge.generate.spans import Span
from judge.problem.evaluation import Binding, value_of
from judge.problem.expressions import EVERY, Place
from judge.values.model import Value

TRIES = 40

Path = tuple[int | None, ...]
"""A place's subscripts, worked out. None is `*`."""


class Sketch:
    def __init__(
        self, bounds: Bounds, spans: Spans, dice: Dice, flavour: Flavour, size: int
    ) -> None:
        self.bounds = bounds
        self.spans = spans
        self.dice = dice
        self.leaves = Leaves(dice, flavour, size)
        self.named: dict[str, Value] = {}
        self.shortest: Mapping[Slot, int] = {}  # of the rows and words that may differ in length
        self._flavour = flavour

    def source(self, slot: Slot, span: Span | None = None) -> Range:
        """What the slot's leaves are drawn from, within `span` if it holds numbers."""
        low, high = span or self.spans[slot]
        if choices := self.bounds.choices.get(slot):
            if type(choices[0]) in (int, float):
                choices = [each for each in choices if low <= each <= high] or choices
            return Range(0, len(choices) - 1, choices)
        if self.bounds.is_whole(slot):
            return Range(int(low), int(high))
        return Range.of_doubles(low, high, self._flavour in ("dense", "related"))

    def fill(self, name: str) -> None:
        value_type = self.bounds.parameters[name].type
        levels = [self._lengths(Slot(name, 0, True), 1)]
        for depth in range(1, value_type.levels):
            levels.append(self._lengths(Slot(name, depth, True), sum(levels[-1])))
        slots, lengths = self.bounds.leaf_slots[name], levels.pop()
        rows: list[Value]
        if len(slots) > 1:
            columns = [self.leaves.many(self.source(slot), len(lengths)) for slot in slots]
            rows = list(map(list, zip(*columns, strict=True)))
        else:
            rows = self.leaves.rows(self.source(slots[0]), lengths)
        if value_type.base == "string":
            rows = list(map("".join, rows))
        for counts in reversed(levels):
            items = iter(rows)
            rows = [[next(items) for _ in range(count)] for count in counts]
        (self.named[name],) = rows

    def _lengths(self, slot: Slot, count: int) -> list[int]:
        longest = int(self.spans[slot][1])
        if slot not in self.shortest or self._flavour == "highest":
            return [longest] * count
        return self.dice.uniform(count, min(self.shortest[slot], longest), longest)

    def fresh(self, name: str, path: Path, reach: int) -> Value:
        """Another leaf, word or row for that place, from a stretch of at least `reach` values."""
        value_type = self.bounds.parameters[name].type
        if len(path) == value_type.levels:
            return self.leaves.near(self.source(self.slot_at(name, path)), reach)
        (length,) = self._lengths(Slot(name, len(path), True), 1)
        items = [self.fresh(name, (*path, at), reach) for at in range(length)]
        is_word = value_type.base == "string" and len(path) == value_type.depth
        return "".join(items) if is_word else items

    def other_than(self, unwanted: Sequence[Value], name: str, path: Path) -> Value:
        """Like `fresh`, but one of the unwanted only if nothing else turns up."""
        fresh = (self.fresh(name, path, 2 << tries) for tries in range(TRIES))
        return next((each for each in fresh if each not in unwanted), unwanted[0])

    def slot_at(self, name: str, path: Path) -> Slot:
        """The slot of the leaf at that path."""
        slots = self.bounds.leaf_slots[name]
        return slots[path[-1] or 0] if len(slots) > 1 else slots[0]

    def path(self, place: Place, binding: Binding) -> Path:
        return tuple(
            None if each == EVERY else value_of(each, self.named, binding)
            for each in place.subscripts
        )

    def put(self, name: str, path: Path, items: Sequence[Value]) -> None:
        """Store one item at the path, or as many as it gathers."""
        self.named[name] = _with(self.named[name], path, iter(items))


def _with(value: Value, path: Path, items: Iterator[Value]) -> Value:
    if not path:
        return next(items, value)
    at, rest = path[0], path[1:]
    if isinstance(value, str):
        if at is None:
            return "".join(next(items, letter) for letter in value)
        return value[:at] + next(items) + value[at + 1 :] if at < len(value) else value
    for position in range(len(value)) if at is None else range(len(value))[at : at + 1]:
        value[position] = _with(value[position], rest, items)
    return value
