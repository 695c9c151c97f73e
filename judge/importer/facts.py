"""What a page says about the input, in the manifest's terms: a key's value, or a relation."""

from collections.abc import Iterator
from typing import NamedTuple

from judge.generate.spans import ANYTHING, LONGEST, restricted
from judge.problem.expressions import (
    EVERY,
    Constant,
    Expression,
    Index,
    Operation,
    Place,
    split_offset,
)
from judge.problem.parameter import Quantity
from judge.problem.relation_reader import Types, parse_relation
from judge.problem.relations import COMPARATORS, MIRRORED, Property, Relation, Rule
from judge.values.model import Value


class Setting(NamedTuple):
    """One key of one parameter."""

    name: str
    key: str
    value: Value


Fact = Setting | Rule


def facts_of(text: str, types: Types) -> list[Fact]:
    """What a relation's text says, with a parameter's keys wherever they can say it.

    Raises ValueError unless it is a relation.
    """
    rule = parse_relation(text, types)
    if isinstance(rule, Relation):
        return list(_simplified(rule, types))
    place, *others = rule.operands
    key = {"distinct": "distinct", "ascending": "sorted"}.get(rule.name)
    is_plain = isinstance(place, Place) and place.subscripts == (EVERY,) and not others
    if key and is_plain and types[rule.places[0].name].kind.has_order:
        return [Setting(rule.places[0].name, key, True)]
    return [rule]


def _simplified(relation: Relation, types: Types) -> Iterator[Fact]:
    left, operator, right = relation.left, relation.operator, relation.right
    is_below = operator in ("<", "<=")
    if left == right and operator in ("==", "<=", ">="):
        return
    if isinstance(right, Operation) and right.name == "min" and is_below and right.operands[1:]:
        for limit in right.operands:
            yield from _simplified(Relation(left, operator, limit), types)
    elif isinstance(left, Constant) and isinstance(right, Constant):
        if not COMPARATORS[operator](left.value, right.value):
            raise ValueError(f"{relation} does not hold")
    elif isinstance(left, Constant) and operator in MIRRORED:
        yield from _simplified(Relation(right, MIRRORED[operator], left), types)
    elif isinstance(right, Constant) and operator in MIRRORED and not isinstance(right.value, str):
        yield from _bounded(relation, right.value, types)
    elif operator == "==" and right.indices and not left.indices:
        yield Relation(right, operator, left)  # as in "each row is as long as the first"
    elif ordered := _as_order(relation):
        yield from (fact for each in ordered for fact in facts_of(str(each), types))
    else:
        yield _as_multiple(relation) or relation


def _bounded(relation: Relation, limit: float, types: Types) -> Iterator[Fact]:
    side, offset = split_offset(relation.left)
    limit -= offset
    match side:
        case Operation("/", (dividend, Constant(divisor))) if divisor > 0:
            side, limit = dividend, limit * divisor
    if isinstance(side, Operation) and side.name == "number" and "<" in relation.operator:
        yield from facts_of(f"{side.operands[0]}.length <= {len(str(limit))}", types)
    quantity = _quantity(side, types) if isinstance(side, Place) else None
    if quantity is None or relation.operator == "!=":
        yield Relation(side, relation.operator, Constant(limit))
        return
    is_whole = quantity.measure != "value" or types[quantity.name].base != "double"
    if not is_whole and relation.operator in ("<", ">"):
        yield Relation(side, "!=", Constant(limit))
    ends = restricted(ANYTHING, relation.operator, (limit, limit), is_whole)
    for key, end in zip(quantity.keys, ends, strict=True):
        if end not in ANYTHING:
            yield Setting(
                quantity.name,
                key,
                end if quantity.measure == "value" else min(max(end, 0), LONGEST),
            )


def _quantity(place: Place, types: Types) -> Quantity | None:
    """The parameter's own range that the place stands for, if any."""
    depth, value_type = len(place.subscripts), types[place.name]
    are_indices = all(isinstance(each, Index) for each in place.subscripts)
    if place.is_length:
        if depth > 1 or not (are_indices or place.subscripts == (Constant(0),)):
            return None
        quantity = Quantity(place.name, "item_length" if depth else "length")
    elif are_indices and len(place.indices) == value_type.levels:
        quantity = Quantity(place.name, "value")
    else:
        return None
    return quantity if quantity.applies_to(value_type) else None


def _as_order(relation: Relation) -> list[Property]:
    """`nums[i] < nums[i + 1]` says that the list is sorted, and `nums[i] != nums[j]` distinct."""
    sides = [_in_column(each) for each in (relation.left, relation.right)]
    if sides[0] is None or sides[1] is None:
        return []
    (column, index, offset), (other, other_index, other_offset) = sides[0], sides[1]
    step = other_offset - offset if index == other_index else 1
    if column != other:  # each end comes before the next start
        is_chain = index == other_index and step == 1 and relation.operator == "<="
        in_a_row = [Property("ascending", (other,)), Property("disjoint", (other, column))]
        return in_a_row if is_chain else []
    order = {1: ["ascending"], -1: ["descending"]}.get(int(step))
    names = {"<": [*order, "distinct"], "<=": order} if order else {}
    names |= {"!=": ["distinct"]} if index != other_index else {}
    return [Property(name, (column,)) for name in names.get(relation.operator, [])]


def _in_column(side: Expression) -> tuple[Place, Expression, float] | None:
    """A place's column, index and offset: `cars[*][0]`, `i` and 1 for `cars[i + 1][0]`."""
    if not isinstance(side, Place) or side.is_length or len(side.indices) != 1:
        return None
    index, offset = split_offset(side.subscripts[0])
    column = Place(side.name, (EVERY, *side.subscripts[1:]))
    return (column, index, offset) if isinstance(index, Index) and not column.indices else None


def _as_multiple(relation: Relation) -> Relation | None:
    """Once n stands for half of the length, `nums.length == 2 * n` says that the length is even."""
    for side, other in ((relation.left, relation.right), (relation.right, relation.left)):
        is_product = relation.operator == "==" and isinstance(side, Operation) and side.name == "*"
        for factor in side.parts if is_product else ():
            if isinstance(factor, Operation) and factor.name == "/" and factor.parts[0] == other:
                return Relation(Operation("%", factor.operands), "==", Constant(0))
    return None
