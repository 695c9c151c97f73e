"""Each kind of node: drawn, shrunk, pictured, and sent through its C++ side and back."""

import re
import subprocess
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import CLANG

from judge import values
from judge.render.pictures import draw
from judge.values import trees
from judge.values.difference import (
    describe,
    describe_unordered,
    first_difference,
    have_same_rows,
    in_order,
)
from judge.values.kind import NATIVE, Domain
from judge.values.model import Mark, Picture
from judge.values.types import KINDS, parse_type

NODE_KINDS = [kind for kind in KINDS if kind.name.endswith("*")]
every_kind = pytest.mark.parametrize("kind", NODE_KINDS, ids=lambda kind: kind.name)
ITEMS = st.lists(st.integers(-(2**31), 2**31 - 1), max_size=12)
SEEDS = st.integers(0, 2**32).map(Random)

QUARTERED = "[[0,1],[1,0],[1,1],[1,1],[1,0]]"
# A value, what a solution does to its nodes, and what is then written.
EDITS = [
    ("CircularNode*", "[1,2]", "at(1)->next = nullptr", "it ends at node 2"),
    ("CircularNode*", "[1,2]", "at(1)->next = at(1)", "never comes back to its head"),
    ("RingNode*", "[1,2]", "at(0)->left = nullptr", "the left pointer of node 1 is wrong"),
    ("MultilevelNode*", "[1,null,2]", "at(0)->child = at(1)", "the child pointer of node 1"),
    ("MultilevelNode*", "[1,null,2]", "at(1)->prev = nullptr", "the prev pointer of node 2"),
    ("RandomNode*", "[[7,1],[8,0]]", "at(1)->random = new Node", "node 1 leaves the list"),
    ("RandomTreeCopy*", "[[1,0]]", "at(0)->random = new Node", "node 1 leaves the tree"),
    ("RandomTreeNode*", "[[1,0],[2,0]]", "at(0)->right = at(1)", "node 2 has two parents"),
    ("QuadNode*", QUARTERED, "at(0)->isLeaf = true", "a leaf has a child"),
    ("QuadNode*", QUARTERED, "at(1)->isLeaf = false", "lacks a child"),
    ("QuadNode*", QUARTERED, "at(0)->val = false", QUARTERED),
]

# After the echo comes what C++ sees: each node's value, and the positions that it points at.
# A kind whose answer has another shape is first given that shape, as a solution would.
ECHO = """
#include <iostream>
template <class Node> void echo(const std::string& text, int edit) {
    judge::InputNodes nodes;
    judge::Reader in(text);
    in.track(&nodes);
    Node* first = in.next<Node*>();
    auto at = [&](int index) { return static_cast<Node*>(nodes.address(index)); };
    constexpr bool is_ring = std::is_same_v<Node, RingNode>;
    if constexpr (std::is_same_v<Node, NextNode>) {
        std::vector<Node*> level(first != nullptr, first), below;
        for (; !level.empty(); level = std::exchange(below, {})) {
            for (Node* node : level) for (Node* child : judge::kLeftAndRight(*node)) {
                if (child && !below.empty()) below.back()->next = child;
                if (child) below.push_back(child);
            }
        }
    }
    std::vector<std::vector<int>> seen;
    for (int index = 0; index < nodes.size(); ++index) {
        auto& node = *at(index);
        seen.push_back({node.val});
        for (Node* link : links(node)) seen.back().push_back(nodes.index_of(link));
    }
    if constexpr (is_ring || std::is_same_v<Node, MultilevelNode>) {
        for (int index = 0, count = nodes.size(); index < count; ++index) {
            const int value = at(index)->val;
            if constexpr (is_ring) {
                *at(index) = Node(value, at((index + count - 1) % count), at((index + 1) % count));
            } else {
                Node* after = index + 1 < count ? at(index + 1) : nullptr;
                *at(index) = Node(value, index > 0 ? at(index - 1) : nullptr, after);
            }
        }
    }
    EDITS
    judge::Report report(1);
    judge::Writer(report).write(first);
    report.end_line();
    judge::Writer(report).write(seen);
    report.end_line();
}
"""


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    program = tmp_path_factory.mktemp("echo") / "echo"
    unit = "#include <utility>\n" + "".join(f'#include "{kind.header}"\n' for kind in NODE_KINDS)
    choices = "".join(
        f'if (words[1] == std::string("{kind.name}")) echo<{kind.name[:-1]}>(words[2], edit);'
        for kind in NODE_KINDS
    )
    edits = "".join(
        f"if constexpr (std::is_same_v<Node*, {name}>) if (edit == {number}) {edit};"
        for number, (name, _, edit, _) in enumerate(EDITS)
    )
    unit += ECHO.replace("EDITS", edits)
    unit += f"int main(int, char** words) {{ int edit = std::atoi(words[3]); {choices} }}"
    command = [CLANG, "-std=c++20", f"-I{NATIVE}", "-xc++", "-", "-ldl", "-o", program]
    subprocess.run(command, input=unit, text=True, check=True)
    return program


