"""Random inputs from a manifest's constraints, and their shrinking."""

from contextlib import suppress
from random import Random

import pytest

from judge.errors import InputError
from judge.generate.arguments import MOST_ELEMENTS
from judge.generate.draw import draw, generate
from judge.generate.flavours import LARGEST
from judge.generate.shrink import shrink
from judge.problem.catalog import Problem
from judge.values import trees

NUMS = 'name = "nums", type = "vector<int>", min = -1e9, max = 1e9, max_length = 100000'
SHAPES = {
    "window": ([NUMS, 'name = "k", type = "int", min = 1'], ["k <= nums.length"]),
    "search": ([f"{NUMS}, sorted = true, distinct = true"], []),
    "indices": (
        ['name = "to", type = "vector<int>", min = 0, max_length = 5000'],
        ["to[i] < to.length"],
    ),
    "graph": (
        [
            'name = "n", type = "int", min = 2, max = 100000',
            'name = "edges", type = "vector<vector<int>>", min = 0, '
            "min_item_length = 2, max_item_length = 2",
        ],
        ["edges.length == n - 1", "edges[i][j] < n"],
    ),
    "tree of edges": (
        [
            'name = "n", type = "int", min = 1, max = 100000',
            'name = "edges", type = "vector<vector<int>>", '
            "min_item_length = 2, max_item_length = 2",
        ],
        ["edges.length == n - 1", "connected(edges[*][0], edges[*][1], 0, n - 1)"],
    ),
    "permutation": (
        ['name = "p", type = "vector<int>", min = 1, max_length = 100000, distinct = true'],
        ["p[i] <= p.length"],
    ),
    "in fours": (
        [NUMS, 'name = "team", type = "vector<bool>", max_length = 100000'],
        ["nums.length == 4 * team.length"],
    ),
    "square": (
        ['name = "grid", type = "vector<vector<char>>", alphabet = "#.", max_length = 500'],
        ["grid[i].length == grid.length"],
    ),
    "twins": (
        ['name = "a", type = "string", max_length = 5000', 'name = "b", type = "vector<bool>"'],
        ["b.length == a.length"],
    ),
    "words": (['name = "w", type = "vector<string>", max_length = 900, max_item_length = 8'], []),
    "search tree": (
        [
            'name = "root", type = "TreeNode*", min = 0, max = 9999, max_length = 5000, '
            "sorted = true, distinct = true"
        ],
        [],
    ),
    "the rest": (
        [
            'name = "lists", type = "vector<ListNode*>", min = 1, max = 9',
            'name = "cube", type = "vector<vector<vector<double>>>", min = 0.5, max = 2.5',
            'name = "big", type = "long long", min = -9223372036854775808',
            'name = "bits", type = "uint32_t", min = 0',
            'name = "letter", type = "char"',
        ],
        [],
    ),
}


def make_problem(root, parameters, relations=()):
    problem = Problem(root, "made")
    problem.folder.mkdir(parents=True)
    (problem.folder / "problem.toml").write_text(
        'format_version = 1\ntitle = "Made"\n[signature]\nmethod = "f"\nreturns = "int"\n'
        f"relations = {list(relations)}\n"
        f"parameters = [{', '.join(f'{{{each}}}' for each in parameters)}]"
    )
    return problem


def valid(problem, candidates):
    for arguments in candidates:
        with suppress(ValueError):
            yield problem.interface.check(arguments)


def size(arguments):
    if isinstance(arguments, list | tuple):
        return sum(map(size, arguments))
    return len(arguments) if isinstance(arguments, str) else arguments is not None


def shrunk(problem, arguments, fails):
    while simpler := next(filter(fails, valid(problem, shrink(problem, arguments))), None):
        arguments = simpler
    return arguments


@pytest.mark.parametrize("shape", SHAPES)
def test_inputs_keep_the_constraints_and_grow_to_a_useful_size(tmp_path, shape):
    problem, rng = make_problem(tmp_path, *SHAPES[shape]), Random(1)
    scales = [step / 60 for step in range(40)] + [1]
    drawn = [generate(problem, rng, scale) for scale in scales]
    assert len(list(valid(problem, drawn))) >= 0.9 * len(drawn)
    assert size(drawn[0]) < 12
    assert 500 < size(drawn[-1]) < 3 * MOST_ELEMENTS
    assert generate(problem, Random(2), 0.5) == generate(problem, Random(2), 0.5)


