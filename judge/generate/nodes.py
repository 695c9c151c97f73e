"""Makes drawn items into a linked list, a tree or a graph of nodes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from judge.generate.dice import Dice, TreeShape
from judge.generate.flavours import Flavour
from judge.problem.expressions import Constant, Place
from judge.problem.parameter import Parameter
from judge.problem.relations import Relation
from judge.problem.tree_shapes import depth_of
from judge.values.model import Value
from judge.values.trees import in_order

DEEPEST_FULL_TREE = 20
_TREE_SHAPES: Mapping[Flavour, TreeShape] = {
    "ascending": "right",
    "descending": "left",
    "highest": "balanced",
}


def node_counts(parameters: Sequence[Parameter]) -> Iterator[Relation]:
    """What the shape and the depth of a binary tree ask of its size."""
    full = tuple((1 << depth) - 1 for depth in range(DEEPEST_FULL_TREE + 1))
    for parameter in parameters:
        count = Place(parameter.name, is_length=True)
        if parameter.shape == "perfect":
            yield Relation(count, "in", Constant(full))
        if parameter.type.is_tree and (depth := parameter.max_depth or len(full)) < len(full):
            yield Relation(count, "<=", Constant(full[depth]))


def assembled(parameter: Parameter, items: Value, rng: Random, flavour: Flavour) -> Value:
    """The items as a value of the parameter's type. Only nodes need any assembling."""
    value_type = parameter.type
    if not value_type.base_kind.struct:
        return items
    if value_type.depth:
        inner = replace(parameter, type=value_type.element)
        return [assembled(inner, each, rng, flavour) for each in items]
    if parameter.shape:
        return _complete_tree(items)
    if value_type.is_tree:
        value = Dice(rng).tree(items, _TREE_SHAPES.get(flavour))
    else:
        value = value_type.kind.assemble(rng, items)
    if parameter.max_depth and depth_of(value_type, value) > parameter.max_depth:
        return _complete_tree(items) if value_type.is_tree else [items[0], None, *items[1:]]
    return value


def _complete_tree(items: list[Value]) -> list[Value]:
    tree = list(items)
    for at, item in zip(list(in_order(tree)), items, strict=True):
        tree[at] = item
    return tree