@pytest.fixture(scope="module")
def echo(program):
    def run(name, value):
        output = subprocess.check_output([program, name, values.dump(value), "-1"], text=True)
        return list(map(values.parse, output.splitlines()))

    return run


def drawn_from(kind, rng, numbers):
    items = [chr(1 + each % 127) for each in numbers] if kind.leaf.is_letter else numbers
    return kind.assemble(rng, items)


def levels_of(tree):
    below, level, written = trees.children(tree), [0], []
    while level := [at for at in level if at in below]:
        written += [*(tree[at] for at in level), "#"]
        level = [child for at in level for child in below[at]]
    return written


@every_kind
@given(items=ITEMS, rng=SEEDS)
def test_a_drawn_value_is_valid_and_survives_the_trip_through_cpp(echo, kind, items, rng):
    value = drawn_from(kind, rng, items)
    assert kind.conform(value, "x") == value
    assert kind.length(value) == len(items)
    written, seen = echo(kind.name, value)
    answers = {kind.name: lambda same: same, "levels": levels_of}
    assert written == answers.get(kind.answer_name, kind.leaves)(value)
    as_leaf = chr if kind.leaf.is_letter else int
    assert [as_leaf(node[0]) for node in seen] == list(kind.leaves(value))


@pytest.mark.parametrize(
    ("name", "text", "seen"),
    [
        ("GraphNode*", "[[2,3],[1],[1]]", [[1, 1, 2], [2, 0], [3, 0]]),
        ("RandomNode*", "[[7,null],[8,0],[9,2]]", [[7, 1, -1], [8, 2, 0], [9, -1, 2]]),
        ("DoublyNode*", "[7,8,9]", [[7, -1, 1], [8, 0, 2], [9, 1, -1]]),
        ("NaryNode*", "[5,null,6,7,null,null,8]", [[5, 1, 2], [6], [7, 3], [8]]),
        ("ParentNode*", "[5,null,6,7]", [[5, -1, 1, -1], [6, 2, -1, 0], [7, -1, -1, 1]]),
        ("CircularNode*", "[7,8,9]", [[7, 1], [8, 2], [9, 0]]),
        ("CharNode*", '["+",null,"a"]', [[43, -1, 1], [97, -1, -1]]),
        (
            "MultilevelNode*",
            "[5,6,null,null,7,8,null,9]",
            [[5, -1, 1, -1], [6, 0, -1, 2], [7, -1, 3, 4], [8, 2, -1, -1], [9, -1, -1, -1]],
        ),
        ("RandomTreeNode*", "[[5,2],null,[6,0]]", [[5, -1, 1, 1], [6, -1, -1, 0]]),
        (
            "QuadNode*",
            QUARTERED,
            [[1, 1, 2, 3, 4], *([bit, -1, -1, -1, -1] for bit in (0, 1, 1, 0))],
        ),
    ],
)
def test_cpp_sees_the_pointers_that_the_notation_means(echo, name, text, seen):
    """An echo would not notice a reader and a writer that are wrong in the same way."""
    assert echo(name, values.parse(text))[1] == seen


