"""Random values for a list of parameters, within their constraints and relations."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from judge.generate.bounds import Bounds, Spans
from judge.generate.dice import Dice
from judge.generate.flavours import Flavour
from judge.generate.imposing import GRAPH_PROPERTIES, Imposer
from judge.generate.mending import Mender
from judge.generate.nodes import assembled, node_counts
from judge.generate.sizes import Sizes
from judge.generate.sketch import Sketch
from judge.generate.slots import Slot, leaf_choices, length_slots
from judge.problem.constraints import as_lists
from judge.problem.expressions import EVERY, Constant, Place
from judge.problem.parameter import Parameter
from judge.problem.relations import Property, Relation, Rule
from judge.values.model import Value

# Enough to tell n log n from n squared, and few enough for a quadratic oracle.
MOST_ELEMENTS = 10_000
MENDING_ROUNDS = 30

_MIX: Sequence[Flavour] = (
    *("dense", "spread") * 5,
    *("related", "boundary") * 2,
    *("lowest", "highest", "ascending", "descending"),
)


class Plan:
    """Draws inputs: settles their sizes, fills their lists, and then mends what breaks a rule."""

    def __init__(
        self,
        parameters: Sequence[Parameter],
        rules: Sequence[Rule],
        given: Sequence[tuple[Parameter, Value]] = (),
    ) -> None:
        """`given` has the values of other parameters that the rules speak of."""
        self._parameters = parameters
        own = {each.name for each in parameters}
        mentioned = {place.name for rule in rules for place in rule.places} - own
        given = [(each, value) for each, value in given if each.name in mentioned]
        self._given = {each.name: as_lists(each.type, value) for each, value in given}
        self._rules = sorted([*rules, *_orders(parameters), *node_counts(parameters)], key=_urgency)
        self._bounds = Bounds([*parameters, *(each for each, _ in given)], self._rules)
        self._spans = self._bounds.narrowed(self._bounds.declared | self._given_spans())
        lengths = sorted(
            (slot for each in parameters for slot in length_slots(each)),
            key=lambda slot: slot.depth,
        )
        self._numbers = [
            Slot(each.name, 0)
            for each in parameters
            if not each.type.levels and not leaf_choices(each)
        ]
        self._sizes = lengths + self._numbers

    def _given_spans(self) -> Spans:
        spans: Spans = {}
        for name, value in self._given.items():
            for slot in length_slots(self._bounds.parameters[name]):
                spans[slot] = len(value), len(value)
                value = (
                    min(value, key=len, default=())
                    if slot.depth + 1 < self._bounds.parameters[name].type.levels
                    else ()
                )
            if Slot(name, 0) in self._bounds.declared and not isinstance(value, str):
                spans[Slot(name, 0)] = value, value
        return spans

    def draw(
        self, rng: Random, size: int, flavour: Flavour = "random", scale: float | None = None
    ) -> dict[str, Value]:
        """One try, which raises ValueError if it ends in a corner."""
        if self._spans is None:
            raise ValueError("the constraints contradict each other")
        dice = Dice(rng)
        flavour = dice.pick(_MIX) if flavour == "random" else flavour
        sketch = Sketch(self._bounds, self._spans, dice, flavour, size)
        sketch.shortest = {slot: int(self._spans[slot][0]) for slot in self._ragged_slots()}
        Sizes(sketch, flavour, size, scale).settle(self._sizes)
        sketch.named |= self._given
        for parameter in self._parameters:
            name, slot = parameter.name, Slot(parameter.name, 0)
            if parameter.type.levels:
                sketch.fill(name)
            elif slot in self._numbers:
                sketch.named[name] = sketch.spans[slot][0]
            else:
                (sketch.named[name],) = sketch.leaves.many(sketch.source(slot), 1)
        self._mend(sketch)
        return {
            each.name: assembled(each, sketch.named[each.name], rng, flavour)
            for each in self._parameters
        }

    def _ragged_slots(self) -> Iterator[Slot]:
        """Words differ in length and a grid's rows do not, unless the manifest says otherwise."""
        tied = {
            slot
            for rule in self._rules
            if isinstance(rule, Relation) and _needs_long_items(rule)
            for place in rule.places
            for slot in self._bounds.slots(place)
        }
        for parameter in self._parameters:
            for slot in length_slots(parameter)[1:]:
                if slot not in tied and (parameter.ragged or slot.depth == parameter.type.depth):
                    yield slot

    def _mend(self, sketch: Sketch) -> None:
        assert self._spans is not None
        loose = {
            Slot(each.name, 0): self._spans[Slot(each.name, 0)]
            for each in self._parameters
            if not each.type.levels
        }
        properties = [each for each in self._rules if isinstance(each, Property)]
        pending = list(self._rules)
        fewest: dict[Rule, int] = {}
        for round_number in range(MENDING_ROUNDS):
            changed: set[str] = set()
            for rule in pending:
                if all(place.name in self._given for place in rule.places):
                    continue
                if isinstance(rule, Property):
                    breaches = list(rule.breaches(sketch.named))
                    for binding, operands in breaches:
                        Imposer(sketch, rule, binding, properties).impose(operands)
                    count = len(breaches)
                else:
                    count = _mend_relation(sketch, loose, rule, self._given)
                if count:
                    changed |= {place.name for place in rule.places}
                # A long list that is not getting better quickly would take minutes.
                if count > 100 and round_number > 1 and count > 0.7 * fewest.get(rule, count * 2):
                    raise ValueError(f"{rule} does not hold")
                fewest[rule] = count
            pending = [
                rule for rule in self._rules if any(place.name in changed for place in rule.places)
            ]
            if not pending:
                return
        raise ValueError(f"{pending[0]} does not hold")


def _mend_relation(
    sketch: Sketch, loose: Spans, relation: Relation, given: Mapping[str, Value]
) -> int:
    breaches = list(relation.breaches(sketch.named))
    if breaches:
        mender = Mender(sketch, loose, relation, given.keys())
        for breach in breaches:
            mender.mend(breach)
    return len(breaches)


def _orders(parameters: Sequence[Parameter]) -> Iterator[Property]:
    """The keys `distinct` and `sorted`, as the properties that they stand for."""
    for parameter in parameters:
        items = (Place(parameter.name, (EVERY,)),)
        if parameter.distinct:
            yield Property("distinct", items)
        if parameter.sorted:
            yield Property("ascending", items)


def _urgency(rule: Rule) -> int:
    """A graph is built whole, so it comes first. An order would be undone by any later change."""
    if isinstance(rule, Relation):
        return 1
    return 0 if rule.name in (*GRAPH_PROPERTIES, "parents") else 2 if rule.name == "distinct" else 3


def _needs_long_items(relation: Relation) -> bool:
    """Whether it ties some lengths to another quantity other than by a maximum."""
    left, operator, right = relation.left, relation.operator, relation.right
    if operator != "==" and Constant in (type(left), type(right)):
        return False
    larger = {"<": [right], "<=": [right], ">": [left], ">=": [left], "==": [left, right]}
    return any(
        place.is_length and place.subscripts and not place.gathers
        for side in larger.get(operator, [])
        for place in side.places
    )
