"""Kinds that stand for something else, and that no manifest names."""

from judge.values.kind import Kind
from judge.values.model import Value
from judge.values.numbers import INT, Integer


class Calls(Kind):
    """One entry for each call of a design class. Only its interface knows their types."""

    name = "calls"
    leaf = INT

    def conform(self, value: Value, name: str) -> Value:
        return self.as_list(value, name)


class NodeValue(Integer):
    """A node of the input, told by its value. None is the null pointer, and so is `[]`."""

    def __init__(self) -> None:
        super().__init__("node", *map(int, INT.range))

    def conform(self, value: Value, name: str) -> Value:
        return None if value in (None, []) else INT.conform(value, name)