@pytest.mark.parametrize("number", range(len(EDITS)))
def test_each_pointer_of_an_answer_counts(program, number):
    name, text, _, written = EDITS[number]
    done = subprocess.run(
        [program, name, text, str(number)], capture_output=True, text=True, check=False
    )
    assert written in done.stdout


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("MultilevelNode*", "[null,1]", r"x\[1\] has no parent"),
        ("MultilevelNode*", "[1,2,null,null,null,3]", r"x\[5\] has no parent"),
        ("RandomTreeNode*", "[[1,1],null,[2,0]]", "position 1, which has no node"),
        ("RandomTreeNode*", "[[1,0],null,null,[2,0]]", r"x\[3\] has no parent"),
        ("RandomTreeNode*", "[1]", r"should be \[value, position\]"),
        ("QuadNode*", "[[0,1],[1,1]]", "ends where a node is due"),
        ("QuadNode*", "[[1,1],[1,1]]", "four children, or none"),
        ("QuadNode*", "[[true,1]]", r"should be \[isLeaf, val\]"),
        ("CharNode*", "[1]", "should be of type char"),
    ],
)
def test_a_value_that_cpp_could_not_build_is_refused(name, text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_type(name).kind.conform(values.parse(text), "x")


@every_kind
@given(items=st.lists(st.integers(0, 3), max_size=7), rng=SEEDS)
def test_shrinking_stays_valid_and_ends(kind, items, rng):
    value, seen = drawn_from(kind, rng, items), []
    while simpler := list(kind.simpler(value, Domain())):
        assert all(kind.conform(each, "x") == each for each in simpler)
        seen.append(value)
        value = rng.choice(simpler)
        assert value not in seen


@every_kind
@given(sizes=st.tuples(st.integers(0, 7), st.integers(0, 7)), rng=SEEDS)
def test_any_two_small_values_are_told_apart_with_a_mark(kind, sizes, rng):
    got, expected = (drawn_from(kind, rng, [1] * size) for size in sizes)
    if got != expected:
        mark = first_difference(got, expected).mark
        drawn = "".join(kind.picture(got, mark) + kind.picture(expected, mark))
        assert "[" in drawn
        assert "[" not in "".join(kind.picture(got))


def described(type_name, got, expected):
    return describe(parse_type(type_name).kind, got, expected).split("\n")


def test_a_tree_shows_where_a_node_is_missing():
    assert described("TreeNode*", [1, 2, 3], [1, 2, 3, None, 4])[4:] == [
        "  got            expected",
        "  ┌─────1─┐      ┌─────1─┐",
        "  2──┐    3      2──┐    3",
        "    [ ]            [4]",
    ]


def test_a_list_shows_where_it_ends_too_soon():
    assert described("ListNode*", [1], [1, 2])[1:] == [
        "  got       1 → [null]",
        "  expected  1 → [2] → null",
    ]


def test_a_grid_marks_its_cell():
    assert described("vector<vector<int>>", [[1, 2], [3, 40]], [[1, 2], [3, 4]])[-1].split() == [
        *("3", "[40]", "3", "[4]")
    ]


def test_an_empty_tree_is_called_empty_and_nothing_is_shown_twice():
    assert described("TreeNode*", [], [0]) == [
        "the answer is empty (a null pointer), but should have 1 node.",
        "  got       []",
        "  expected  [0]",
    ]
    lines = described("TreeNode*", [1, 2], [])
    assert lines[0] == "the answer has 2 nodes, but should be empty (a null pointer)."
    assert lines[4:] == ["  ┌─1", "  2"]


def test_a_large_grid_shows_the_cells_around_the_one_that_differs():
    expected = [[row % 10 for _ in range(200)] for row in range(100)]
    got = [list(row) for row in expected]
    got[98][120] = -1
    assert described("vector<vector<int>>", got, expected)[:1] == [
        "answer[98][120] is -1, expected 8."
    ]
    window = parse_type("vector<vector<int>>").kind.picture(got, (98, 120))
    assert window[0].split() == ["118", "119", "120", "121", "122"]
    assert [line.split()[0] for line in window[1:]] == list(map(str, range(93, 100)))
    assert window[-2] == "98 │   8    8 [ -1]   8    8"


@given(
    st.tuples(st.integers(1, 60), st.integers(41, 60)).flatmap(st.permutations),
    st.sampled_from([7, -(2**31)]),
    SEEDS,
)
def test_any_cell_of_a_large_grid_is_marked_within_the_width(shape, odd_one, rng):
    height, width = shape
    got, expected = ([[0] * width for _ in range(height)] for _ in range(2))
    got[rng.randrange(height)][rng.randrange(width)] = odd_one
    _, *lines = described("vector<vector<int>>", got, expected)
    assert sorted(re.findall(r"\[ *(-?\d+)\]", "".join(lines))) == sorted([str(odd_one), "0"])
    assert max(map(len, lines)) <= 80


def test_a_large_board_is_drawn_around_its_mark():
    lines = draw(Picture(("." * 50,) * 99 + ("." * 49 + "Q",), (Mark(99, 49, "here"),)))
    assert lines[-2].endswith("[Q]  ← here")
    assert lines[-1].strip() == "(rows 61 to 100 of 100, columns 11 to 50 of 50)"


def test_missing_and_extra_items_are_shown_as_they_were_written():
    got, expected = [[0, 1], [10, -10], [1, 0], [1, 0]], [[0, 1], [9, 2]]
    lines = describe_unordered(got, expected, levels=2).split("\n")
    assert lines[1:] == [
        "  missing  [9,2]",
        "  extra    [10,-10]",
        "  extra    [1,0]  (got 3 of these, expected 1)",
    ]


def test_a_long_value_shows_the_place_that_differs():
    numbers = list(range(1000))
    lines = described("vector<int>", [*numbers[:700], -1, *numbers[701:]], numbers)
    assert "699,-1,701" in lines[1]
    assert "699,700,701" in lines[2]
    (line,) = described("string", "a" * 500 + "XY" + "b" * 500, "a" * 500 + "YX" + "b" * 500)
    assert all(part in line for part in ("index 500", "aXYb", "aYXb"))


CELLS = st.integers(0, 2) | st.sampled_from(["a", "],[", ",", '"', "[", "a,b"])


@given(st.lists(st.lists(CELLS, max_size=3), max_size=4), SEEDS, st.booleans())
def test_the_check_by_text_accepts_only_what_the_full_check_does(expected, rng, is_deep):
    rows = values.dump(expected)[2:-2].split("],[")
    rng.shuffle(rows)
    rows = [
        ",".join(rng.sample(cells := row.split(","), len(cells))) if rng.random() < 0.3 else row
        for row in rows
    ]
    text = f"[[{'],['.join(rows)}]]"
    if have_same_rows(text, values.dump(expected), is_deep):
        levels = 1 + is_deep
        got = in_order(values.parse(text), levels)
        assert first_difference(got, in_order(expected, levels)) is None


@pytest.mark.parametrize(
    ("got", "is_deep", "accepted"),
    [
        ("[[3,4],[1,2]]", False, True),
        ("[[4,3],[1,2]]", False, False),
        ("[[4,3],[1,2]]", True, True),
        ("[[1,2],[1,2]]", True, False),
        ("[[1,3],[2,4]]", True, False),
    ],
)
def test_rows_in_another_order_need_no_parsing(got, is_deep, accepted):
    assert have_same_rows(got, "[[1,2],[3,4]]", is_deep) == accepted


def test_a_large_answer_is_checked_to_its_last_row():
    rows = [[number, number % 7] for number in range(10_000, 40_000)]
    assert have_same_rows(values.dump(rows[::-1]), values.dump(rows), False)
    assert not have_same_rows(values.dump([*rows[:-1], rows[0]]), values.dump(rows), True)
