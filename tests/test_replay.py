"""`judge replay` shows what a solution really did, checked against searches written here."""

import json

import pytest
from support import COMPILERS, QUEENS, ROOT, reference

from judge.errors import InputError
from judge.replay.building import RecordingLimits
from judge.replay.placements import check_probe
from judge.replay.recursion import find_functions
from judge.source.syntax import parse

PUZZLE = json.loads((ROOT / "testcases/0037-sudoku-solver/example/statement.in").read_text())


def replay(judge, *words, status=0):
    """What it printed, unwrapped, and the data of each search on the page."""
    done = judge("replay", *words, "--html", "replay.html", status=status)
    page = (judge.folder / "replay.html").read_text()
    data = page.partition('type="application/json">')[2].partition("</script>")[0]
    return " ".join(done.stdout.split()), *json.loads(data)


def moves_of(search):
    return list(zip(search["rows"], search["columns"], search["symbols"], strict=True))


def sudoku_moves(board):
    moves = []

    def fill():
        empty = [(r, c) for r in range(9) for c in range(9) if board[r][c] == "."]
        if not empty:
            return True
        row, column = empty[0]
        box = [board[row // 3 * 3 + i // 3][column // 3 * 3 + i % 3] for i in range(9)]
        for digit in sorted(set("123456789") - {*board[row], *box, *(r[column] for r in board)}):
            board[row][column] = digit
            moves.append((row, column, digit))
            if fill():
                return True
            board[row][column] = "."
            moves.append((row, column, ""))
        return False

    fill()
    return moves


def queens_moves(n, placed=()):
    row = len(placed)
    for column in range(n if row < n else 0):
        if all(abs(column - other) not in (0, row - above) for above, other in enumerate(placed)):
            yield row, column, "♛"
            yield from queens_moves(n, (*placed, column))
            yield row, column, ""


@pytest.mark.parametrize("compiler", COMPILERS)
def test_every_move_of_an_unmodified_file_is_seen(judge, compiler):
    mine = judge.write("mine.cpp", reference(37, "naive"))
    _, search = replay(judge, "37", mine, "--cxx", compiler)
    assert moves_of(search) == sudoku_moves([list(row) for row in PUZZLE])
    assert (judge.folder / mine).read_text() == reference(37, "naive")


@pytest.mark.parametrize("problem", ["51", "52"])
def test_the_queens_of_the_reference_rungs_are_animated(judge, problem):
    _, *searches = replay(judge, problem, "naive", "bitmask")
    assert [moves_of(each) for each in searches] == [list(queens_moves(6))] * 2


def test_a_search_with_no_board_has_its_calls_and_a_probe_gives_it_one(judge):
    mine = judge.write("mine.cpp", QUEENS)
    (result,) = judge.json("replay", mine, "--case", "4")
    depths = [call["depth"] for call in result["calls"] if call["function"] == "place"]
    assert depths == [2, *(row + 3 for row, _, queen in queens_moves(4) if queen)]
    assert result["calls"][1] == {
        "function": "place",
        "depth": 2,
        "line": 3,
        "called_from": 11,
        "values": {"n": "4", "columns": "0", "left": "0", "right": "0"},
        "returned": "2",
        "answers": [],
        "leaves": [],
        "repeats": None,
    }

    cell = "__builtin_popcount(columns), __builtin_ctz(queen)"
    _, search = replay(judge, "52", mine, "--case", "4", "--probe", cell)
    assert moves_of(search) == list(queens_moves(4))


SEARCH = """
struct Solution {{
    int n; vector<string> board; vector<bool> used; map<pair<int, int>, bool> seen;
    void put(int r, int c) {{ board[r][c] = 'Q'; }}
    int totalNQueens(int size) {{
        n = size, board.assign(n, string(n, '.')), used.resize(n);
        go(0, board);
        return 0;
    }}
    void go(int r, const vector<string>& given) {{
        if (r < n) for (int c = 0; c < n; ++c) {{ {} }}
    }}
}};
"""


@pytest.mark.parametrize(
    ("step", "placements", "undos", "is_watched"),
    [
        ("board[r][c] = 'Q'; go(r + 1, given);", 6, 0, True),
        ("put(r, c); go(r + 1, given); if (r) board[r][c] = '.';", 6, 4, True),
        ("if (used[c]) continue; used[c] = true; go(r + 1, given);", 2, 0, True),
        ("auto copy = given; copy[r][c] = 'Q'; go(r + 1, copy);", 6, 6, True),
        ("seen[{r, c}] = true; go(r + 1, given);", 6, 6, False),
    ],
)
def test_a_piece_stays_until_the_solution_takes_it_back(judge, step, placements, undos, is_watched):
    mine = judge.write("mine.cpp", SEARCH.format(step))
    text, _ = replay(judge, "52", mine, "--case", "2", "--probe", "r, c")
    assert f"{placements} placements, {undos} undos" in text
    assert ("an undo only means that the call returned" not in text) == is_watched


def test_a_board_is_found_in_whichever_variable_holds_it(judge):
    text, search = replay(judge, "51", judge.write("mine.cpp", reference(51, "naive")))
    assert "a change that it made to `board`" in text
    assert [move[:2] for move in moves_of(search)] == [move[:2] for move in queens_moves(6)]


def test_a_board_passed_down_by_value_is_one_board(judge):
    step = "auto copy = given; copy[r][c] = 'Q'; go(r + 1, copy);"
    text, _ = replay(judge, "52", judge.write("mine.cpp", SEARCH.format(step)), "--case", "2")
    assert "6 placements, 6 undos" in text


def test_by_default_it_shows_the_case_that_the_attempt_last_failed(judge):
    wrong = QUEENS.replace("return place(n, 0, 0, 0);", "return n == 7 ? 0 : place(n, 0, 0, 0);")
    judge.write("practice/attempts/0052-n-queens-ii.cpp", wrong)
    judge("test", "52", "--case", "7", status=1)
    (result,) = judge.json("replay", "52", status=1)
    assert [(call["values"], call["returned"]) for call in result["calls"]] == [({"n": "7"}, "0")]


def test_the_problem_may_be_named_as_for_judge_test(judge):
    judge.write("mine.cpp", QUEENS)
    (result,) = judge.json("replay", "mine.cpp", "--problem", "52")
    assert result["problem"] == "0052-n-queens-ii"


def test_a_long_search_is_capped_with_true_totals(judge):
    text, search, _ = replay(judge, "52", "naive", "bitmask", "--case", "11", "--seconds", "200")
    assert "166,925 placements, 166,925 undos" in text
    assert (len(search["rows"]), search["total"]) == (RecordingLimits.moves, 2 * 166_925)
    assert sum(placements for *_, placements in search["finalCells"]) == 166_925
    assert (judge.folder / "replay.html").stat().st_size < 5_000_000


def test_a_crash_is_replayed_up_to_the_crash(judge):
    body = "for (int at : {0, 3}) { board[0][at] = '1' + at; if (puts(\"\") < 0) return; } abort();"
    source = f"struct Solution {{ void solveSudoku(vector<vector<char>>& board) {{ {body} }} }};"
    text, search = replay(judge, "37", judge.write("crash.cpp", source), status=1)
    assert moves_of(search) == [(0, 0, "1"), (0, 3, "4")]
    assert "It did not return" in text
    assert "Runtime error" in text


def test_an_endless_search_is_stopped(judge):
    words = ("37", "naive", "--case", "hard/anti-order-1", "--seconds", "0.05")
    text, _ = replay(judge, *words, status=None)
    assert "naive: at least" in text
    assert "stopped before the search ended" in text


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["mine.cpp", "--probe", "row, col"], "the probe does not compile in mine.cpp"),
        (["mine.cpp", "--probe", "n, -1"], "gave row 6, column -1"),
        (["mine.cpp", "--html", "mine.cpp"], "left alone"),
        (["mine.cpp", "--case", "4", "--case", "5"], "one case, not 2"),
        (["mine.cpp", "naive", "bitmask"], "one solution or two"),
    ],
)
def test_bad_usage_names_its_cause(judge, words, cause):
    judge.write("mine.cpp", QUEENS)
    assert cause in judge("replay", "52", *words, status=2).stderr