@pytest.mark.parametrize(
    ("shape", "fails", "smallest"),
    [
        ("window", lambda given: given[1] >= 2, ([0, 0], 2)),
        ("window", lambda given: max(given[0]) >= 3, ([3], 1)),
        ("graph", lambda given: given[0] >= 3, (3, [[0, 0], [0, 0]])),
        ("tree of edges", lambda given: given[0] >= 2 and [1, 0] not in given[1], (2, [[0, 1]])),
        ("permutation", lambda given: given[0] != sorted(given[0]), ([2, 1],)),
        ("in fours", lambda given: any(given[1]), ([0, 0, 0, 0], [True])),
        ("square", lambda given: len(given[0]) >= 2, ([["#", "#"], ["#", "#"]],)),
        ("twins", lambda given: True in given[1], ("a", [True])),
        ("search tree", lambda given: any(given[0]), ([1],)),
    ],
)
def test_a_failing_input_shrinks_to_the_smallest(tmp_path, shape, fails, smallest):
    problem, rng = make_problem(tmp_path, *SHAPES[shape]), Random(3)
    drawn = (generate(problem, rng, 0.3) for _ in range(100))
    assert shrunk(problem, next(filter(fails, valid(problem, drawn))), fails) == smallest


@pytest.mark.parametrize("shape", SHAPES)
def test_shrinking_ends(tmp_path, shape):
    problem = make_problem(tmp_path, *SHAPES[shape])
    assert size(shrunk(problem, generate(problem, Random(4), 0.5), lambda _: True)) < 8


@pytest.mark.parametrize("shape", ["window", "search", "permutation", "in fours"])
def test_the_largest_size_is_reached(tmp_path, shape):
    items, *_ = draw(make_problem(tmp_path, *SHAPES[shape]), Random(0), LARGEST, "spread")
    assert len(items) == 100_000


@pytest.mark.parametrize(
    ("flavour", "has_it"),
    [
        ("dense", lambda nums: max(map(abs, nums)) < 200),
        ("spread", lambda nums: max(map(abs, nums)) > 10**6),
        ("boundary", lambda nums: {-(10**9), 0, 10**9} <= set(nums)),
        ("lowest", lambda nums: set(nums) == {-(10**9)}),
        ("highest", lambda nums: set(nums) == {10**9}),
        ("ascending", lambda nums: nums == sorted(set(nums))),
        ("descending", lambda nums: nums == sorted(set(nums), reverse=True)),
    ],
)
def test_each_flavour_is_as_it_is_named(tmp_path, flavour, has_it):
    (nums,) = draw(make_problem(tmp_path, [NUMS]), Random(0), 60, flavour)
    assert len(nums) == 60
    assert has_it(nums)


def test_related_strings_often_hold_each_other(tmp_path):
    text = 'name = "text", type = "string"'
    problem = make_problem(
        tmp_path, [text, 'name = "word", type = "string", min_length = 8, max_length = 8']
    )

    def matches(flavour):
        drawn = (draw(problem, Random(seed), 30, flavour) for seed in range(40))
        return sum(word in text for text, word in drawn)

    assert matches("spread") == 0
    assert 10 < matches("related") < 40


def test_a_symmetric_matrix_is_drawn_at_the_size_asked_for(tmp_path):
    grid = 'name = "g", type = "vector<vector<int>>", min = 0, max = 999, max_length = 50'
    problem = make_problem(tmp_path, [grid], ["g[i].length == g.length", "g[i][j] == g[j][i]"])
    (rows,) = draw(problem, Random(0), LARGEST, "spread")
    assert len(rows) == 50
    assert rows == [list(column) for column in zip(*rows, strict=True)]


def test_numbers_without_a_range_are_not_guessed(tmp_path):
    problem = make_problem(tmp_path, ['name = "n", type = "int"'])
    with pytest.raises(InputError, match="need a min and a max for n"):
        generate(problem, Random(0), 0)


@pytest.mark.parametrize(
    ("parameter", "relation", "complaint"),
    [
        ('name = "n", type = "int"', "n <= m", "should compare two of the parameters"),
        ('name = "n", type = "int"', "n <= n.length", "should compare two of the parameters"),
        ('name = "n", type = "int", alphabet = "a"', "n <= n", "alphabet is an unknown key"),
        ('name = "s", type = "string", min_length = 3, max_length = 2', "", "above the maximum"),
    ],
)
def test_a_senseless_constraint_is_an_error(tmp_path, parameter, relation, complaint):
    with pytest.raises(InputError, match=complaint):
        generate(make_problem(tmp_path, [parameter], [relation]), Random(0), 0)


def test_tree_notation():
    tree = [4, 2, 6, None, 3, 5]
    assert [tree[at] for at in trees.in_order(tree)] == [2, 3, 4, 5, 6]
    assert trees.grafted(tree, 1, None) == [4, None, 6, 5]
    assert trees.grafted(tree, 0, 1) == [2, None, 3]
