"""Small random changes to an input, which keep most of what made it interesting."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy

from judge.generate.dice import Dice
from judge.generate.slots import leaf_choices
from judge.generate.spots import Spot, editable, finished
from judge.problem.constraints import by_name
from judge.problem.evaluation import value_of
from judge.problem.interface import Design, Interface, Signature
from judge.problem.relations import Property
from judge.values.model import Arguments, Value

# The notation of any other node has rules that a blind change would break.
_PLAIN_NODES = ("", "ListNode", "TreeNode")
DECIMALS = 5  # as the site writes doubles


def can_vary(interface: Interface) -> bool:
    """Linked inputs keep promises that only their own way of drawing knows of."""
    return not (isinstance(interface, Signature) and interface.links)


def varied(
    interface: Interface, arguments: Arguments, dice: Dice, constants: Sequence[Value] = ()
) -> Arguments:
    """A valid input that is a few changes away. Raises ValueError if the changes spoil it.

    `constants` are numbers and letters that are worth trying.
    """
    variation = _Variation(interface, arguments, dice, constants)
    for _ in range(dice.pick((1, 1, 1, 2, 2, 3))):
        variation.change()
    changed = interface.check(variation.finish())
    if _intervals_touch(interface, changed):
        raise ValueError("pages differ on whether disjoint intervals may touch")
    return changed


class _Variation:
    def __init__(
        self, interface: Interface, arguments: Arguments, dice: Dice, constants: Sequence[Value]
    ) -> None:
        self._dice = dice
        self._constants = constants
        self._is_design = isinstance(interface, Design)
        # A function's input is held as one call.
        calls = [("", interface.parameters, arguments)]
        if isinstance(interface, Design):
            calls = [
                (name, interface.by_name[name].parameters, given)
                for name, given in zip(*arguments, strict=True)
            ]
        self._calls = [
            (name, parameters, list(map(editable, given, parameters)))
            for name, parameters, given in calls
        ]
        self._leaves: list[Spot] = []
        self._lists: list[Spot] = []

    def change(self) -> None:
        spots = [inner for each in self._arguments() for inner in each.walk()]
        self._lists = [each for each in spots if each.is_list]
        self._leaves = [each for each in spots if each.is_leaf]
        changes: list[Callable[[], None]] = []
        if self._leaves:
            changes += [self._change_one] * 5 + [self._change_all_equal, self._shift]
        if self._lists:
            changes += [self._rearrange] * 4 + [self._imitate]
        if self._is_design:
            changes += [self._rearrange_calls] * 4
        if changes:
            self._dice.pick(changes)()

    def finish(self) -> Arguments:
        for spot in self._arguments():
            if spot.parameter.sorted and spot.parameter.type.kind.is_sequence:
                spot.value.sort()
        names = [name for name, _, _ in self._calls]
        lists = [finished(given) for _, _, given in self._calls]
        return (names, lists) if self._is_design else tuple(lists[0])

    def _arguments(self) -> Iterator[Spot]:
        for _, parameters, given in self._calls:
            for at, parameter in enumerate(parameters):
                if parameter.type.base_kind.struct in _PLAIN_NODES:
                    yield Spot(given, at, parameter, 0)

    def _any_leaf(self) -> Spot:
        """Each parameter is as likely as another, so a `k` is not lost beside a list."""
        name = self._dice.pick(list(dict.fromkeys(each.parameter.name for each in self._leaves)))
        return self._dice.pick([each for each in self._leaves if each.parameter.name == name])

    def _change_one(self) -> None:
        spot = self._any_leaf()
        spot.put(self._another(spot))

    def _change_all_equal(self) -> None:
        """Change a value wherever it occurs, so that equal leaves stay equal."""
        spot = self._any_leaf()
        old, new = spot.value, self._another(spot)
        for each in self._leaves:
            if each.value == old and each.allows(new):
                each.put(new)

    def _shift(self) -> None:
        """Move all the numbers of one parameter together, so that their differences stay."""
        spot = self._any_leaf()
        if leaf_choices(spot.parameter):
            return
        step = self._another(spot) - spot.value
        for each in self._leaves:
            if each.parameter is spot.parameter and each.allows(each.value + step):
                each.put(round(each.value + step, DECIMALS))

    def _another(self, spot: Spot) -> Value:
        """A value for that spot: one that the input holds, a constant, or one near either."""
        dice, old = self._dice, spot.value
        alike = [each.value for each in self._leaves if type(each.value) is type(old)]
        one, other = dice.pick(alike), dice.pick(alike)
        constant = dice.pick(list(filter(spot.allows, self._constants)) or [one])
        options = [one, other, constant]
        if choices := leaf_choices(spot.parameter):
            at = choices.index(old) if old in choices else 0
            options += [dice.pick(choices), choices[at - 1], choices[(at + 1) % len(choices)]]
        else:
            low, high = spot.leaf_span
            length = len(dice.pick(self._lists).value) if self._lists else one
            step = dice.pick((-1, 1))
            numbers = (
                *(old - 1, old + 1, one + step, old + step * dice.integer(2, 9), length),
                dice.pick((one + other, one - other, one * other, -old, 2 * old, old // 2)),
                dice.pick((low, low + 1, 0, high - 1, high, constant + step)),
                dice.number(int(low), int(high)),
            )
            options += [round(each, DECIMALS) for each in numbers]
        allowed = [each for each in options if each != old and spot.allows(each)]
        return dice.pick(allowed) if allowed else old

    def _rearrange(self) -> None:
        """Move, drop or repeat a list's items. Lists of its length, and an `n`, often follow."""
        dice = self._dice
        name = dice.pick(self._lists).parameter.name
        own = [each for each in self._lists if each.parameter.name == name]
        depth = dice.pick(sorted({each.depth for each in own}))
        level = [each for each in own if each.depth == depth]
        spot = dice.pick(level)
        length = len(spot.value)
        positions = _new_positions(dice, length)
        is_resized = len(positions) != length
        moved = level if spot.is_row and is_resized else [spot]
        if is_resized and dice.chance(0.5):
            others = [each for each in self._lists if each.depth == 0 and each not in own]
            is_square = all(len(each.value) == length for each in self._lists)
            moved = self._lists if is_square else level + others
            self._recount(length, len(positions))
        for each in reversed(moved):  # rows before the list that holds them
            if len(each.value) == length:
                each.value[:] = [deepcopy(each.value[at]) for at in positions]

    def _recount(self, old: int, new: int) -> None:
        """A lone integer that equals a list's length may well be that length."""
        for spot in self._leaves:
            if spot.depth == 0 and type(spot.value) is int and spot.value == old:
                spot.put(new)

    def _rearrange_calls(self) -> None:
        constructor, *calls = self._calls
        kept = [calls[at] for at in _new_positions(self._dice, len(calls))]
        copies = [(name, parameters, deepcopy(given)) for name, parameters, given in kept]
        self._calls = [constructor, *copies] if copies else self._calls

    def _imitate(self) -> None:
        """Make a list a copy of another, or insert one into it. A list with no like is sorted."""
        dice = self._dice
        spot = dice.pick(self._lists)
        others = [
            each
            for each in self._lists
            if each is not spot and each.levels == spot.levels
            if all(spot.allows(inner.value) for inner in each.walk() if inner.is_leaf)
            if each.parameter.type.base == spot.parameter.type.base
        ]
        if not others:
            if None not in spot.value and not spot.parameter.type.base_kind.struct:
                spot.value.sort(reverse=dice.chance(0.5))
            return
        copy = deepcopy(dice.pick(others).value)
        if spot.is_row and len(copy) != len(spot.value):
            return
        if spot.is_row or spot.levels > 1 or dice.chance(0.6):
            spot.value[:] = copy
        else:
            at = dice.integer(0, len(spot.value))
            spot.value[at:at] = copy


