"""What a parameter's `shape` and `max_depth` ask of a tree, which is in the site's notation."""

from judge.values.model import Value
from judge.values.nary_trees import NaryTree
from judge.values.types import ValueType

SHAPES = ("complete", "perfect")


def has_depth(value_type: ValueType) -> bool:
    return value_type.is_tree or isinstance(value_type.kind, NaryTree)


def has_shape(tree: list[Value], shape: str) -> bool:
    """Whether the tree is complete, with no gap, or perfect, with a full last level as well."""
    return None not in tree and (shape == "complete" or (len(tree) + 1).bit_count() == 1)


def depth_of(value_type: ValueType, tree: list[Value]) -> int:
    """The number of nodes on the tree's longest path from the root."""
    depths = [1] * len(tree[:1])
    parent = -1
    for at, item in enumerate(tree[1:]):
        parent = at // 2 if value_type.is_tree else parent + (item is None)
        if item is not None:
            depths.append(depths[parent] + 1)
    return max(depths, default=0)
