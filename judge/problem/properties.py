"""What a manifest can promise of a whole list, such as `distinct(points[*])`."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate, pairwise
from math import isqrt
from typing import NamedTuple

from judge.values.model import Value

Items = Sequence[Value]


class Meaning(NamedTuple):
    """What a property takes, and the test of whether it holds.

    `operands` has a letter for each: `a` is any list, `n` a list of numbers, `c` a list of
    characters and `w` one whole number. A final `+` repeats the last.
    """

    operands: str
    holds: Callable[..., bool]


def hashable(item: Value) -> Value:
    return tuple(map(hashable, item)) if isinstance(item, list) else item


def _distinct(*columns: Items) -> bool:
    keys = (map(hashable, each) if each and isinstance(each[0], list) else each for each in columns)
    rows = list(zip(*keys, strict=False))
    return len(set(rows)) == len(rows)


def _rotated(items: Items) -> bool:
    return sum(first > second for first, second in pairwise([*items, *items[:1]])) <= 1


def _mountain(items: Items) -> bool:
    steps = [(second > first) - (second < first) for first, second in pairwise(items)]
    return set(steps) == {1, -1} and steps == sorted(steps, reverse=True)


def _disjoint(starts: Items, ends: Items) -> bool:
    intervals = sorted(zip(starts, ends, strict=False))
    return all(before[1] <= after[0] for before, after in pairwise(intervals))


def _repeats(items: Items, times: int, lone: int) -> bool:
    counts = list(Counter(map(hashable, items)).values())
    return counts.count(1) == lone and counts.count(times) == len(counts) - lone


def _subsequence(part: Items, whole: Items) -> bool:
    rest = iter(whole)
    return all(item in rest for item in part)


def _spaced(letters: Items) -> bool:
    return not letters or "" not in "".join(letters).split(" ")


def _clock(letters: Items) -> bool:
    return bool(re.fullmatch(r"(?:[01][0-9]|2[0-3])(?::[0-5][0-9]){1,2}", "".join(letters)))


def _balanced(letters: Items) -> bool:
    depths = [0, *accumulate((each == "(") - (each == ")") for each in letters)]
    return min(depths) == depths[-1] == 0


def is_prime(number: int) -> bool:
    """Miller and Rabin's test, whose first twelve bases decide every 64-bit number."""
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    if number <= bases[-1] or any(number % base == 0 for base in bases):
        return number in bases
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    odd = (number - 1) >> twos
    return isqrt(number) <= bases[-1] or all(
        pow(base, odd, number) == 1
        or any(pow(base, odd << step, number) == number - 1 for step in range(twos))
        for base in bases
    )


def _simple(starts: Items, ends: Items) -> bool:
    edges = [frozenset(edge) for edge in zip(starts, ends, strict=False)]
    return len(set(edges)) == len(edges) and all(len(edge) == 2 for edge in edges)


def _acyclic(starts: Items, ends: Items) -> bool:
    graph: TopologicalSorter[int] = TopologicalSorter()
    for start, end in zip(starts, ends, strict=False):
        graph.add(end, start)
    try:
        graph.prepare()
    except CycleError:
        return False
    return True


def _reaches_all(starts: Items, ends: Items, first: int, last: int) -> bool:
    """Whether every node from `first` to `last`, and no other, lies on a path from `first`."""
    following: dict[int, list[int]] = {}
    for start, end in zip(starts, ends, strict=False):
        following.setdefault(start, []).append(end)
    reached = [first]
    for node in reached:
        reached += following.pop(node, ())
    nodes = set(reached)
    return (
        not following
        and len(nodes) == last - first + 1
        and (min(nodes), max(nodes)) == (first, last)
    )


def _connected(starts: Items, ends: Items, first: int, last: int) -> bool:
    return _reaches_all([*starts, *ends], [*ends, *starts], first, last)


def _parents(parents: Items) -> bool:
    last = len(parents) - 1
    return list(parents[:1]) == [-1] and _reaches_all(parents[1:], range(1, last + 1), 0, last)


PROPERTIES = {
    "distinct": Meaning("a+", _distinct),
    "ascending": Meaning("a", lambda items: items == sorted(items)),
    "descending": Meaning("a", lambda items: items == sorted(items, reverse=True)),
    "rotated": Meaning("n", _rotated),
    "mountain": Meaning("n", _mountain),
    "palindrome": Meaning("a", lambda items: items == items[::-1]),
    "permutation": Meaning("aa", lambda items, others: sorted(items) == sorted(others)),
    "subsequence": Meaning("aa", _subsequence),
    "disjoint": Meaning("nn", _disjoint),
    "repeats": Meaning("aww", _repeats),
    "numeral": Meaning("a", lambda digits: len(digits) < 2 or digits[0] not in (0, "0")),
    "spaced": Meaning("c", _spaced),
    "clock": Meaning("c", _clock),
    "balanced": Meaning("c", _balanced),
    "prime": Meaning("w", is_prime),
    "simple": Meaning("nn", _simple),
    "acyclic": Meaning("nn", _acyclic),
    "connected": Meaning("nnww", _connected),
    "rooted": Meaning("nnww", _reaches_all),
    "parents": Meaning("n", _parents),
}
