"""Lists with child lists: each level, a None, and one more for each node before the parent."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from judge.values.kind import MOST_DRAWN, Domain, Nodes, Path, if_it_fits, marked
from judge.values.model import Value
from judge.values.numbers import INT
from judge.values.trees import level_order


class MultilevelList(Nodes):
    """A doubly linked list whose nodes may have child lists. As an answer it must be flat."""

    name = "MultilevelNode*"
    header = "values/multilevel_list.hpp"
    answer_name = "DoublyNode*"
    leaf = INT

    def conform(self, value: Value, name: str) -> Value:
        items = level_order(self.as_list(value, name), name)
        width = gaps = 0
        for at, item in enumerate(items):
            if item is None:
                gaps += 1
            elif gaps > width:
                raise ValueError(f"{name}[{at}] has no parent in the level above")
            elif gaps:  # a new level begins
                width, gaps = 1, 0
            else:
                width += 1
        return items

    def assemble(self, rng: Random, items: list[Value]) -> Value:
        descends = rng.choice((0, 0.2, 0.5, 0.9))
        written: list[Value] = []
        width = 0
        for item in items:
            if width and rng.random() < descends:
                written += [None] * rng.randint(1, width)
                width = 0
            written.append(item)
            width += 1
        return written

    def simpler(self, value: Value, domain: Domain) -> Iterator[Value]:
        for gone in reversed(range(len(value))):
            with suppress(ValueError):  # it may leave a level with no parent
                yield self.conform(value[:gone] + value[gone + 1 :], "")
        yield from super().simpler(value, domain)

    def picture(self, value: Value, mark: Path = ()) -> list[str]:
        """A line for each level, which starts under its parent."""
        if len(value) > 2 * MOST_DRAWN:
            return []
        lines: list[str] = []
        columns: list[int] = []  # of the nodes in the last line
        gaps = 0
        for at, item in enumerate(value):
            if item is None:
                gaps += 1
                continue
            if gaps or not lines:
                lines.append(" " * columns[gaps - 1] + "└ " if lines else "")
                columns = []
            else:
                lines[-1] += " ↔ "
            columns.append(len(lines[-1]))
            # A mark on one of the gaps before a node belongs to that node.
            lines[-1] += marked(item, bool(mark) and at - gaps <= mark[0] <= at)
            gaps = 0
        return if_it_fits(lines)
