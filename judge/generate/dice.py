"""The shared generators, from which a problem's hooks build its inputs.

Everything rests on `Random.random()` and whole numbers, so a seed gives the same input under
every version of Python, and a large case can be held by its hash. Bounds include both ends.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from string import ascii_lowercase
from typing import Literal, TypeVar

from judge.values.model import Arguments, Value

Item = TypeVar("Item")
TreeShape = Literal["random", "balanced", "left", "right", "path"]
Edge = list[int]

_FLOAT_BITS = 53
_SHORT_SPAN = 1 << 40


class Dice:
    def __init__(self, seed: str | Random) -> None:
        self._random = (seed if isinstance(seed, Random) else Random(seed)).random

    # Choices

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def integer(self, low: int, high: int) -> int:
        span = high - low + 1
        if span < 1:
            raise ValueError(f"there is no integer from {low} to {high}")
        if span <= _SHORT_SPAN:
            return low + int(self._random() * span)
        upper, lower = (int(self._random() * (1 << _FLOAT_BITS)) for _ in range(2))
        return low + (upper << _FLOAT_BITS | lower) % span

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.integer(0, len(items) - 1)]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._random())

    def sample(self, items: Sequence[Item], count: int) -> list[Item]:
        """That many of the items, each from a different place, in any order."""
        return [items[at] for at in self.distinct(count, 0, len(items) - 1)]

    # Numbers and arrays

    def number(self, low: int, high: int) -> int:
        """An integer of any magnitude, and often one at an end of the range."""
        if self.chance(0.2):
            inset = min(self.integer(0, 1), high - low)
            return self.pick((low + inset, high - inset))
        reach = 1 << self.integer(0, (high - low).bit_length())
        centre = min(max(0, low), high)
        return self.integer(max(low, centre - reach), min(high, centre + reach))

    def uniform(self, count: int, low: int, high: int) -> list[int]:
        span, random = high - low + 1, self._random
        if 1 <= span <= _SHORT_SPAN:  # as `integer` does, without a call for each
            return [low + int(random() * span) for _ in range(count)]
        return [self.integer(low, high) for _ in range(count)]

    def window(self, width: int, low: int, high: int) -> tuple[int, int]:
        """Bounds that hold `width` values of the range: about zero mostly, else at an end."""
        last_start = max(low, high - width + 1)
        about_zero = min(max(low, -self.integer(0, width)), last_start)
        start = about_zero if self.chance(0.7) else self.pick((low, last_start))
        return start, min(high, start + width - 1)

    def array(self, count: int, low: int, high: int) -> list[int]:
        """Values that are by turns full of repeats, close together, or of every magnitude."""
        if self.chance(0.25):
            return [self.number(low, high) for _ in range(count)]
        width = self.pick((2, 3, count + 1, 2 * count + 2, 4 * count + 8))
        return self.uniform(count, *self.window(width, low, high))

    def distinct(self, count: int, low: int, high: int) -> list[int]:
        """Different values in any order. `window` gives bounds that keep them close."""
        span = high - low + 1
        if count > span:
            raise ValueError(f"there are not {count} different integers from {low} to {high}")
        if 2 * count > span:
            return self.shuffled(range(low, high + 1))[:count]
        chosen: dict[int, None] = {}
        while len(chosen) < count:
            chosen[self.integer(low, high)] = None
        return list(chosen)

    def split(self, total: int, parts: int) -> list[int]:
        """That many positive numbers that add up to `total`."""
        cuts = [0, *sorted(self.distinct(parts - 1, 1, total - 1)), total]
        return [cuts[at + 1] - cuts[at] for at in range(parts)]

    # Strings and grids

    def letters(self, alphabet: str = ascii_lowercase) -> str:
        """Mostly a few of the letters, so that strings made of them match, and else all."""
        count = self.pick((1, 2, 2, 3, 3, 4, len(alphabet)))
        chosen = self.sample(alphabet, min(count, len(alphabet)))
        if self.chance(0.3):  # a table with a slot too few shows at the alphabet's ends
            chosen[0] = self.pick((alphabet[0], alphabet[-1]))
        return "".join(dict.fromkeys(chosen))

    def string(self, length: int, alphabet: str = ascii_lowercase) -> str:
        return "".join(self.pick(alphabet) for _ in range(length))

    def words(
        self, count: int, shortest: int, longest: int, alphabet: str = ascii_lowercase
    ) -> list[str]:
        """Different words: fewer than `count` only if the alphabet makes too few."""
        found: dict[str, None] = {}
        for _ in range(20 * count):
            if len(found) == count:
                break
            found[self.string(self.integer(shortest, longest), alphabet)] = None
        return list(found)

    def altered(self, text: str, alphabet: str = ascii_lowercase) -> str:
        """A near miss: the text with one letter drawn anew."""
        at = self.integer(0, len(text) - 1)
        others = alphabet.replace(text[at], "") or alphabet
        return text[:at] + self.pick(others) + text[at + 1 :]

    def grid(self, rows: int, columns: int, cells: Sequence[Item]) -> list[list[Item]]:
        """Repeat an item in `cells` to make it commoner."""
        return [[self.pick(cells) for _ in range(columns)] for _ in range(rows)]

    # Trees and graphs

    def tree(self, values: Sequence[int], shape: TreeShape | None = None) -> list[int | None]:
        """A binary tree in the site's notation, with the values from left to right.

        Sorted values therefore make a search tree. Without `shape`, it has any.
        """
        shapes: Sequence[TreeShape] = ("random", "random", "random", "balanced", "path")
        shape = shape or self.pick(shapes)
        nodes: list[int | None] = []
        spans = [(0, len(values))]
        for start, stop in spans:
            if start == stop:
                nodes.append(None)
                continue
            root = self._root(start, stop - 1, shape)
            nodes.append(values[root])
            spans += [(start, root), (root + 1, stop)]
        while nodes and nodes[-1] is None:
            nodes.pop()
        return nodes

    def _root(self, first: int, last: int, shape: TreeShape) -> int:
        match shape:
            case "random":
                return self.integer(first, last)
            case "balanced":
                return (first + last + self.integer(0, 1)) // 2
            case "path":
                return self.pick((first, last))
        return last if shape == "left" else first

    def edges(
        self,
        nodes: int,
        count: int,
        *,
        directed: bool = False,
        acyclic: bool = False,
        connected: bool = False,
        first: int = 0,
    ) -> list[Edge]:
        """A graph with no loop or repeated edge, whose nodes are numbered from `first`.

        It has `count` edges, or the nearest number that is possible. `acyclic` implies
        `directed`. `connected` ignores direction, so with `count` = 0 it gives a tree.
        """
        goes_both_ways = directed and not acyclic
        count = min(count, nodes * (nodes - 1) // (1 if goes_both_ways else 2))
        pairs: dict[tuple[int, int], None] = {}
        reach = self.pick((1, 3, nodes))  # from a path to a bush
        for node in range(1, nodes if connected else 0):
            pairs[self.integer(max(0, node - reach), node - 1), node] = None
        while len(pairs) < count:
            one, other = self.distinct(2, 0, nodes - 1)
            pairs[(one, other) if goes_both_ways else (min(one, other), max(one, other))] = None
        names = self.shuffled(range(first, first + nodes))
        named = [[names[one], names[other]] for one, other in self.shuffled(pairs)]
        return named if directed or acyclic else [self.shuffled(edge) for edge in named]

    # Intervals

    def intervals(
        self, count: int, low: int, high: int, shortest: int = 0, longest: int | None = None
    ) -> list[list[int]]:
        """Pairs [start, end] in any order, whose lengths are `end - start`."""
        found = []
        for start in self.uniform(count, low, high - shortest):
            room = high - start if longest is None else min(longest, high - start)
            found.append([start, start + self.integer(shortest, room)])
        return found

    def disjoint_intervals(self, count: int, low: int, high: int) -> list[list[int]]:
        """Rising pairs [start, end] that share no point, though a start may equal its end."""
        cuts = sorted(self.distinct(2 * count, low, high + 1))
        return [[cuts[at], cuts[at + 1] - 1] for at in range(0, 2 * count, 2)]

    # Design classes

    def calls(
        self,
        constructor: tuple[str, list[Value]],
        count: int,
        methods: Mapping[str, Callable[[], list[Value] | None]],
    ) -> Arguments:
        """A class's case: its constructor's name and arguments, then up to `count` calls.

        Each method's function draws its arguments, or returns None if it may not be called
        now. The mix of methods differs from case to case.
        """
        names, arguments = [constructor[0]], [constructor[1]]
        mix = [name for name in methods for _ in range(self.integer(1, 3))]
        for _ in range(20 * count):
            if len(names) > count:
                break
            name = self.pick(mix)
            if (drawn := methods[name]()) is not None:
                names.append(name)
                arguments.append(drawn)
        return names, arguments
