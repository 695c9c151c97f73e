"""The search for small inputs with different answers, and the variations that it is made of."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import chain

import pytest
from readings import READINGS
from test_reading import draft_of

from judge.generate.dice import Dice
from judge.generate.search import MOST_CHOSEN, constants_in, telling_cases
from judge.generate.variations import varied
from judge.importer.install import install
from judge.problem.cases import make_case
from judge.workspace import Workspace


def variations(draft, arguments, steps=150):
    """A walk from one variation to the next."""
    dice, found = Dice("variations"), [arguments]
    for _ in range(steps):
        with suppress(ValueError):
            if len(str(each := varied(draft.interface, found[-1], dice))) < 200:
                found.append(each)
    return found[1:]


@pytest.mark.parametrize("name", READINGS)
def test_a_variation_keeps_to_the_page(name):
    *wording, obeys, _ = READINGS[name]
    draft = draft_of(*wording)
    example = draft.interface.check(json.loads(f"[{wording[1]}]"))
    assert [each for each in variations(draft, example, 40) if not obeys(*each)] == []


def test_a_variation_keeps_what_only_the_examples_show():
    lines = ["1 <= grid.length, grid[i].length <= 9"]
    draft = draft_of("int f(vector<vector<char>>& grid)", '[["x","o"],["o","o"]]', "", lines)
    grids = [grid for (grid,) in variations(draft, ([["x", "o"], ["o", "o"]],))]
    assert {cell for grid in grids for row in grid for cell in row} == {"x", "o"}
    assert {len(set(map(len, grid))) for grid in grids} == {1}
    assert len({len(grid[0]) for grid in grids}) > 2


def test_varied_intervals_that_must_be_disjoint_do_not_touch():
    lines = ["1 <= spans.length <= 9", "0 <= ai < bi <= 9", "The spans are non-overlapping."]
    says = "Each is spans[i] = [ai, bi]."
    draft = draft_of("int f(vector<vector<int>>& spans)", "[[1,2],[3,4]]", says, lines)
    ends = [list(chain(*spans)) for (spans,) in variations(draft, ([[1, 2], [3, 4]],))]
    assert ends
    assert all(len(set(each)) == len(each) for each in ends)


def test_a_rare_answer_gets_many_cases(tmp_path):
    lines = ["1 <= a, b, c <= 10^6"]
    draft = draft_of("bool f(int a, int b, int c)", "2, 3, 5", "", lines, answer="true")
    problem = install(Workspace(tmp_path), draft, "made")

    def is_sum(case):
        a, b, c = case.arguments
        return a + b == c

    def answer(cases):
        return [replace(case, answer=json.dumps(is_sum(case))) for case in cases]

    example = make_case(problem, "1", "example", (2, 3, 5), True)
    cases = telling_cases(problem, [example], answer)
    assert len({case.input for case in cases} - {example.input}) == MOST_CHOSEN
    assert sum(map(is_sum, cases)) >= 20


def test_constants_come_from_the_code_and_not_from_its_comments():
    code = "#include <v2>\n// 5\nint x1 = n % 777 + 0.25; /* 6 */ c == 'q' || s == \"ab\";"
    assert constants_in(code) == [777, "q", "a", "b"]
