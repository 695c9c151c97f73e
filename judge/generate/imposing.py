"""Gives a drawn list a property that it lacks: makes it distinct, sorted, a tree, and so on."""

from collections.abc import Callable, Sequence
from itertools import chain, cycle, islice

from judge.generate.sketch import TRIES, Sketch
from judge.problem.evaluation import Binding, value_of
from judge.problem.expressions import EVERY, Constant, Place
from judge.problem.properties import hashable, is_prime
from judge.problem.relations import Property
from judge.values.model import Value

GRAPH_PROPERTIES = ("connected", "rooted", "acyclic", "simple")
WIDEST_PRIME_GAP = 1600  # among 64-bit numbers

Items = list[Value]


class Imposer:
    """Each method takes the operands' values, and returns new ones for the first operands."""

    def __init__(
        self, sketch: Sketch, promise: Property, binding: Binding, others: Sequence[Property]
    ) -> None:
        self._sketch = sketch
        self._dice = sketch.dice
        self._promise = promise
        self._binding = binding
        self._others = others
        self._places = [each for each in promise.operands if isinstance(each, Place)]
        self._paths = [sketch.path(place, binding) for place in self._places]

    def impose(self, operands: tuple[Value, ...]) -> None:
        name = "graph" if self._promise.name in GRAPH_PROPERTIES else self._promise.name
        method: Callable[..., Sequence[Items]] = getattr(self, f"_{name}")
        for place, path, items in zip(self._places, self._paths, method(*operands), strict=False):
            self._sketch.put(place.name, path, items)

    def _fresh(self, reach: int, operand: int = 0) -> Value:
        return self._sketch.fresh(self._places[operand].name, self._paths[operand], reach)

    def _other_than(self, unwanted: Sequence[Value]) -> Value:
        return self._sketch.other_than(unwanted, self._places[0].name, self._paths[0])

    def _distinct(self, *columns: Items) -> Sequence[Items]:
        sketch, place = self._sketch, self._places[0]
        if len(columns) == 1 and len(slots := sketch.bounds.slots(place)) == 1:
            (items,) = columns
            used, seen = set(items), set()
            pool = sketch.leaves.different(sketch.source(slots[0]), len(items))
            unused = (each for each in pool if each not in used)
            for at, item in enumerate(items):
                items[at] = next(unused, item) if item in seen else item
                seen.add(item)
            return [sketch.leaves.arranged(items) if place.subscripts == (EVERY,) else items]
        rows: set[Value] = set()
        reach = 2
        for at, row in enumerate(zip(*columns, strict=False)):
            for _ in range(TRIES):
                if (key := tuple(map(hashable, row))) not in rows:
                    break
                reach = min(reach + reach // 8 + 1, 8 * len(columns[0]))
                row = tuple(self._fresh(reach, operand) for operand in range(len(columns)))
            else:
                raise ValueError(f"{self._promise} does not hold")
            rows.add(key)
            for column, item in zip(columns, row, strict=True):
                column[at] = item
        return columns

    def _ascending(self, items: Items, reverse: bool = False) -> Sequence[Items]:
        """Sort the items. A column takes its rows along, which keeps each row's relations."""
        place = self._places[0]
        match place.subscripts:
            case (first, Constant(int(column))) if first == EVERY:
                rows = self._sketch.named[place.name]
                rows.sort(key=lambda row: row[column : column + 1], reverse=reverse)
                return []
        return [sorted(items, reverse=reverse)]

    def _descending(self, items: Items) -> Sequence[Items]:
        return self._ascending(items, reverse=True)

    def _rotated(self, items: Items) -> Sequence[Items]:
        items, cut = sorted(items), self._dice.integer(0, len(items))
        return [items[cut:] + items[:cut]]

    def _mountain(self, items: Items) -> Sequence[Items]:
        *lower, peak = sorted(self._distinct(items)[0]) or [0]
        lower, cut = self._dice.shuffled(lower), self._dice.integer(1, max(1, len(lower) - 1))
        return [[*sorted(lower[:cut]), peak, *sorted(lower[cut:], reverse=True)]]

    def _palindrome(self, items: Items) -> Sequence[Items]:
        half = len(items) // 2
        return [items[: len(items) - half] + items[:half][::-1]]

    def _permutation(self, items: Items, others: Items) -> Sequence[Items]:
        return [self._dice.shuffled(others)]

    def _subsequence(self, part: Items, whole: Items) -> Sequence[Items]:
        kept = self._dice.distinct(min(len(part), len(whole)), 0, len(whole) - 1)
        return [[whole[at] for at in sorted(kept)]]

    def _disjoint(self, starts: Items, ends: Items) -> Sequence[Items]:
        """Part the intervals. They do not even touch, as pages differ on whether they may."""
        sketch = self._sketch
        source = sketch.source(sketch.slot_at(self._places[0].name, self._paths[0]))
        cuts = iter(sorted(sketch.leaves.different(source, 2 * len(starts))))
        for at in sorted(range(min(len(starts), len(ends))), key=starts.__getitem__):
            starts[at], ends[at] = next(cuts, starts[at]), next(cuts, ends[at])
        return [starts, ends]

    def _repeats(self, items: Items, times: int, lone: int) -> Sequence[Items]:
        sketch, repeated = self._sketch, (len(items) - lone) // max(times, 1)
        source = sketch.source(sketch.slot_at(self._places[0].name, self._paths[0]))
        values = sketch.leaves.different(source, lone + max(repeated, 0))
        return [self._dice.shuffled(values[:lone] + values[lone:] * min(times, len(items)))]

    def _numeral(self, digits: Items) -> Sequence[Items]:
        return [[self._other_than(digits[:1]), *digits[1:]]]

    def _spaced(self, letters: Items) -> Sequence[Items]:
        for at, letter in enumerate(letters):
            if letter == " " and (at in (0, len(letters) - 1) or letters[at - 1] == " "):
                letters[at] = self._other_than(" ")
        return [letters]

    def _clock(self, _: Items) -> Sequence[Items]:
        parts = (self._dice.number(0, most) for most in (23, 59, 59))
        return [list(":".join(f"{part:02}" for part in parts))]

    def _balanced(self, letters: Items) -> Sequence[Items]:
        brackets = [at for at, letter in enumerate(letters) if letter in ("(", ")")]
        if len(brackets) % 2:
            letters[brackets.pop()] = self._other_than("()")
        depth = 0
        for done, at in enumerate(brackets):
            if depth in (0, len(brackets) - done):
                letters[at] = ")" if depth else "("
            depth += 1 if letters[at] == "(" else -1
        return [letters]

    def _prime(self, number: int) -> Sequence[Items]:
        if self._promise.operands != tuple(self._places) or self._places[0].is_length:
            return []
        name, path = self._places[0].name, self._paths[0]
        least = self._sketch.bounds.declared[self._sketch.slot_at(name, path)][0]
        below = range(number, int(max(least, number - WIDEST_PRIME_GAP, 2)) - 1, -1)
        above = range(max(number, 2), max(number, 2) + WIDEST_PRIME_GAP)
        return [[next(filter(is_prime, chain(below, above)), number)]]

    def _parents(self, parents: Items) -> Sequence[Items]:
        for parent, child in self._rooted_tree(0, len(parents) - 1):
            parents[child] = parent
        return [[-1, *parents[1:]]]

    def _rooted_tree(self, first: int, last: int) -> list[list[int]]:
        """The edges of a tree, from a path to a bush, each leading away from `first`."""
        dice, others = self._dice, range(first + 1, last + 1)
        nodes = [first, *(dice.shuffled(others) if dice.chance(0.7) else others)]
        reach = dice.pick((1, 3, len(nodes)))
        return [
            [nodes[dice.integer(max(0, at - reach), at - 1)], nodes[at]]
            for at in range(1, len(nodes))
        ]

    def _graph(self, starts: Items, *_: Value) -> Sequence[Items]:
        """One graph that has all the properties of these two columns."""
        sketch, columns = self._sketch, self._promise.operands[:2]
        asked = {each.name: each for each in self._others if each.operands[:2] == columns}
        ends = [
            end
            for place in self._places[:2]
            for slot in sketch.bounds.slots(place)
            for end in sketch.spans[slot]
        ]
        first, last = int(min(ends)), int(max(ends))
        if whole := asked.get("rooted") or asked.get("connected"):
            first, last = (
                value_of(each, sketch.named, self._binding) for each in whole.operands[2:]
            )
        else:  # among few nodes, so that the edges meet
            last = min(last, first + self._dice.integer(len(starts) // 2 + 1, 2 * len(starts) + 1))
            last = max(last, min(int(max(ends)), first + 2))
        if "rooted" in asked:
            edges = self._dice.shuffled(self._rooted_tree(first, last))
        else:
            edges = self._dice.edges(
                last - first + 1,
                len(starts),
                acyclic="acyclic" in asked,
                connected="connected" in asked,
                first=first,
            )
        return list(map(list, zip(*islice(cycle(edges), len(starts)), strict=True)))