@pytest.mark.parametrize("probe", ["row", "a, b, c, d", "a, b), (c", "a, b // c", "a,\n#b", "a; b"])
def test_a_probe_is_two_or_three_expressions_and_nothing_more(probe):
    with pytest.raises(InputError, match="should be C"):
        check_probe(probe)


@pytest.mark.parametrize(
    ("code", "functions", "descents"),
    [
        ("int f(int n) { return g(n); } int g(int n) { return f(n); } int h() {}", ("f", "g"), 2),
        ("int f(int n) { return f(n, 0); } int f(int n, int m) { return f(m, n); }", ("f",), 1),
        ("int Solution::f(int n) { return this->f(n) + Solution::f(n); }", ("f",), 2),
        ("int f() { function<void(int)> go = [&](int n) { go(n); }; go(1); }", ("go",), 1),
        ("int f() { function<void()> go; go = [&] { go(); }; go(); }", ("go",), 1),
        ("int f() { auto go = [&](auto&& self) { self(self); }; go(go); }", ("go",), 1),
        ("int f() { auto go = [&](this auto&& me, int n) -> void { me(n); }; go(1); }", ("go",), 1),
        ("int f(int n) { REP(i, n) { if (i) continue; f(i); } }", ("f",), 1),
        ("int f() { auto apply = [](auto job) { job(); }; apply(g); }", (), 0),
        ("int size() { return items.size() + std::size(items); /* size() */ }", (), 0),
    ],
)
def test_recursion_is_found_in_its_usual_forms(code, functions, descents):
    recursive = [each for each in find_functions(parse(code.encode())) if each.descents]
    assert tuple(each.name for each in recursive) == functions
    assert sum(len(each.descents) for each in recursive) == descents


def test_one_case_is_not_reported_as_the_suite(judge):
    (example,) = judge.json("replay", "52", "bitmask", "--case", "example/n4")
    (given,) = judge.json("replay", "52", "bitmask", "--case", "5")
    assert (example["checked"], given["checked"]) == ("examples", "custom")
