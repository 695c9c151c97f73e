"""Makes an input smaller in several places at once, where its relations tie them together."""

from collections.abc import Iterator, Sequence
from copy import deepcopy

from judge.generate.slots import Slot, named_slots
from judge.problem.expressions import EVERY, Expression, Place, split_offset
from judge.problem.parameter import Parameter
from judge.problem.relations import Property, Rule
from judge.values.model import Value

Named = dict[str, Value]

MOST_NODES_TRIED = 200


class Ties:
    def __init__(self, parameters: Sequence[Parameter], rules: Sequence[Rule]) -> None:
        self._parameters = {each.name: each for each in parameters}
        self._equal: list[set[Slot]] = []  # sizes that differ by a constant
        self._labels: list[tuple[Slot, Slot]] = []  # items, and the size that they stay below
        self._reordered: list[tuple[str, str]] = []  # lists with the same items
        self._measured: dict[str, None] = {}  # parameters whose sizes a formula ties together
        for rule in rules:
            if all(place.name in self._parameters for place in rule.places):
                self._learn(rule)

    def _learn(self, rule: Rule) -> None:
        if not isinstance(rule, Property):
            left, right = self._slots(rule.left), self._slots(rule.right)
            if rule.operator == "==" and not (left and right):
                self._measured |= {each.name: None for each in rule.places if not each.subscripts}
            elif rule.operator == "==" and all(each.is_size for each in left + right):
                self._equal.append({*left, *right})
            elif rule.operator in ("<", "<="):
                self._labels += [
                    (item, size)
                    for item in left
                    for size in right
                    if size.is_size and not item.is_size
                ]
        elif rule.name in ("connected", "rooted"):
            ends = self._slots(rule.operands[0]) + self._slots(rule.operands[1])
            self._labels += [(end, size) for end in ends for size in self._slots(rule.operands[3])]
        elif rule.name == "parents":
            self._labels += [
                (each, Slot(each.name, 0, True)) for each in self._slots(rule.operands[0])
            ]
        elif rule.name == "permutation" and all(
            each.subscripts == (EVERY,) for each in rule.places
        ):
            self._reordered.append((rule.places[0].name, rule.places[1].name))

    def _slots(self, side: Expression) -> list[Slot]:
        place, _ = split_offset(side)
        if not isinstance(place, Place):
            return []
        parameter = self._parameters[place.name]
        is_plain = parameter.type.kind.is_sequence or not parameter.type.levels
        is_whole = place.is_length or parameter.type.kind.leaf.is_whole
        return named_slots(parameter, place) if is_plain and is_whole else []

    def _tied_to(self, size: Slot) -> set[Slot]:
        tied = {size}
        for _ in self._equal:
            tied = tied.union(*(group for group in self._equal if group & tied))
        return tied

    def cuts(self, named: Named, length: Slot, start: int, stop: int) -> Iterator[Named]:
        """The input without that stretch of a list, nor of anything that must be as long."""
        cut = _cut(named, self._tied_to(length), start, stop)
        for pair in self._reordered:
            if length.name in pair and length.depth == 0:
                other = pair[1 - pair.index(length.name)]
                left = list(named[other])
                for item in named[length.name][start:stop]:
                    left.remove(item)
                yield cut | {other: "".join(left) if isinstance(named[other], str) else left}
        yield cut

    def scaled_down(self, named: Named) -> Iterator[Named]:
        """The input with its lists, and then its numbers, cut by one ratio, as `4 * n` needs."""
        lists = [name for name in self._measured if self._parameters[name].type.kind.is_sequence]
        numbers = [name for name in self._measured if type(named[name]) is int]
        for whole in {len(named[name]) for name in lists} | {named[name] for name in numbers}:
            for part in dict.fromkeys((1, whole // 2, whole - 1)) if whole > 1 else ():
                kept = {name: len(named[name]) * part // whole for name in lists}
                fronts = named | {name: named[name][: kept[name]] for name in lists}
                backs = named | {
                    name: named[name][len(named[name]) - kept[name] :] for name in lists
                }
                smaller = {name: named[name] * part // whole for name in numbers}
                if fronts != named:
                    yield from (fronts, backs, fronts | smaller, backs | smaller)

    def without_a_node(self, named: Named) -> Iterator[Named]:
        """For graphs, permutations and queries: a number goes, and those above it move down."""
        for size in dict.fromkeys(size for _, size in self._labels):
            tied = self._tied_to(size)
            labels = {label for label, other in self._labels if other in tied and label.depth <= 2}
            holders = {label.name for label in labels}
            others = {slot for slot in tied if slot.name not in holders}
            used = {row[at] for row, at in _cells(named, labels)}
            nodes = sorted(used | {each - 1 for each in used if each > 0}, reverse=True)
            for node in nodes[:MOST_NODES_TRIED]:
                dropped = _without_label(named, labels, node)
                for at in dict.fromkeys((max(node, 0), max(node - 1, 0))):  # from 0, or from 1
                    for cut in (_cut(dropped, others, at, at + 1), _cut(named, tied, at, at + 1)):
                        if cut != named:
                            yield _renumbered(cut, labels, node)


def _cut(named: Named, sizes: set[Slot], start: int, stop: int) -> Named:
    cut = dict(named)
    for name, depth, is_length, _ in sorted(sizes):
        value = cut[name]
        if not is_length:
            cut[name] = value - (stop - start)
        elif depth == 0:
            cut[name] = value[:start] + value[stop:]
        elif depth == 1:
            cut[name] = [item[:start] + item[stop:] for item in value]
    return cut


def _cells(named: Named, labels: set[Slot]) -> Iterator[tuple[list[Value], int]]:
    """Where the labels stand: each as a list and a position in it."""
    for label in labels:
        for row in named[label.name] if label.depth == 2 else [named[label.name]]:
            yield from ((row, at) for at in range(len(row)) if label.column in (None, at))


def _without_label(named: Named, labels: set[Slot], node: int) -> Named:
    """The input without that label. A record that holds it, such as an edge, goes whole."""
    kept = dict(named)
    for name, depth, _, column in labels:
        if depth == 1:
            kept[name] = [item for item in kept[name] if item != node or column is not None]
        elif column is None:
            kept[name] = [[item for item in row if item != node] for row in kept[name]]
        else:
            kept[name] = [row for row in kept[name] if row[column] != node]
    return kept


def _renumbered(named: Named, labels: set[Slot], node: int) -> Named:
    named = deepcopy(named)
    for row, at in _cells(named, labels):
        row[at] -= row[at] > node
    return named
