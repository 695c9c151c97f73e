"""Binary trees whose `next` pointers a solution fills in."""

from judge.values.kind import MOST_DRAWN, Kind, Path, if_it_fits, marked
from judge.values.model import Value
from judge.values.numbers import INT
from judge.values.trees import BinaryTree

LEVEL_END = "#"


class NextTree(BinaryTree):
    """Such a tree as an input: a binary tree with every `next` null."""

    name = "NextNode*"
    header = "values/next_tree.hpp"
    struct = "Node"
    answer_name = "levels"


class Levels(Kind):
    """Such a tree as an answer: each level along `next`, then a #: `[1,#,2,3,#]`."""

    name = "levels"
    leaf = INT

    def conform(self, value: Value, name: str) -> Value:
        return [
            item if item == LEVEL_END else INT.conform(item, f"{name}[{at}]")
            for at, item in enumerate(self.as_list(value, name))
        ]

    def picture(self, value: Value, mark: Path = ()) -> list[str]:
        if len(value) > 2 * MOST_DRAWN:
            return []
        lines, level = [], []
        for at, item in enumerate(value):
            level.append(marked("null" if item == LEVEL_END else item, (at,) == mark))
            if item == LEVEL_END:
                lines.append(" → ".join(level))
                level = []
        return if_it_fits(lines)
