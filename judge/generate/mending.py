"""Changes a drawn input where it breaks a relation, by as little as will do."""

from collections.abc import Collection, Container, Iterator
from itertools import cycle

from judge.generate.sketch import Sketch
from judge.generate.slots import Slot
from judge.generate.spans import ANYTHING, Span, restricted
from judge.problem.evaluation import Binding, evaluate, scope_of, value_of
from judge.problem.expressions import Expression, Operation, Place
from judge.problem.relations import COMPARATORS, MIRRORED, Breach, Relation
from judge.values.model import Value

TRIES = 12
LONGEST_ROW = 100_000


class Mender:
    """Mends one relation. It may fail or break another, so the caller repeats until all hold."""

    def __init__(
        self, sketch: Sketch, loose: dict[Slot, Span], relation: Relation, fixed: Container[str]
    ) -> None:
        """`loose` has the spans of the lone values. The parameters in `fixed` must not change."""
        self._fixed = fixed
        self._allowed: Collection[Value] = ()
        self._turns: Iterator[Value] = iter(())
        self._sketch = sketch
        self._loose = loose
        self._relation = relation
        self._items = [each for each in relation.places if self._is_item(each)]
        self._sides = [(relation.left, relation.operator, "right")]
        if relation.operator in MIRRORED:
            self._sides.append((relation.right, MIRRORED[relation.operator], "left"))
        # Items give way first, as the sizes were chosen with care.
        self._sides.sort(key=lambda side: side[0] not in self._items)

    def _is_item(self, place: Place) -> bool:
        return bool(place.subscripts) and not place.gathers and place.name not in self._fixed

    def mend(self, breach: Breach) -> None:
        if len(self._items) > 1:  # an earlier repair may have changed either
            breach = self._now(breach.binding)
            if self._holds(breach):
                return
        if self._swap(breach):
            return
        for side, operator, other in self._sides:
            if isinstance(side, Place) and self._move(
                side, breach.binding, operator, getattr(breach, other)
            ):
                return
        for side, operator, other in self._sides:
            if self._adjust_list(side, breach.binding, operator, getattr(breach, other)):
                return
        self._redraw(breach.binding)

    def _now(self, binding: Binding) -> Breach:
        relation, named = self._relation, self._sketch.named
        return Breach(
            binding,
            value_of(relation.left, named, binding),
            value_of(relation.right, named, binding),
        )

    def _holds(self, sides: Breach) -> bool:
        compare = COMPARATORS[self._relation.operator]
        return sides.left is None or sides.right is None or compare(sides.left, sides.right)

    def _swap(self, breach: Breach) -> bool:
        """Exchange the two sides if that mends the relation, as it does a reversed interval."""
        left, right = self._relation.left, self._relation.right
        if self._items != [left, right] or any(each.is_length for each in self._items):
            return False
        if not COMPARATORS[self._relation.operator](breach.right, breach.left):
            return False
        paths = [self._sketch.path(each, breach.binding) for each in self._items]
        moves = list(zip(self._items, paths, (breach.right, breach.left), strict=True))
        for place, path, value in moves:
            low, high = self._sketch.spans[self._sketch.slot_at(place.name, path)]
            if not isinstance(value, str) and not low <= value <= high:
                return False
        for place, path, value in moves:
            self._sketch.put(place.name, path, [value])
        return True

    def _move(self, place: Place, binding: Binding, operator: str, other: Value) -> bool:
        """Give one side a value that fits the other."""
        sketch, name = self._sketch, place.name
        path = sketch.path(place, binding)
        is_whole = place == Place(name) and name not in self._fixed
        if place not in self._items and not is_whole:
            return False
        if place.is_length:
            return self._resize(place, binding, operator, other)
        if operator == "in":
            value = self._one_of(other)
        elif operator == "==" and (place.subscripts or isinstance(other, str)):
            value = other
        elif operator in ("!=", "not in") or isinstance(other, str):
            fresh = (self._fresh(place, binding, 2 << tries) for tries in range(TRIES))
            value = next((each for each in fresh if COMPARATORS[operator](each, other)), None)
        else:
            slot = sketch.slot_at(name, path)
            span = self._loose.get(slot) or sketch.spans[slot]
            low, high = restricted(span, operator, (other, other), sketch.bounds.is_whole(slot))
            source = sketch.source(slot, (low, high)) if low <= high else None
            value = source and sketch.leaves.near(source, sketch.dice.pick((1, 3, 20)))
        if value is not None:
            sketch.put(name, path, [value])
        return value is not None

    def _one_of(self, allowed: Collection[Value]) -> Value:
        """One of the allowed values, or None if there is none."""
        if allowed is not self._allowed:
            self._turns = self._choices_from(list(allowed), is_first=not self._allowed)
            self._allowed = allowed
        return next(self._turns, None)

    def _choices_from(self, allowed: list[Value], is_first: bool) -> Iterator[Value]:
        """Random choices. Items that must not repeat take them in turn, the unused ones first."""
        left, sketch = self._relation.left, self._sketch
        if left.indices and any(sketch.bounds.has_distinct(each.name) for each in left.places):
            used: set[Value] = set()
            if is_first:
                used = set(evaluate(left, sketch.named, scope_of([left], sketch.named)))
            yield from cycle(sorted(sketch.dice.shuffled(allowed), key=used.__contains__))
        while allowed:
            yield sketch.dice.pick(allowed)

    def _fresh(self, place: Place, binding: Binding, reach: int) -> Value:
        sketch, slot = self._sketch, Slot(place.name, 0)
        if slot in self._loose:
            return sketch.leaves.near(sketch.source(slot, self._loose[slot]), reach)
        return sketch.fresh(place.name, sketch.path(place, binding), reach)

    def _resize(self, place: Place, binding: Binding, operator: str, other: Value) -> bool:
        """Give a row or a word a length that fits the other side."""
        sketch, path = self._sketch, self._sketch.path(place, binding)
        declared = sketch.bounds.declared[Slot(place.name, len(path), True)]
        if operator == "not in":
            return False
        wanted = sketch.dice.pick(list(other) or [0]) if operator == "in" else other
        low, high = restricted(declared, operator.replace("in", "=="), (wanted, wanted), True)
        if low > high or low > LONGEST_ROW:
            return False
        row = value_of(Place(place.name, place.subscripts), sketch.named, binding)
        length = int(min(max(len(row), low), high))
        more = [sketch.fresh(place.name, (*path, 0), TRIES) for _ in range(len(row), length)]
        sketch.put(
            place.name, path, [row[:length] + ("".join(more) if isinstance(row, str) else more)]
        )
        return True

    def _adjust_list(self, side: Expression, binding: Binding, operator: str, other: Value) -> bool:
        """Change some items of a list, so that a figure such as its sum fits the other side."""
        place = side.parts[0] if isinstance(side, Operation) else None
        if not isinstance(place, Place) or not place.gathers or operator not in MIRRORED:
            return False
        assert isinstance(side, Operation)
        if place.is_length or place.name in self._fixed:
            return False
        sketch = self._sketch
        items, path = value_of(place, sketch.named, binding), sketch.path(place, binding)
        figure = value_of(side, sketch.named, binding)
        low, high = restricted(ANYTHING, operator, (other, other), True)
        change = int(min(max(figure, low), high) - figure) or 1
        order = sketch.dice.shuffled(range(len(items)))
        if side.name == "count":
            counted = value_of(side.operands[1], sketch.named, binding)
            for at in [at for at in order if (items[at] == counted) == (change < 0)][: abs(change)]:
                items[at] = (
                    counted if change > 0 else sketch.other_than([counted], place.name, path)
                )
        elif side.name == "sum":
            _spread(change, items, order, sketch.spans[sketch.slot_at(place.name, path)])
        elif side.name == "unique":
            for at in order[:change] if change > 0 else ():
                items[at] = sketch.other_than(items, place.name, path)
        else:
            # Any item can become a new extreme, but only the extreme itself can give way.
            moves_outwards = (change > 0) == (side.name == "max")
            items[order[0] if moves_outwards else items.index(figure)] = figure + change
        sketch.put(place.name, path, items)
        return True

    def _redraw(self, binding: Binding) -> None:
        """The last resort: something in the relation is drawn anew, until the relation holds."""
        sketch, relation = self._sketch, self._relation
        whole = [each for each in relation.places if each == Place(each.name)]
        lone = [each for each in whole if each.name not in self._fixed]
        places = [each for each in self._items if not each.is_length] or lone
        for tries in range(TRIES if places else 0):
            place = sketch.dice.pick(places)
            if value_of(place, sketch.named, binding) is not None:
                fresh = self._fresh(place, binding, 2 << tries)
                sketch.put(place.name, sketch.path(place, binding), [fresh])
            if self._holds(self._now(binding)):
                return


def _spread(change: int, items: list[Value], order: list[int], span: Span) -> None:
    """Add `change` to the items' sum. Each takes up to twice an even share of what is left."""
    for done, at in enumerate(order):
        share = min(abs(change), 2 * abs(change) // (len(order) - done) + 1)
        step = min(share, span[1] - items[at]) if change > 0 else -min(share, items[at] - span[0])
        items[at] += step
        change -= int(step)
