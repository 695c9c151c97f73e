"""Reads the text of a relation, and refuses one that does not fit the parameters' types."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from judge.problem.evaluation import anchor_of
from judge.problem.expressions import (
    EVERY,
    FUNCTIONS,
    PRECEDENCE,
    Constant,
    Expression,
    Index,
    Operation,
    Place,
    operation,
)
from judge.problem.properties import PROPERTIES
from judge.problem.relations import COMPARATORS, MIRRORED, Property, Relation, Rule
from judge.values.types import ValueType

Types = Mapping[str, ValueType]

MOST_TOKENS = 600
_TOKEN = re.compile(
    r'"(?:[^"\\]|\\.)*"|\d{1,200}(?:\.\d{1,40})?|not in\b|\.?\w+|[<>=!]=|\S', re.ASCII
)
_INDEX_NAMES = "ijklpqrstuvw"


class Sort(NamedTuple):
    """What an expression stands for: numbers or texts, inside `depth` lists."""

    is_text: bool
    depth: int = 0


NUMBER = Sort(is_text=False)


def parse_relation(text: str, types: Types) -> Rule:
    """Raise ValueError, naming the cause, unless it is a rule about these parameters."""
    try:
        return _Parser(text, types).rule()
    except (ValueError, RecursionError) as error:
        raise ValueError(
            f"the relation {text!r} should compare two of the parameters, as in "
            f"'k <= nums.length - 1', or name a property, as in 'distinct(nums[*])': {error}"
        ) from None


def parse_expression(text: str, types: Types) -> Expression:
    """Raise ValueError, naming the cause, unless it is one expression."""
    parser = _Parser(text, types)
    expression = parser.expression()
    parser.expect("")
    return expression


def sort_of(expression: Expression, types: Types) -> Sort:
    if isinstance(expression, Constant):
        is_list = isinstance(expression.value, tuple)
        return Sort(isinstance(expression.value[0] if is_list else expression.value, str), is_list)
    if not isinstance(expression, Place):
        return NUMBER
    if expression.is_length:
        return Sort(is_text=False, depth=expression.gathers)
    value_type = types[expression.name]
    lists = value_type.levels - (value_type.base == "string") - len(expression.subscripts)
    return Sort(value_type.kind.leaf.is_letter, max(lists, 0) + expression.gathers)


class _Parser:
    def __init__(self, text: str, types: Types) -> None:
        self._tokens = ["", *reversed(_TOKEN.findall(text))]
        self._types = types
        if len(self._tokens) > MOST_TOKENS:
            raise ValueError("it is too long")

    def rule(self) -> Rule:
        is_property = self._tokens[-1] in PROPERTIES and self._tokens[-2] == "("
        rule = self._property() if is_property else self._relation()
        self.expect("")
        if not rule.places:
            raise ValueError("it names no parameter")
        return rule

    def _property(self) -> Property:
        name = self._tokens.pop()
        operands = self._operands()
        letters = PROPERTIES[name].operands
        if letters.endswith("+"):
            letters = letters[:-1].ljust(len(operands), letters[-2])
        if len(letters) != len(operands):
            raise ValueError(f"{name} takes {len(letters)} operands")
        for letter, operand in zip(letters, operands, strict=True):
            sort = sort_of(operand, self._types)
            fits = {"a": True, "n": sort == Sort(False, 1), "c": sort == Sort(True, 1)}
            is_list = isinstance(operand, Place) and operand.gathers and not operand.is_length
            if not (self._is_whole(operand) if letter == "w" else is_list and fits[letter]):
                raise ValueError(f"{name} cannot take {operand}")
        if letters == "aa" and name != "distinct":
            self._require_alike(*operands)
        _require_anchor(*operands)
        return Property(name, operands)

    def _is_whole(self, operand: Expression) -> bool:
        return sort_of(operand, self._types) == NUMBER and not any(
            (isinstance(each, Constant) and isinstance(each.value, float))
            or (isinstance(each, Operation) and each.name in ("/", "^"))
            or (isinstance(each, Place) and self._types[each.name].base == "double")
            for each in operand.walk()
        )

    def _relation(self) -> Relation:
        left, comparator = self.expression(), self._tokens[-1]
        if comparator not in COMPARATORS:
            raise ValueError(f"{left} is compared with nothing")
        self._tokens.pop()
        right = self.expression()
        left = self._with_all_subscripts(left, right)
        if comparator in MIRRORED:
            right = self._with_all_subscripts(right, left)
            self._require_alike(left, right)
        else:
            if isinstance(right, Constant) and isinstance(right.value, str) and right.value:
                right = Constant(tuple(right.value))
            if sort_of(right, self._types) != sort_of(left, self._types)._replace(depth=1):
                raise ValueError(f"{right} is no list of things like {left}")
        if sort_of(left, self._types).depth:
            raise ValueError(f"{left} is a list")
        relation = Relation(left, comparator, right)
        if relation.has_separate_sides and comparator in MIRRORED:
            _require_anchor(left)
            _require_anchor(right)
        else:
            _require_anchor(left, right)
        return relation

    def _with_all_subscripts(self, side: Expression, other: Expression) -> Expression:
        """`edges < n` is short for `edges[i][j] < n`."""
        if not isinstance(side, Place) or side.gathers:
            return side
        taken = {*side.indices, *other.indices, *(self._types.keys() - {"i", "j"})}
        free = [Index(name) for name in _INDEX_NAMES if name not in taken]
        missing = free[: sort_of(side, self._types).depth]
        return replace(side, subscripts=(*side.subscripts, *missing))

    def _require_alike(self, one: Expression, other: Expression) -> None:
        if sort_of(one, self._types) != sort_of(other, self._types):
            raise ValueError(f"{one} cannot be compared with {other}")

    def expression(self, rank: int = 1, is_subscript: bool = False) -> Expression:
        if self._accept("-"):
            left = self._operation("-", Constant(0), self.expression(PRECEDENCE["^"], is_subscript))
        else:
            left = self._atom(is_subscript)
        while PRECEDENCE.get(self._tokens[-1], 0) >= rank:
            sign = self._tokens.pop()
            right = self.expression(PRECEDENCE[sign] + (sign != "^"), is_subscript)
            left = self._operation(sign, left, right)
        return left

    def _atom(self, is_subscript: bool) -> Expression:
        if not self._tokens[-1]:
            raise ValueError("it ends too soon")
        token = self._tokens.pop()
        if token == "(":
            inner = self.expression(1, is_subscript)
            self.expect(")")
            return inner
        if token == "[":
            return self._list()
        if token[0] in "0123456789":
            return Constant(float(token) if "." in token else int(token))
        if token[0] == '"':
            return Constant(json.loads(token))
        if token in FUNCTIONS and self._tokens[-1] == "(":
            return self._operation(token, *self._operands())
        if token in self._types and not (is_subscript and token in ("i", "j")):
            return self._place(token)
        if len(token) == 1 and token.isalpha():
            return Index(token)
        raise ValueError(f"{token} is no parameter")

    def _list(self) -> Constant:
        items = self._separated("]")
        values = tuple(each.value for each in items if isinstance(each, Constant))
        sorts = {sort_of(each, self._types) for each in items}
        if len(values) < len(items) or len(sorts) > 1 or sorts.pop().depth:
            raise ValueError("a list should hold numbers or texts")
        return Constant(values)

    def _place(self, name: str) -> Place:
        subscripts: list[Expression] = []
        while self._accept("["):
            subscript = EVERY if self._accept("*") else self.expression(is_subscript=True)
            self.expect("]")
            if sort_of(subscript, self._types) != NUMBER:
                raise ValueError(f"{subscript} is no subscript")
            subscripts.append(subscript)
        place = Place(name, tuple(subscripts), self._accept(".length"))
        value_type = self._types[name]
        if len(subscripts) + place.is_length > value_type.levels:
            raise ValueError(f"a value of type {value_type} has no {place}")
        if not (place.is_length or value_type.base_kind.has_own_leaves):
            raise ValueError(f"the values in {name} follow from its shape")
        return place

    def _operation(self, name: str, *operands: Expression) -> Expression:
        sorts = [sort_of(each, self._types) for each in operands]
        is_of_list = isinstance(operands[0], Place) and operands[0].gathers and sorts[0].depth == 1
        if name == "count":
            fits = is_of_list and sorts[1:] == [sorts[0]._replace(depth=0)]
        elif name == "number":
            fits = sorts == [Sort(is_text=True)]
        elif name == "unique":
            fits = is_of_list and len(sorts) == 1
        elif name == "sum" or (name in ("min", "max") and len(sorts) == 1):
            fits = is_of_list and sorts == [Sort(False, 1)]
        else:
            fits = set(sorts) == {NUMBER} and (len(sorts) == 1) == (name == "abs")
        if not fits:
            raise ValueError(f"{name} cannot take {' and '.join(map(str, operands))}")
        return operation(name, *operands)

    def _operands(self) -> tuple[Expression, ...]:
        self.expect("(")
        return self._separated(")")

    def _separated(self, closer: str) -> tuple[Expression, ...]:
        items = [self.expression()]
        while self._accept(","):
            items.append(self.expression())
        self.expect(closer)
        return tuple(items)

    def _accept(self, token: str) -> bool:
        is_next = self._tokens[-1] == token
        if is_next and token:
            self._tokens.pop()
        return is_next

    def expect(self, token: str) -> None:
        """The empty token is the end."""
        if not self._accept(token):
            raise ValueError(f"{self._tokens[-1] or 'its end'} is out of place")


def _require_anchor(*expressions: Expression) -> None:
    indices = sorted({name for each in expressions for name in each.indices})
    if indices and anchor_of(expressions) is None:
        raise ValueError(f"no one parameter has {' and '.join(indices)} for its subscripts")
