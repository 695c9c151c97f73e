"""What an expression comes to for an input. It works on whole columns, which keeps it fast."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from operator import getitem
from typing import NamedTuple

from judge.problem.expressions import EVERY, Constant, Expression, Index, Operation, Place
from judge.values.model import Value

Named = Mapping[str, Value]
"""The parameters' values, with a linked list or a tree as the plain list of its items."""

Binding = Mapping[str, int]
"""A value for each index."""


class Scope(NamedTuple):
    """Many bindings, held as one column for each index."""

    size: int
    columns: Mapping[str, Sequence[int]]

    def binding(self, at: int) -> Binding:
        return {name: column[at] for name, column in self.columns.items()}


def anchor_of(expressions: Iterable[Expression]) -> Place | None:
    """The place that has all the expressions' indices as subscripts, and so gives their ranges."""
    wanted = {name for expression in expressions for name in expression.indices}
    for expression in expressions:
        for place in expression.places:
            running: set[str] = set()
            for subscript in place.subscripts:
                if len(subscript.indices - running) > 1:
                    break
                running |= subscript.indices
            if running == wanted:
                return place
    return None


def scope_of(expressions: Sequence[Expression], named: Named) -> Scope:
    """Every binding of the expressions' indices."""
    scope, anchor = Scope(1, {}), anchor_of(expressions)
    for level, subscript in enumerate(anchor.subscripts if anchor else ()):
        for name in subscript.indices - scope.columns.keys():
            assert anchor
            # The columns of `grid[*][j]` are those of its first row.
            path = (Constant(0) if each == EVERY else each for each in anchor.subscripts[:level])
            rows = evaluate(Place(anchor.name, tuple(path)), named, scope)
            lengths = [len(row or ()) for row in rows]
            columns = {
                other: [
                    at for at, length in zip(column, lengths, strict=True) for _ in range(length)
                ]
                for other, column in scope.columns.items()
            }
            columns[name] = [at for length in lengths for at in range(length)]
            scope = Scope(sum(lengths), columns)
    return scope


def evaluate(expression: Expression, named: Named, scope: Scope) -> Sequence[Value]:
    """The expression's value under each binding, or None where a subscript is out of range."""
    if not expression.indices:
        return [value_of(expression, named, {})] * scope.size
    if isinstance(expression, Index):
        return scope.columns[expression.name]
    if isinstance(expression, Operation):
        function = expression.function
        rows = zip(*(evaluate(each, named, scope) for each in expression.operands), strict=True)
        return [None if None in row else function(*row) for row in rows]
    assert isinstance(expression, Place)
    if expression.gathers:
        return [value_of(expression, named, scope.binding(at)) for at in range(scope.size)]
    first, *others = expression.subscripts
    found = _items_of_one(named[expression.name], evaluate(first, named, scope))
    for subscript in others:
        found = _items(found, evaluate(subscript, named, scope))
    return (
        [None if each is None else len(each) for each in found] if expression.is_length else found
    )


def value_of(expression: Expression, named: Named, binding: Binding) -> Value:
    """Like `evaluate`, for one binding."""
    if isinstance(expression, Constant):
        return expression.value
    if isinstance(expression, Index):
        return binding[expression.name]
    if isinstance(expression, Operation):
        operands = [value_of(each, named, binding) for each in expression.operands]
        return None if None in operands else expression.function(*operands)
    assert isinstance(expression, Place)
    found = [named[expression.name]]
    for subscript in expression.subscripts:
        if subscript == EVERY:
            found = list(chain.from_iterable(found))
        else:
            at = value_of(subscript, named, binding)
            found = [item for row in found if (item := _item(row, at)) is not None]
    if expression.is_length:
        found = list(map(len, found))
    if expression.gathers:
        return found
    return found[0] if found else None


def _items_of_one(row: Value, positions: Sequence[Value]) -> list[Value]:
    """`_item` at each position, without a call for each."""
    length = len(row or ())
    return [row[at] if type(at) is int and 0 <= at < length else None for at in positions]


def _items(rows: Sequence[Value], positions: Sequence[Value]) -> list[Value]:
    """`_item` of each row. Plain subscripting is several times as fast, so it is tried first."""
    with suppress(IndexError, TypeError):
        if min(positions, default=0) >= 0:
            return list(map(getitem, rows, positions))
    return list(map(_item, rows, positions))


def _item(row: Value, at: Value) -> Value:
    return row[at] if row and type(at) is int and 0 <= at < len(row) else None
