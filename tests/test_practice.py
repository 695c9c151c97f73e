"""The practice loop: browse, start, take hints, watch, stress."""

import json
import os
import shutil
import signal
import subprocess

import pytest
from support import QUEENS, reference

from judge.cli.main import COMMANDS

ATTEMPT = "practice/attempts/0052-n-queens-ii.cpp"


def test_list_and_show(judge):
    assert "N-Queens II" in judge("list", status=0).stdout
    names = ("52", "0052", "n-queens-ii", "problems/0052-n-queens-ii/")
    (statement,) = {judge("show", name, status=0).stdout for name in names}
    assert "int totalNQueens(int n)" in statement
    assert "x & -x" not in statement
    assert "x & -x" in judge("show", 52, "--editorial", status=0).stdout
    assert judge("show", 52, "naive", status=0).stdout == reference(52, "naive")


def test_start_never_overwrites(judge):
    judge("start", 52, status=0)
    (result,) = judge.json("test", ATTEMPT, "--quick", status=1)
    assert result["verdict"] == "WA"
    judge.write(ATTEMPT, "// mine")
    assert "Kept your attempt" in judge("start", 52, status=0).stdout
    assert (judge.folder / ATTEMPT).read_text() == "// mine"


@pytest.mark.skipif(not shutil.which("clangd"), reason="clangd is not installed")
def test_clangd_understands_a_starter(judge):
    judge.env["JUDGE_WORKSPACE"] = "elsewhere"
    judge("start", 37, status=0)
    starter = judge.folder / "elsewhere/attempts/0037-sudoku-solver.cpp"
    done = subprocess.run(["clangd", f"--check={starter}"], capture_output=True, text=True)
    assert "-std=c++2" in done.stderr
    assert "0 errors" in done.stderr


def test_hints_come_one_at_a_time(judge):
    counts = [judge("hint", 37, status=0).stdout.count("Hint ") for _ in range(4)]
    assert counts == [1, 2, 3, 3]
    assert judge("hint", 37, "--reset").stdout.count("Hint ") == 1


def test_a_folder_gives_one_table(judge):
    judge.write("mine/right.cpp", QUEENS)
    judge.write("mine/deep/[b]wrong.cpp", reference(52, "wrong/one_diagonal"))
    judge.write("mine/README.md", "Notes on 52")
    rows = [
        line.split()[:3] for line in judge("test", "mine", "--quick", status=1).stdout.split("\n")
    ]
    assert rows[3:5] == [["mine/deep/[b]wrong.cpp", "WA", "1/9"], ["mine/right.cpp", "AC", "9/9"]]


def test_watch_survives_a_save_by_rename(judge):
    path = judge.folder / judge.write("a.cpp", reference(52, "wrong/one_diagonal"))
    with judge.start("test", "a.cpp", "--watch", "--quick", "--json") as process:
        try:
            verdicts = [json.loads(process.stdout.readline())["results"][0]["verdict"]]
            for content in (QUEENS + "oops", QUEENS):
                path.rename(path.with_suffix(".bak"))
                os.replace(judge.folder / judge.write(".a.swp", content), path)
                verdicts.append(json.loads(process.stdout.readline())["results"][0]["verdict"])
        finally:
            process.send_signal(signal.SIGINT)
    assert verdicts == ["WA", "CE", "AC"]


def test_the_oracle_answers_a_case_that_has_no_answer(judge):
    result = judge.test(reference(52, "wrong/mirror_double_counts"), "--case", "10", "--case", "11")
    assert [case["verdict"] for case in result["cases"]] == ["AC", "WA"]
    assert "expected 2680" in result["text"]


def test_stress_shrinks_and_saves_a_failure_that_test_then_runs(judge):
    # Wrong only if the first two cells are empty and should hold 7 and then more than 7.
    rare = reference(37, "bitmask").replace("class Solution", "class Right") + (
        "struct Solution { void solveSudoku(vector<vector<char>>& b) {"
        "  bool open = b[0][0] == '.' && b[0][1] == '.'; Right().solveSudoku(b);"
        "  if (open && b[0][0] == '7' && b[0][1] > '7') b[0][0] = '1'; } };"
    )
    name = judge.write("rare.cpp", rare)
    for _ in range(2):
        (result,) = judge.json("stress", name, "--seed", 3, "--seconds", 100, "--quick", status=1)
    (saved,) = judge.folder.glob("practice/testcases/*/saved/*.in")
    assert saved.read_text().count(".") == 2
    assert not saved.with_suffix(".ans").exists()
    assert result["message"].endswith("--case saved/stress-1")
    (again,) = judge.json("test", name, "--quick", "--tier", "example", status=1)
    assert again["cases"][-1]["tier"] == "saved"


def test_stress_stops_when_every_input_has_passed(judge):
    (result,) = judge.json("stress", judge.write("a.cpp", QUEENS), "--seconds", 100, status=0)
    assert len(result["cases"]) == 9


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_with_an_example(judge, command):
    examples = judge(command, "--help", status=0).stdout.partition("example:")[2]
    assert f"judge {command}" in examples


def test_bash_completes_commands_and_options(judge):
    script = judge("completion", "bash", status=0).stdout
    script += "\nCOMP_WORDS=(judge test --qu); COMP_CWORD=2; _shtab_judge; echo $COMPREPLY"
    assert subprocess.check_output(["bash", "-c", script], text=True) == "--quick\n"


def test_code_can_be_pasted_on_standard_input(judge):
    assert judge("test", "-", "--quick", input=QUEENS, status=0).stdout.startswith("Accepted")


def test_a_file_in_the_workspaces_place_stops_only_the_commands_that_write(judge):
    judge.write("practice", "a program of the user's")
    assert "N-Queens II" in judge("list", status=0).stdout
    for command in ("start", "hint"):
        assert "practice is a file" in judge(command, 52, status=2).stderr
