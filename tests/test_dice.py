"""The shared generators keep their promises, and their sequence."""

import hashlib
import json
from graphlib import TopologicalSorter
from itertools import chain, pairwise

from hypothesis import given
from hypothesis import strategies as st

from judge.hooks import Dice

DICE = st.builds(Dice, st.text(max_size=4))
BOUNDS = st.lists(st.integers(-(2**63), 2**63) | st.integers(-3, 3), min_size=2, max_size=2).map(
    sorted
)


@given(DICE, BOUNDS, st.integers(0, 9))
def test_numbers_stay_in_bounds(dice, bounds, count):
    low, high = bounds
    count = min(count, high - low + 1)
    different = dice.distinct(count, low, high)
    assert len(set(different)) == count
    drawn = [dice.number(low, high), *dice.array(count, low, high), *different]
    assert all(low <= each <= high for each in drawn)


def test_arrays_reach_both_ends_and_repeat():
    arrays = [Dice(str(seed)).array(6, -(10**9), 10**9) for seed in range(100)]
    assert {-(10**9), -1, 0, 10**9} <= set(chain(*arrays))
    assert 30 < sum(len(set(each)) < 6 for each in arrays) < 95


@given(DICE, st.integers(0, 30), st.sampled_from([None, "balanced", "left", "right", "path"]))
def test_a_tree_has_its_values_from_left_to_right(dice, count, shape):
    tree = dice.tree(range(count), shape)
    ranks = {at: rank for rank, at in enumerate(i for i, x in enumerate(tree) if x is not None)}

    def walk(at):
        if at not in ranks:
            return []
        return [*walk(2 * ranks[at] + 1), tree[at], *walk(2 * ranks[at] + 2)]

    assert walk(0) == list(range(count))


@given(DICE, st.integers(1, 8), st.integers(0, 40))
def test_a_connected_acyclic_graph_is_both(dice, nodes, count):
    edges = dice.edges(nodes, count, acyclic=True, connected=True, first=1)
    assert len(set(map(frozenset, edges))) == len(edges)
    assert len(edges) == max(nodes - 1, min(count, nodes * (nodes - 1) // 2))
    TopologicalSorter({node: [a for a, b in edges if b == node] for _, node in edges}).prepare()
    reached = {1}
    for _ in range(nodes):
        reached.update(*(edge for edge in edges if reached & set(edge)))
    assert reached == set(range(1, nodes + 1))


@given(DICE, st.integers(0, 6))
def test_intervals(dice, count):
    apart = dice.disjoint_intervals(count, 3, 14)
    assert all(left[1] < right[0] for left, right in pairwise(apart))
    assert all(3 <= start <= end <= 14 for start, end in apart)
    assert all(3 <= a < b <= min(a + 2, 14) for a, b in dice.intervals(count, 3, 14, 1, 2))


@given(DICE)
def test_a_call_is_made_only_when_it_is_allowed(dice):
    held = []
    methods = {
        "push": lambda: held.append(1) or [1],
        "pop": lambda: held.pop() and [] if held else None,
    }
    names, arguments = dice.calls(("Stack", []), 12, methods)
    assert (names[0], len(names), len(arguments)) == ("Stack", 13, 13)
    assert all(names[:end].count("pop") <= names[:end].count("push") for end in range(14))


def test_the_sequence_never_changes():
    """The hashes of large cases, users' too, depend on it."""
    dice = Dice("fixed")
    drawn = [
        [
            dice.array(size, -(2**62), 2**62),
            dice.distinct(size, 0, 30),
            dice.split(40, size),
            dice.words(size, 1, 3, dice.letters()),
            dice.altered("abc"),
            dice.grid(2, size, "01"),
            dice.tree(range(size)),
            dice.edges(size, size),
            dice.intervals(size, 0, 9),
        ]
        for size in range(1, 20)
    ]
    assert hashlib.sha256(json.dumps(drawn).encode()).hexdigest()[:16] == "5afa28fbb9b42a11"
