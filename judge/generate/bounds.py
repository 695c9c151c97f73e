"""How far each slot of an input may range, once the relations and the sizes so far are heeded."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from judge.generate.slots import (
    Slot,
    declared_span,
    fills_its_slots,
    gathered_lengths,
    leaf_choices,
    leaf_slots,
    length_slots,
    named_slots,
)
from judge.generate.spans import ANYTHING, Span, may_hold, restricted, shaved, span_of
from judge.problem.expressions import EVERY, Constant, Expression, Index, Place, operation
from judge.problem.parameter import Parameter
from judge.problem.relation_reader import NUMBER, sort_of
from judge.problem.relations import MIRRORED, Property, Relation, Rule
from judge.values.model import Value

Spans = dict[Slot, Span]

ROUNDS = 8  # each passes a bound along at least one more link of a chain of relations


class Bounds:
    """Narrows spans by the rules. One may stay too wide, as a bad value is mended later."""

    def __init__(self, parameters: Sequence[Parameter], rules: Sequence[Rule]) -> None:
        self.parameters = {each.name: each for each in parameters}
        self.leaf_slots = {each.name: leaf_slots(each) for each in parameters}
        self.choices: dict[Slot, Sequence[Value]] = {
            slot: choices
            for each in parameters
            for slot in self.leaf_slots[each.name]
            if (choices := leaf_choices(each))
        }
        self.declared: Spans = {
            slot: declared_span(each, slot)
            for each in parameters
            for slot in (*length_slots(each), *self.leaf_slots[each.name])
        }
        self._properties = [each for each in rules if isinstance(each, Property)]
        relations = [each for each in rules if isinstance(each, Relation)]
        relations += [implied for each in self._properties for implied in self._implied(each)]
        self._slots: dict[Place, list[Slot]] = {}
        self._general: set[Place] = set()
        for place in (place for each in (*rules, *relations) for place in each.places):
            self._slots[place] = named_slots(self.parameters[place.name], place)
            if fills_its_slots(self.parameters[place.name], place):
                self._general.add(place)
        for relation in relations:
            self._take_choices(relation)
        self.limits = list(filter(self._is_limit, relations))

    def slots(self, place: Place) -> list[Slot]:
        return self._slots[place]

    def is_whole(self, slot: Slot) -> bool:
        return slot.is_length or self.parameters[slot.name].type.base != "double"

    def has_distinct(self, name: str) -> bool:
        """Whether some of that parameter's items must not repeat."""
        distinct = (each for each in self._properties if each.name == "distinct")
        return any(place.name == name for each in distinct for place in each.places)

    def variety(self, slot: Slot, spans: Spans) -> float:
        if slot in self.choices:
            return len(self.choices[slot])
        return spans[slot][1] - spans[slot][0] + 1 if self.is_whole(slot) else math.inf

    def narrowed(self, spans: Mapping[Slot, Span]) -> Spans | None:
        """The spans as the rules narrow them, or None if no input lies within them."""
        narrow = dict(spans)
        for _ in range(ROUNDS):
            before = dict(narrow)
            if not all(self._narrow(each, narrow) for each in self.limits):
                return None
            if not all(self._make_room(each, narrow) for each in self._properties):
                return None
            if narrow == before:
                break
        return narrow

    def _implied(self, promise: Property) -> Iterator[Relation]:
        """What a property needs of the sizes."""
        lists = [each for each in promise.operands if isinstance(each, Place) and each.gathers]
        if not lists or any(each.subscripts.count(EVERY) > 1 for each in lists):
            return
        lengths = [
            Place(each.name, each.subscripts[: each.subscripts.index(EVERY)], True)
            for each in lists
        ]
        match promise.name:
            case "permutation":
                yield Relation(lengths[0], "==", lengths[1])
            case "subsequence":
                yield Relation(lengths[0], "<=", lengths[1])
            case "balanced" if set(leaf_choices(self.parameters[lists[0].name])) <= set("()"):
                yield Relation(operation("%", lengths[0], Constant(2)), "==", Constant(0))
            case "repeats":
                times, lone = promise.operands[1:]
                repeated = operation("-", lengths[0], lone)
                yield Relation(lengths[0], ">=", lone)
                yield Relation(operation("%", repeated, times), "==", Constant(0))
            case "connected" | "rooted":
                first, last = promise.operands[2:]
                yield Relation(lengths[0], ">=", operation("-", last, first))
                for ends in lists:
                    subscripts = tuple(Index("i") if at == EVERY else at for at in ends.subscripts)
                    yield Relation(Place(ends.name, subscripts), ">=", first)
                    yield Relation(Place(ends.name, subscripts), "<=", last)

    def _take_choices(self, relation: Relation) -> None:
        left, right = relation.left, relation.right
        if relation.operator != "in" or not isinstance(right, Constant):
            return
        for slot in self._slots[left] if isinstance(left, Place) and left in self._general else ():
            known = self.choices.get(slot) or right.value
            if slot.is_length:
                shortest, longest = self.declared[slot]
                known = [each for each in known if shortest <= each <= longest]
            if choices := [each for each in known if each in right.value]:
                is_numeric = slot.is_length or not leaf_choices(self.parameters[slot.name])
                self.choices[slot] = sorted(choices) if is_numeric else choices
                self.declared[slot] = (min(choices), max(choices)) if is_numeric else (0, 0)

    def _is_limit(self, relation: Relation) -> bool:
        """Whether the relation can narrow a span, which `nums[i] < nums[i + 1]` cannot."""
        types = {name: each.type for name, each in self.parameters.items()}
        left, right = (
            {slot for place in side.places for slot in self._slots[place]}
            for side in (relation.left, relation.right)
        )
        is_numeric = relation.operator in MIRRORED and sort_of(relation.left, types) == NUMBER
        return is_numeric and all(slot.is_size for slot in left & right)

    def _narrow(self, relation: Relation, spans: Spans) -> bool:
        if any(self._may_be_absent(place, spans) for place in relation.places):
            return True
        left, operator, right = relation.left, relation.operator, relation.right
        for place in relation.places:
            if place not in self._general or (place.gathers and not place.is_length):
                continue
            for slot in self._slots[place]:
                span, is_whole = spans[slot], self.is_whole(slot)
                if place == left:
                    span = restricted(span, operator, self._span(right, spans), is_whole)
                elif place == right:
                    span = restricted(span, MIRRORED[operator], self._span(left, spans), is_whole)
                elif is_whole and span[0] < span[1]:
                    span = shaved(span, partial(self._may_hold_with, relation, spans, place))
                if span[0] > span[1]:
                    return False
                spans[slot] = span
        return may_hold(self._span(left, spans), operator, self._span(right, spans))

    def _may_be_absent(self, place: Place, spans: Spans) -> bool:
        """Whether the place is in a list that may be empty, where its relation says nothing."""
        is_item = bool(place.subscripts) and not place.gathers
        return is_item and spans[Slot(place.name, 0, True)][0] == 0

    def _may_hold_with(self, relation: Relation, spans: Spans, tried: Place, span: Span) -> bool:
        left, right = (
            span_of(
                side, lambda place: self._of_place(spans, place, span if place == tried else None)
            )
            for side in (relation.left, relation.right)
        )
        return may_hold(left, relation.operator, right)

    def _span(self, expression: Expression, spans: Spans) -> Span:
        return span_of(expression, partial(self._of_place, spans))

    def _of_place(self, spans: Spans, place: Place, own: Span | None = None) -> Span:
        if own is None and (place not in self._general or not self._slots[place]):
            return ANYTHING
        parts = [own] if own else [spans[slot] for slot in self._slots[place]]
        low, high = min(part[0] for part in parts), max(part[1] for part in parts)
        for slot in gathered_lengths(place) if place.gathers else ():
            low = min(low * count for count in spans[slot])
            high = max(high * count for count in spans[slot])
        return low, high

    def _make_room(self, promise: Property, spans: Spans) -> bool:
        """Cap a list's length at the number of different items or edges. False if too few."""
        if promise.name not in ("distinct", "simple", "disjoint"):
            return True
        places = [each for each in promise.operands if isinstance(each, Place)]
        room = math.prod(self._different_items(place, spans) for place in places)
        if promise.name == "disjoint":
            room = max(1, self._different_items(places[0], spans) // 2)
        elif promise.name == "simple":
            ends = [end for place in places for slot in self._slots[place] for end in spans[slot]]
            room = math.comb(int(max(ends, default=0) - min(ends, default=0)) + 1, 2)
        *outer, last = gathered_lengths(places[0])
        room /= max(1, math.prod(spans[slot][0] for slot in outer))
        spans[last] = spans[last][0], int(min(spans[last][1], room))
        return spans[last][0] <= spans[last][1]

    def _different_items(self, place: Place, spans: Spans) -> float:
        if slots := self._slots[place]:
            return min(1e18, sum(self.variety(slot, spans) for slot in slots))
        columns = [min(1e9, self.variety(slot, spans)) for slot in self.leaf_slots[place.name]]
        if len(columns) > 1:
            return math.prod(columns)
        shortest, longest = spans.get(Slot(place.name, len(place.subscripts), True), (1, 1))
        lengths = range(int(min(shortest, 30)), int(min(longest, 30)) + 1)
        return min(1e18, sum(float(columns[0]) ** length for length in lengths))
