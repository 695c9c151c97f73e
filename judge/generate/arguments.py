"""Random values for a list of parameters, within their constraints and relations."""

from collections.abc import Iterator, Sequence
from itertools import islice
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
FEWEST_REPAIRS = 100  # that one input is allowed after the first round
MOST_REPAIRS = 150_000  # of one relation in one round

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
        lone = (Slot(each.name, 0) for each in parameters if not each.type.levels)
        self._loose = {slot: (self._spans or self._bounds.declared)[slot] for slot in lone}

    def _given_spans(self) -> Spans:
        spans: Spans = {}
        for name, value in self._given.items():
            parameter = self._bounds.parameters[name]
            if not parameter.type.levels and not leaf_choices(parameter):
                spans[Slot(name, 0)] = value, value
            for slot in length_slots(parameter)[:2]:
                shortest = min(map(len, value if slot.depth else [value]), default=0)
                spans[slot] = shortest, shortest
        return spans

    def draw(
        self, rng: Random, size: int, flavour: Flavour = "random", scale: float | None = None
    ) -> dict[str, Value]:
        """Make one try at an input. Raises ValueError if it cannot be made to keep the rules."""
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
        """Raise ValueError unless all the rules come to hold within a bounded amount of work."""
        pending = [rule for rule in self._rules if not _names(rule) <= self._given.keys()]
        rules, allowance = list(pending), FEWEST_REPAIRS
        for round_number in range(MENDING_ROUNDS):
            changed: set[str] = set()
            for rule in pending:
                repairs = self._mend_rule(sketch, rule)
                changed |= _names(rule) if repairs else set()
                # A rule that is still broken as often after a few rounds is going in circles.
                allowance += 4 * repairs if round_number == 0 else -repairs
                if allowance < 0:
                    raise ValueError(f"{rule} does not hold")
            pending = [rule for rule in rules if _names(rule) & changed]
            if not pending:
                return
        raise ValueError(f"{pending[0]} does not hold")

    def _mend_rule(self, sketch: Sketch, rule: Rule) -> int:
        """Mend the rule wherever it is broken, and return the number of those places."""
        if isinstance(rule, Property):
            properties = [each for each in self._rules if isinstance(each, Property)]
            broken = list(rule.breaches(sketch.named))
            for binding, operands in broken:
                Imposer(sketch, rule, binding, properties).impose(operands)
            return sum(len(each) if isinstance(each, list) else 1 for _, (each, *_) in broken)
        breaches = list(islice(rule.breaches(sketch.named), MOST_REPAIRS + 1))
        if len(breaches) > MOST_REPAIRS:
            raise ValueError(f"{rule} does not hold")
        if breaches:
            mender = Mender(sketch, self._loose, rule, self._given)
            for breach in breaches:
                mender.mend(breach)
        return len(breaches)


def _names(rule: Rule) -> set[str]:
    return {place.name for place in rule.places}


def _orders(parameters: Sequence[Parameter]) -> Iterator[Property]:
    """The keys `distinct` and `sorted`, as the properties that they stand for."""
    for parameter in parameters:
        items = (Place(parameter.name, (EVERY,)),)
        if parameter.distinct:
            yield Property("distinct", items)
        if parameter.sorted:
            yield Property("ascending", items)


def _urgency(rule: Rule) -> int:
    """When a rule is mended: a graph first, as it is built whole, and a fragile order last."""
    if isinstance(rule, Relation):
        return 1
    is_graph = rule.name in (*GRAPH_PROPERTIES, "parents")
    return 0 if is_graph else {"distinct": 2, "disjoint": 4}.get(rule.name, 3)


def _needs_long_items(relation: Relation) -> bool:
    """Whether the relation asks more of the rows' or words' lengths than a maximum."""
    left, operator, right = relation.left, relation.operator, relation.right
    if operator != "==" and Constant in (type(left), type(right)):
        return False
    larger = {"<": [right], "<=": [right], ">": [left], ">=": [left], "==": [left, right]}
    return any(
        place.is_length and place.subscripts and not place.gathers
        for side in larger.get(operator, [])
        for place in side.places
    )
