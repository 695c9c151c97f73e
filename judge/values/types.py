"""The one list of the kinds of value, and the types that are made of them."""

from dataclasses import dataclass
from functools import cached_property

from judge.values.graphs import Graph
from judge.values.kind import Kind
from judge.values.lists import CircularList, DoublyList, LinkedList
from judge.values.multilevel_lists import MultilevelList
from judge.values.nary_trees import NaryTree
from judge.values.nested import NestedInteger
from judge.values.next_trees import Levels, NextTree
from judge.values.numbers import INT, Boolean, Double, Integer
from judge.values.quad_trees import QuadTree
from judge.values.random_lists import RandomList
from judge.values.random_trees import RandomTree, RandomTreeCopy
from judge.values.text import CHAR, String
from judge.values.trees import BinaryTree, CharTree, ParentTree, RingTree
from judge.values.untyped import Calls, NodeValue
from judge.values.vectors import Vector

KINDS: tuple[Kind, ...] = (
    INT,
    Integer("long long", -(2**63), 2**63 - 1),
    Integer("uint32_t", 0, 2**32 - 1),
    Double(),
    Boolean(),
    CHAR,
    String(),
    LinkedList(),
    BinaryTree(),
    Graph(),
    RandomList(),
    DoublyList(),
    NaryTree(),
    NextTree(),
    ParentTree(),
    CircularList(),
    MultilevelList(),
    CharTree(),
    RingTree(),
    QuadTree(),
    RandomTree(),
    RandomTreeCopy(),
    NestedInteger(),
)
_BY_NAME = {kind.name: kind for kind in (*KINDS, Levels(), Calls(), NodeValue())}

NODE_TYPES = tuple(kind.name for kind in KINDS if kind.name.endswith("*"))
MAX_DEPTH = 16


@dataclass(frozen=True)
class ValueType:
    """The kind named `base`, inside `depth` layers of `vector`."""

    base: str
    depth: int = 0

    @cached_property
    def kind(self) -> Kind:
        return Vector(self.element.kind) if self.depth else self.base_kind

    @property
    def base_kind(self) -> Kind:
        return _BY_NAME[self.base]

    @property
    def element(self) -> "ValueType":
        return ValueType(self.base, self.depth - 1)

    @property
    def levels(self) -> int:
        """How many lengths it has, one inside the other: a string, list or tree has its own."""
        return self.kind.levels

    @property
    def is_tree(self) -> bool:
        return isinstance(self.kind, BinaryTree)

    @cached_property
    def as_answer(self) -> "ValueType":
        return ValueType(self.base_kind.answer_name, self.depth)

    @property
    def cpp(self) -> str:
        """The type as a solution spells it. The site calls several kinds `Node*`."""
        struct = self.base_kind.struct
        return str(self).replace(self.base.removesuffix("*"), struct) if struct else str(self)

    def __str__(self) -> str:
        return "vector<" * self.depth + self.base + ">" * self.depth


def parse_type(text: str) -> ValueType:
    """Raise ValueError, naming the type, if it is not one of ours."""
    rest, depth = "".join(text.split()).replace("std::", ""), 0
    while rest.startswith("vector<") and rest.endswith(">") and depth < MAX_DEPTH:
        rest, depth = rest[len("vector<") : -1], depth + 1
    for kind in KINDS:
        if rest == kind.name.replace(" ", ""):
            return ValueType(kind.name, depth)
    supported = ", ".join(kind.name for kind in KINDS)
    raise ValueError(f"the type {text} is not supported; use {supported} or vectors of them")
