"""What the judge needs to know about a kind of value. types.py lists the kinds."""

import pathlib
import re
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from judge.values.model import Value
from judge.values.notation import brief

Path = tuple[int, ...]
"""The subscripts that lead to a place in a value."""

NATIVE = pathlib.Path(__file__).resolve().parent.parent / "native"
MOST_DRAWN = 40  # nodes, rows or columns in a picture
PICTURE_WIDTH = 66  # with a label before it, a picture fits 80 columns


class Domain(NamedTuple):
    """What the constraints allow of the numbers or letters in a value."""

    low: float | None = None
    high: float | None = None
    alphabet: str | None = None
    distinct: bool = False


class Kind:
    """A kind of value. The defaults suit one that is written as a flat list of its leaves."""

    name = ""  # in a manifest, and in the driver
    header = ""  # its C++ side, under native/, unless the driver's core has it
    struct = ""  # what a solution calls its node, if it is made of nodes
    levels = 1  # how many lengths it has, one inside the other
    sortable_levels = 0  # how many of them a comparison "in any order" may sort
    has_order = True  # whether `sorted` and `distinct` mean anything
    has_own_leaves = True  # or its shape settles them, and `min` and `max` mean nothing
    sorted_means = "sorted"
    is_sequence = True  # whether cutting out a stretch leaves a value of the kind

    @property
    def leaf(self) -> "Scalar":
        """The kind of the numbers or letters in it."""
        raise NotImplementedError

    @property
    def answer_name(self) -> str:
        """The kind that it is written as when a solution hands it back."""
        return self.name

    @property
    def is_in_prelude(self) -> bool:
        """Whether every solution knows it, as on the site."""
        return self.struct in ("", self.name.removesuffix("*"))

    @property
    def definition(self) -> str:
        """Its node's struct as a solution sees it, cut from the C++ that the driver uses."""
        own_name = self.name.removesuffix("*")
        text = (NATIVE / ("nodes.hpp" if self.is_in_prelude else self.header)).read_text("utf-8")
        (struct,) = re.findall(rf"^struct {own_name} {{.*?^}};", text, re.MULTILINE | re.DOTALL)
        return str(struct).replace(own_name, self.struct)

    def conform(self, value: Value, name: str) -> Value:
        """Return the value in its canonical form, or raise ValueError naming the misfit."""
        raise NotImplementedError

    def are_canonical(self, items: list[Value]) -> bool:
        """Whether all these values are canonical. False only means that each needs `conform`."""
        return False

    def leaves(self, value: Value) -> Sequence[Value]:
        """The numbers or letters in it, in the order that `sorted` speaks of."""
        leaves: Sequence[Value] = value
        return leaves

    def all_leaves(self, items: list[Value]) -> Sequence[Value]:
        return [leaf for item in items for leaf in self.leaves(item)]

    def items(self, value: Value) -> Sequence[Value]:
        """What `sorted` and `distinct` compare, and a length counts."""
        return self.leaves(value)

    def length(self, value: Value) -> int:
        return len(value)

    def assemble(self, rng: Random, items: list[Value]) -> Value:
        """A value of a random shape that holds these items, in their order."""
        return items

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        """Strictly simpler values, the boldest first."""
        for at, item in enumerate(value):
            for simpler in () if item is None else self.leaf.simpler(item, domain):
                yield [*value[:at], simpler, *value[at + 1 :]]

    def picture(self, value: Value, mark: Path = ()) -> list[str]:
        """Lines that show a value with the marked place in brackets; none if it is too large."""
        return []

    def misfit(self, value: Value, name: str) -> ValueError:
        return ValueError(f"{name} should be of type {self.name}, not {brief(value)}")

    def as_list(self, value: Value, name: str) -> list[Value]:
        if not isinstance(value, list):
            raise ValueError(
                f"{name} should be a list in brackets ({self.name}), not {brief(value)}"
            )
        return value


class Nodes(Kind):
    """A value made of nodes that are no plain sequence. In its notation, None is a gap."""

    struct = "Node"
    is_sequence = False

    def leaves(self, value: Value) -> Sequence[Value]:
        return [item for item in value if item is not None]

    def length(self, value: Value) -> int:
        return len(self.leaves(value))


class Scalar(Kind):
    """A value with no parts."""

    levels = 0
    has_order = False
    is_sequence = False
    range: tuple[float, float] | None = None  # for a number, what to draw if nothing is said
    is_whole = False
    is_letter = False

    @property
    def leaf(self) -> "Scalar":
        return self

    def leaves(self, value: Value) -> Sequence[Value]:
        return [value]

    def all_leaves(self, items: list[Value]) -> Sequence[Value]:
        return items

    def variety(self, domain: Domain) -> float:
        """How many different ones the domain holds."""
        raise NotImplementedError

    def maker(self, rng: Random, domain: Domain, count: int, scale: float) -> Callable[[], Value]:
        """A source of the `count` leaves of one value."""
        raise NotImplementedError


def marked(text: object, is_marked: bool) -> str:
    return f"[{text}]" if is_marked else str(text)


def if_it_fits(lines: list[str]) -> list[str]:
    return lines if all(len(line) <= PICTURE_WIDTH for line in lines) else []
