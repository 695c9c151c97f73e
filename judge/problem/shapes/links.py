"""Inputs that the site links up after reading them: a cycle, lists that join, a picked node."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random

from judge.values.model import Value
from judge.values.types import ValueType

Named = Mapping[str, Value]
_LIST, _INT = ValueType("ListNode*"), ValueType("int")


class Link:
    """A way to link inputs up. Its C++ side has the same name in native/driver/function.hpp."""

    name = ""
    usage = ""

    def __init__(self, operands: tuple[str, ...], types: Mapping[str, ValueType]) -> None:
        self.operands = operands
        self.types = [types[name] for name in operands]

    @property
    def derived(self) -> list[str]:
        """The parameters that `drawn` settles."""
        pairs = zip(self.operands, self.types, strict=True)
        return [name for name, value_type in pairs if not value_type.base_kind.struct]

    @property
    def hidden(self) -> list[str]:
        """The parameters that the method does not take."""
        return self.derived

    def fits_its_types(self) -> bool:
        raise NotImplementedError

    def check(self, named: Named) -> None:
        """Raise ValueError, naming the cause, unless these values can be linked."""
        raise NotImplementedError

    def drawn(self, rng: Random, named: Named) -> Named:
        """The values to replace in a random input, so that it can be linked."""
        raise NotImplementedError

    def simpler(self, named: Named) -> Iterator[Named]:
        """Replacements that simplify several of its parameters in step."""
        return iter(())

    def __str__(self) -> str:
        return f"{self.name}({', '.join(self.operands)})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Link) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


class Cycle(Link):
    """The list's last node points at the one with that position, unless it is -1."""

    name = "cycle"
    usage = "cycle(LIST, POSITION)"

    def fits_its_types(self) -> bool:
        return self.types == [_LIST, _INT]

    def check(self, named: Named) -> None:
        head, position = self.operands
        if not -1 <= named[position] < len(named[head]):
            raise ValueError(
                f"{position} is {named[position]}, but must be -1 or an index of {head}"
            )

    def drawn(self, rng: Random, named: Named) -> Named:
        head, position = self.operands
        last = len(named[head]) - 1
        return {position: rng.choice((-1, rng.randint(min(0, last), last)))}

    def simpler(self, named: Named) -> Iterator[Named]:
        head, position = self.operands
        if named[position] > 0:
            yield {head: named[head][named[position] :], position: 0}


class Join(Link):
    """After so many nodes of each, two lists share the rest. VALUE is the first shared, or 0."""

    name = "join"
    usage = "join(LIST, SKIP, LIST, SKIP, VALUE)"

    def fits_its_types(self) -> bool:
        return self.types == [_LIST, _INT, _LIST, _INT, _INT]

    def check(self, named: Named) -> None:
        first, first_skip, second, second_skip, value = self.operands
        for head, skip in ((first, first_skip), (second, second_skip)):
            if not 0 <= named[skip] <= len(named[head]):
                raise ValueError(f"{skip} is {named[skip]}, but must be 0 to the length of {head}")
        shared = named[first][named[first_skip] :]
        if named[value] and shared != named[second][named[second_skip] :]:
            raise ValueError(f"{first} and {second} differ after {first_skip} and {second_skip}")
        if named[value] and shared[:1] != [named[value]]:
            raise ValueError(f"{value} must be the value of the first shared node, or 0")

    def drawn(self, rng: Random, named: Named) -> Named:
        first, second = named[self.operands[0]], named[self.operands[2]]
        shared = rng.randint(0, min(len(first), len(second))) if rng.random() < 0.8 else 0
        cut = len(first) - shared
        return self._joined(first[:cut], second[: len(second) - shared], first[cut:])

    def simpler(self, named: Named) -> Iterator[Named]:
        first, first_skip, second, second_skip, value = (named[name] for name in self.operands)
        parts: list[list[int]] = [first, second, []]
        if value:
            parts = [first[:first_skip], second[:second_skip], first[first_skip:]]
        for at, part in enumerate(parts):
            for kept in sorted({0, len(part) // 2, len(part) - 1}) if part else ():
                yield self._joined(*parts[:at], part[:kept], *parts[at + 1 :])

    def _joined(self, *parts: list[int]) -> Named:
        first, second, shared = parts
        values = (first + shared, len(first), second + shared, len(second), (*shared, 0)[0])
        return dict(zip(self.operands, values, strict=True))


class Pick(Link):
    """The method gets the nodes that have those values, in place of the values."""

    name = "pick"
    usage = "pick(LIST_OR_TREE, VALUE, ...)"
    holders: tuple[int, ...] = (1,)  # how many nodes may hold a value that is picked

    @property
    def hidden(self) -> list[str]:
        return []

    def fits_its_types(self) -> bool:
        source, *picks = self.types
        are_values = all(each.base == "int" and each.depth <= 1 for each in picks)
        return bool(source.kind.struct and source.kind.leaf.is_whole and picks and are_values)

    def check(self, named: Named) -> None:
        source = self.operands[0]
        present = self.types[0].kind.leaves(named[source])
        picked: set[int] = set()
        for name, value_type in zip(self.operands[1:], self.types[1:], strict=True):
            for value in value_type.kind.leaves(named[name]):
                if (count := present.count(value)) not in self.holders:
                    raise ValueError(f"{name} picks {value}, which {count} nodes of {source} hold")
                if value in picked:
                    raise ValueError(f"{name} picks the node {value}, which is picked already")
                picked.add(value)

    def drawn(self, rng: Random, named: Named) -> Named:
        left = self._choices(self.types[0].kind.leaves(named[self.operands[0]]))
        rng.shuffle(left)
        picks = {}
        for name, value_type in zip(self.operands[1:], self.types[1:], strict=True):
            count = rng.randint(1, 4) if value_type.depth else 1
            taken, left = left[:count], left[count:]
            if taken or value_type.depth:
                picks[name] = taken if value_type.depth else taken[0]
        return picks

    def _choices(self, present: Sequence[int]) -> list[int]:
        return list(present)


class Seek(Pick):
    """Like Pick, but a value that the tree lacks becomes a lone node outside it."""

    name = "seek"
    usage = "seek(TREE, VALUE, ...)"
    holders = (0, 1)

    def fits_its_types(self) -> bool:
        return self.types[0] == ValueType("TreeNode*") and super().fits_its_types()

    def _choices(self, present: Sequence[int]) -> list[int]:
        """The values to pick from. Absent ones lie between the tree's own, to be in its range."""
        absent = [low + 1 for low, high in pairwise(sorted(present)) if high > low + 1]
        return [*present, *absent[::3]]


_LINKS = {link.name: link for link in (Cycle, Join, Pick, Seek)}


def parse_link(text: str, types: Mapping[str, ValueType]) -> Link:
    """Raise ValueError unless it links these parameters."""
    match = re.fullmatch(r"(\w+)\((.*)\)", "".join(text.split()))
    if match and match[1] in _LINKS:
        operands = tuple(match[2].split(","))
        if len(types.keys() & operands) == len(operands):
            link = _LINKS[match[1]](operands, types)
            if link.fits_its_types():
                return link
    forms = ", ".join(link.usage for link in _LINKS.values())
    raise ValueError(f"the link {text!r} should name parameters of fitting types in one of {forms}")
