"""Sudoku puzzles in the forms that people keep them."""

import json

import pytest
from conftest import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st
from support import find_problem

from judge.cases.casefile import read_cases
from judge.cases.omissions import Omissions
from judge.cases.stored import case_called, stored_cases
from judge.errors import InputError
from judge.textfile import decode

SUDOKU = find_problem("37")


def flat(board):
    return "".join(map("".join, board))


STANDARD = stored_cases(SUDOKU, "standard")
STORED = [case_called(f"standard/{name}", STANDARD) for name in ("singles-30", "empty-row-5")]
PUZZLES = [flat(case.arguments[0]) for case in STORED]
SOLUTIONS = dict(zip(PUZZLES, (flat(case.expected) for case in STORED), strict=True))
PUZZLE, SOLUTION = PUZZLES[0], SOLUTIONS[PUZZLES[0]]


def rows(puzzle, blank="."):
    return [puzzle.replace(".", blank)[start : start + 9] for start in range(0, 81, 9)]


def grid(puzzle, blank=".", gap="", wall="", rule=None, edge=""):
    lines = []
    for number, row in enumerate(rows(puzzle, blank)):
        lines += [rule] if rule is not None and number % 3 == 0 else []
        cells = [gap.join(row[start : start + 3] if blank else row) for start in (0, 3, 6)]
        lines.append(edge + (wall or gap).join(cells) + edge)
    return "\n".join(lines)


def board(puzzle):
    return [list(row) for row in rows(puzzle)]


def zeros(puzzle):
    return puzzle.replace(".", "0")


# Each is a header, and how one puzzle is written.
FORMS = {
    **{f"line of {blank}": ("", lambda p, b=blank: p.replace(".", b)) for blank in ".0-_xX"},
    **{f"grid of {blank}": ("", lambda p, b=blank: grid(p, b)) for blank in ".0-_xX"},
    "trailing fields": ("", lambda p: f"{p}  ED=7.2/1.2/1.2\t17 # from 2011"),
    "id and hash": ("", lambda p: f"12 3f2a9c41b7e0d5683f2a9c41b7e0d568 {zeros(p)} 4.5"),
    "groups of nine": ("", lambda p: " ".join(rows(p))),
    "rating after a name": ("", lambda p: f"Puzzle {zeros(p)} rating=5"),
    "crosses in fields": ("", lambda p: grid(p, "X", ",")),
    "crosses in lists": ("", lambda p: f"x = {board(p.replace('.', 'x'))}"),
    "board and remark": ("puzzle\tremark", lambda p: f"{board(zeros(p))}\teasy"),
    "board between fields": ("", lambda p: f"7;{json.dumps(rows(p))};2.5"),
    "quoted board": ("", lambda p: '"' + json.dumps(board(p)).replace('"', '""') + '",easy'),
    "under a label": ("Input", lambda p: p),
    "a label each": ("", lambda p: f"Input: {zeros(p)}"),
    "81 fields": ("", lambda p: ",".join(zeros(p))),
    "spaces": ("", lambda p: grid(p, "0", " ", "  ", "")),
    "commas": ("", lambda p: grid(p, "0", ",")),
    "decimals": ("", lambda p: grid(p, "0", ".0,").replace("\n", ".0\n") + ".0"),
    "wide digits": ("", lambda p: "".join(chr(ord("０") + int(digit)) for digit in zeros(p))),
    "empty fields": ("", lambda p: grid(p, ".", ",").replace(".", "")),
    "empty tabs": ("", lambda p: grid(p, ".", "\t").replace(".", "")),
    "frame": ("", lambda p: grid(p, ".", " ", " | ", "+------+-------+------+", "|")),
    "frame and dashes": ("", lambda p: grid(p, "-", "", "|", "---+---+---")),
    "rule of nine dashes": ("", lambda p: grid(p, ".", rule="---------")),
    "simple sudoku": ("", lambda p: grid(p, ".", "", "|", "*-----------*", "|")),
    "box drawing": ("", lambda p: grid(p, ".", " ", "│", "├─────┼─────┼─────┤", "│")),
    "euler": ("", lambda p: f"Grid 01\n{grid(p, '0')}"),
    "numbered": ("", lambda p: f"1)\n{grid(p)}"),
    "sdk": ("#AMe\n#B03-08-2026\n#L123456789", grid),
    "sdk with state": ("", lambda p: f"[Puzzle]\n{grid(p)}\n[State]\n{grid(SOLUTIONS[p])}"),
    "sdm": ("# 2 puzzles, 81 cells each", zeros),
    "count first": ("2", zeros),
    "strings": ("", lambda p: json.dumps(rows(p))),
    "strings in c++": ("", lambda p: 'vector<string> b = {\n"' + '",\n"'.join(rows(p)) + '"};'),
    "test box": ("", lambda p: json.dumps(board(p))),
    "a cell a line": ("", lambda p: json.dumps(board(p), indent=2)),
    "python numbers": ("", lambda p: f"board = {[list(map(int, r)) for r in rows(p, '0')]}"),
    "c++ braces": ("", lambda p: str(board(p)).replace("[", "{").replace("]", "}\n")),
    "block": ("", lambda p: f"Input: board = {rows(p)}"),
}
SOLVED_FORMS = {
    "quizzes": ("quizzes,solutions", lambda p: f"{zeros(p)},{SOLUTIONS[p]}"),
    "ids": ("id,puzzle,solution,clues,difficulty", lambda p: f"4711,{p},{SOLUTIONS[p]},30,2.5"),
    "crosses": ("", lambda p: f"{p.replace('.', 'x')},{SOLUTIONS[p]}"),
    "boards": ("", lambda p: f"{board(p)}\t{board(SOLUTIONS[p])}\teasy"),
    "reordered": ('"solution";"puzzle"', lambda p: f'"{SOLUTIONS[p]}";"{p}"'),
}
SAVINGS = {
    "utf-8": lambda text: text.encode(),
    "bom and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "blank lines": lambda text: f"\n{text}\n".replace("\n", "\n\n").encode(),
    "title": lambda text: f"17 puzzles, saved 2026-01-31\n{text}".encode(),
}