def _new_positions(dice: Dice, length: int) -> list[int]:
    """For each item of a rearranged list, where it stood before."""
    order = list(range(length))
    if not order:
        return order
    first, last = sorted(dice.uniform(2, 0, length - 1))
    before, stretch, after = order[:first], order[first : last + 1], order[last + 1 :]
    swapped = list(order)
    swapped[first], swapped[last] = last, first
    without_one = before + order[first + 1 :]
    shorter = [without_one, without_one, before + after, stretch]
    longer = [
        [*before, last, *order[first:]],
        [*before, first, *order[first:]],
        [*order, first],
        before + stretch + stretch + after,
        dice.pick((order + order, order + order[::-1], order + order[-2::-1])),
    ]
    as_long = [
        swapped,
        before + stretch[::-1] + after,
        dice.pick((order[::-1], order[last:] + order[:last], dice.shuffled(order))),
    ]
    return dice.pick(shorter + longer + as_long)


def _intervals_touch(interface: Interface, arguments: Arguments) -> bool:
    for rule in interface.relations:
        if isinstance(rule, Property) and rule.name == "disjoint":
            named = by_name(interface.parameters, arguments)
            starts, ends = (value_of(each, named, {}) for each in rule.operands)
            if len({*starts, *ends}) < len(starts) + len(ends):
                return True
    return False
