"""A failure says what broke, where, and how to see it again."""

import shlex

import pytest
from support import COMPILERS, PLACE, QUEENS, find_problem, needs, reference

from judge.cases.stored import case_called, stored_cases
from judge.problem.comparison import check_answer
from judge.render.pictures import draw
from judge.values import dump

FIRST = [".Q..", "...Q", "Q...", "..Q."]
SECOND = ["..Q.", "Q...", "...Q", ".Q.."]


def with_line(line, before=""):
    """A right answer, with this on line 3."""
    method = f"int totalNQueens(int n) {{\n{line}\nreturn place(n, 0, 0, 0); }}"
    return f"{before} struct Solution {{\n{method}\n{PLACE}}};"


def stored_case(problem, label):
    return case_called(label, stored_cases(problem, "standard"))


def shown(problem_name, label, answer):
    problem = find_problem(problem_name)
    finding = check_answer(problem, stored_case(problem, label), dump(answer))
    return finding and "\n".join(
        [finding.message, *(draw(finding.picture) if finding.picture else [])]
    )


def test_boards_may_come_in_any_order():
    assert shown("51", "example/n4", [SECOND, FIRST]) is None


@pytest.mark.parametrize(
    ("boards", "words"),
    [
        ([FIRST], "1 board, expected 2. This one is missing:\n  .  .  Q  ."),
        ([FIRST, SECOND, FIRST], "Board 3 repeats board 1"),
        ([FIRST, FIRST], "2 boards, as expected. Board 2 repeats board 1"),
        ([FIRST, SECOND[:3]], "Board 2 has 3 rows, not 4"),
        ([FIRST, [*SECOND[:3], ".Q."]], "← has 3 squares, not 4"),
        ([FIRST, [*SECOND[:3], "...."]], "← has no queen"),
        (
            [["Q...", "..Q.", "...Q", ".Q.."]],
            " .  . [Q] .   ← attacks the queen in row 3 along a d",
        ),
        ([["Q...", "..Q.", "Q...", "...Q"]], "row 3 along the column"),
        ([["Q.Q.", "..Q.", "Q...", "...Q"]], "[Q] . [Q] .   ← these attack along the row"),
    ],
)
def test_queens_are_explained_on_the_board(boards, words):
    assert words in shown("51", "example/n4", boards)


@pytest.mark.parametrize(
    ("label", "cell", "words"),
    [
        ("standard/full", None, "the clue at row 1, column 1 was changed"),
        ("standard/one-empty-first", ".", "1 cell is left empty"),
        ("standard/one-empty-first", None, "row 1 has the digit"),
        ("standard/one-empty-first", "\x05", "is '0' + missing?"),
    ],
)
def test_sudoku_is_explained_on_the_board(label, cell, words):
    board = stored_case(find_problem("37"), label).expected
    board[0][0] = cell or board[0][1]
    text = shown("37", label, board)
    assert words in text
    assert "\n [" in text


def test_the_smallest_failing_case_is_shown_with_a_command_that_repeats_it(judge):
    result = judge.test(with_line("if (n > 2) return 7;"), name="my queens.cpp")
    assert result["text"].startswith("Wrong answer on standard/n3 (n = 3): got 7, expected 0.")
    assert len(result["cases"]) == 3
    assert len(judge.json("test", "my queens.cpp", "--keep-going")[0]["cases"]) == 9
    command = shlex.split(result["text"].partition("alone: ")[2])
    assert "got 7, expected 0" in judge(*command[1:], status=1).stdout


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("vector<int> v(n); v[n] = v[0];", "index is out of bounds for its vector"),
        ("vector<bool> flags(n); flags[n] = true;", "index is out of bounds for its vector"),
        ("int a[9] = {}; if (a[n] == 12345) return 0;", "array index is out of bounds"),
        ("int* p = new int[n]; if (p[n] == 12345) return 0;", "it reads outside"),
        ("vector<int> v(1); int& r = v[0]; v.resize(99); r = 1;", "memory that was freed"),
        ("int big = INT_MAX; big += n;", "signed integer overflowed"),
        ("int* volatile p = nullptr; n = *p;", "null pointer"),
        ("assert(n == 0);", "assertion `n == 0` failed"),
        ("vector<int>().at(n);", "uncaught exception std::out_of_range"),
    ],
)
def test_undefined_behaviour_is_traced_to_its_line(judge, line, sentence):
    result = judge.test(with_line(line))
    assert result["verdict"] == "RE"
    assert sentence in result["text"]
    assert f"At solution.cpp:3: 3 | {line}" in result["text"]


@pytest.mark.parametrize("compiler", [*COMPILERS, needs("clang++-19 -stdlib=libc++")])
def test_a_bad_read_with_the_right_answer_fails_only_the_full_check(judge, compiler):
    line = "vector<int> v(n); if (v[n] == 12345) return 0;"
    source = (
        with_line(line).replace("struct", "#include <bits/stdc++.h>\nstruct").replace("{\n", "{", 1)
    )
    assert judge.test(source, "--quick", "--cxx", compiler)["verdict"] == "AC"
    result = judge.test(source, "--cxx", compiler)
    assert result["verdict"] == "RE"
    assert "(n = 1)" in result["text"]
    assert "At solution.cpp:3" in result["text"]


def test_leaked_state_names_the_case_that_left_it(judge):
    source = with_line("static int sum; return sum += place(n, 0, 0, 0);")
    assert judge.test(source, "--quick")["verdict"] == "AC"
    result = judge.test(source)
    assert result["verdict"] == "WA"
    assert "passes alone, fails after case example/n1: a global or static keeps" in result["text"]
    assert result["text"].endswith("judge test solution.cpp --case 1 --case 2")


def test_limits_of_the_second_pass_give_a_note_and_no_verdict(judge):
    only_when_sanitized = "#ifdef _GLIBCXX_ASSERTIONS\nfor (;;) new string(1 << 20, 1);\n#endif"
    result = judge.test(with_line(only_when_sanitized))
    assert result["verdict"] == "AC"
    assert "checked 0 of 9 cases" in result["notes"][0]


def test_a_second_pass_that_cannot_be_built_gives_a_note(judge):
    result = judge.test("#ifdef _GLIBCXX_ASSERTIONS\n#error no\n#endif\n" + QUEENS)
    assert result["verdict"] == "AC"
    assert "could not run" in result["notes"][0]


def test_explanations_fit_eighty_columns_without_colour(judge):
    name = judge.write("a.cpp", reference(37, "wrong/no_box_check"))
    output = judge("test", name, status=1).stdout
    assert "← a second" in output
    assert max(map(len, output.splitlines())) <= 80
    assert "\x1b" not in output