@pytest.mark.parametrize("form", FORMS | SOLVED_FORMS)
def test_every_form_gives_the_same_cases_however_it_is_saved(form):
    header, write = (FORMS | SOLVED_FORMS)[form]
    expected = [(case.input, case.answer if form in SOLVED_FORMS else None) for case in STORED]
    for saving, save in SAVINGS.items():
        text = decode(save("\n".join([header, *map(write, PUZZLES)])), "f", 1)
        cases = [(case.input, case.answer) for case in read_cases(SUDOKU, text, "f")]
        assert cases == expected, saving


SHORT_ROW = [*rows(PUZZLE)[:3], rows(PUZZLE)[3][1:], *rows(PUZZLE)[4:]]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("55" + "." * 79, "f:2: the clues clash: row 1 has 5"),
        ("12345678." + "........9" + "." * 63, "f:2: the puzzle has no solution"),
        ("1" + "." * 80, "f:2: the puzzle has more than one solution"),
        ("." * 81, "f:2: the puzzle has more than one solution"),
        (PUZZLE[1:], "has 80 cells, not 81"),
        (f"{PUZZLE[1:]},{SOLUTION}", "has 80 cells, not 81"),
        (f"{PUZZLE[:10]}q{PUZZLE[11:]}", "f:2: row 2, column 2 holds 'q'"),
        (grid(f"{PUZZLE[:10]}q{PUZZLE[11:]}"), "f:2: row 2, column 2 holds 'q'"),
        ("\n".join(SHORT_ROW), "f:5: row 4 has 8 cells, not 9"),
        (json.dumps(SHORT_ROW), "f:2: row 4 has 8 cells, not 9"),
        ("\n".join(rows(PUZZLE)[:8]), "f:2: the grid that starts here has 8 of its 9 rows"),
        ("\n".join([*rows(PUZZLE)[:8], "Grid 02", grid(PUZZLE)]), "f:2: the grid that starts"),
        (f"{PUZZLE.replace('.', 'o')},{SOLUTION}", "f:2: row 1, column 1 holds 'o'"),
        ("1,2,3,NaN,5,6,7,8,9", "f:2: row 1 holds 'NaN'"),
        ("7,4.30021E+80,8.64371E+80,easy", "f:2: a spreadsheet has rounded"),
        (f"{PUZZLE},{SOLUTION[::-1]}", "f:2: the expected output is wrong"),
    ],
)
def test_a_bad_puzzle_is_reported_with_its_line_and_cause(text, complaint):
    with pytest.raises(InputError) as error:
        list(read_cases(SUDOKU, f"{PUZZLE}\n{text}", "f"))
    assert complaint in str(error.value)


def read_on(text):
    omissions = Omissions(skip_bad=True)
    puzzles = [flat(case.arguments[0]) for case in read_cases(SUDOKU, text, "f", omissions)]
    return puzzles, "\n".join(omissions.notes())


@pytest.mark.parametrize(
    "bad", ["." * 81, PUZZLE[1:], "\n".join(SHORT_ROW), "\n".join(rows(PUZZLE)[:8]), "1.2E+80"]
)
@pytest.mark.parametrize("write", [str, grid])
def test_one_bad_puzzle_costs_no_other(bad, write):
    puzzles, notes = read_on(f"{write(PUZZLES[0])}\n\n{bad}\n\n{write(PUZZLES[1])}")
    assert puzzles == PUZZLES
    assert notes.startswith("Skipped 1 bad case in f:")


def test_forms_mix_and_headings_are_named():
    text = f"Mine\n{PUZZLE}\nInput: board = {rows(PUZZLES[1])}\nGrid 2\n{grid(PUZZLE)}"
    puzzles, notes = read_on(text)
    assert puzzles == [*PUZZLES, PUZZLE]
    assert "lines 1, 4 of f ('Mine', 'Grid 2')" in notes


def test_a_wrong_board_tells_clues_from_the_solutions_digits(judge):
    repeats = "struct Solution { void solveSudoku(vector<vector<char>>& b) { b[0][0] = b[0][4]; }};"
    result = judge.test(repeats, "--case", "." + SOLUTION[1:], "--quick")
    assert "at row 1, column 1 repeats the clue at row 1, column 5." in result["text"]
    assert "The input: Your answer:" in result["text"]
    assert max(map(len, result["message"].splitlines()[:-1])) <= 80


@settings(max_examples=300)
@given(st.sampled_from(list(FORMS)), st.data())
def test_a_damaged_file_gives_cases_or_a_clear_error(form, data):
    text = FORMS[form][1](PUZZLE)
    start = data.draw(st.integers(0, len(text)))
    damage = data.draw(st.text("\n\t ,.0-5[]\"'#=", max_size=4) | st.text(max_size=4))
    try:
        assert list(read_cases(SUDOKU, text[:start] + damage + text[start + 2 :], "f"))
    except InputError as error:
        assert str(error).startswith("f")  # noqa: PT017


def test_a_long_file_is_judged_in_batches_and_a_failure_keeps_its_line(judge):
    easy = "." + SOLUTION[1:]
    judge.write("many.csv", f"{easy},{SOLUTION}\n" * 2100 + f"{PUZZLE},{SOLUTION}\n")
    fills_one = f"""struct Solution {{
        void solveSudoku(vector<vector<char>>& board) {{ board[0][0] = '{SOLUTION[0]}'; }}
    }};"""
    result = judge.test(fills_one, "--cases", "many.csv", "--quick")
    assert (result["verdict"], len(result["cases"])) == ("WA", 2101)
    assert "many.csv:2101" in result["text"]
    assert result["text"].endswith(f"--case {PUZZLE}")
    right = ROOT / "solutions" / SUDOKU.name / "bitmask.cpp"
    judge("test", right, "--case", PUZZLE, "--quick", status=0)
