"""The main job, and the checks on a problem's own files."""

import os
import pty
import re
from contextlib import suppress

import pytest
from support import ROOT, copy_problem, reference

FEATURED = ("0037", "0051", "0052")
BASIC = ("naive", "boolean_array", "bitmask")


def test_every_variant_is_accepted(judge):
    results = judge.json("run", "--tier", "standard", status=0)
    names = {f"{each['problem']}/{each['solution']}" for each in results}
    assert names == {
        f"{path.parent.name}/{path.stem}"
        for path in ROOT.glob("solutions/*/*.cpp")
        if path.parent.name[:4] in FEATURED
    }
    for result in results:
        assert (result["verdict"], result["message"], result["notes"]) == ("AC", "", [])
        assert len(result["cases"]) >= (40 if "sudoku" in result["problem"] else 9)
        assert all(case["time_us"] > 0 and case["memory_kb"] > 0 for case in result["cases"])


def test_the_bundled_problems_pass_their_own_check(judge):
    output = judge("check", status=0).stdout
    assert output.count("the generator reproduces") == output.count("are caught") == 3


@pytest.fixture
def mine(judge):
    """Problem 52 in the workspace, with only its first rungs."""
    path = copy_problem(judge, 52)
    manifest = path("problems", "problem.toml")
    head = manifest.read_text().partition("[[variants]]")[0]
    manifest.write_text(head.replace('"simd"', '"bitmask"'))
    for file in path("solutions", "").rglob("*.cpp"):
        if file.stem not in BASIC:
            file.unlink()
    return path


def test_a_broken_variant_fails_with_a_diff(judge, mine):
    mine("solutions", "naive.cpp").write_text(reference(52, "wrong/no_undo"))
    output = judge("run", 52, "--tier", "standard", status=1).stdout
    assert re.search(r"naive +WA +3/9", output)
    assert re.search(r"bitmask[ *]+AC +9/9 +([\d.]+ [µm]s +){2}[\d.]+× +[\d.]+ MB", output)
    assert "(n = 4): got 0, expected 2." in output


def test_a_broken_answer_fails_run_and_check(judge, mine):
    mine("testcases", "standard/n8.ans").write_text("93\n")
    assert "got 92, expected 93" in judge("run", 52, "--tier", "standard", status=1).stdout
    for hard in mine("testcases", "hard").iterdir():
        hard.unlink()
    output = judge("check", 52, status=1).stdout
    assert "standard/n8.ans: got 92, expected 93" in output
    assert "standard/n8 is not what the generator makes" in output


def test_check_notices_a_wrong_solution_that_gets_through(judge, mine):
    with mine("problems", "problem.toml").open("a") as manifest:
        manifest.write('[wrong]\nfine = "WA"\n')
    mine("solutions", "wrong/fine.cpp").write_text(reference(52, "bitmask"))
    for hard in mine("testcases", "hard").iterdir():
        hard.unlink()
    assert "gets AC, but is declared WA" in " ".join(judge("check", 52, status=1).stdout.split())


def test_above_its_tier_a_variant_may_run_out_but_not_be_wrong(judge, mine):
    with mine("problems", "problem.toml").open("a") as manifest:
        manifest.write("[limits]\nseconds = 0.3\n")
    for name, what in (("naive", "while (true) {}"), ("boolean_array", "return 0;")):
        method = "int totalNQueens(int n) {"
        source = reference(52, "bitmask").replace(method, f"{method} if (n > 9) {what}")
        mine("solutions", f"{name}.cpp").write_text(source)
    results = {each["solution"]: each for each in judge.json("run", 52, status=1)}
    assert (results["naive"]["verdict"], results["naive"]["runs_out_at"]) == ("AC", "hard/n10")
    assert results["boolean_array"]["verdict"] == "WA"


@pytest.mark.parametrize(
    ("kind", "name", "old", "new", "cause"),
    [
        ("problems", "problem.toml", "compare", "comapre", "comapre is an unknown key"),
        ("problems", "problem.toml", '"exact"', "exact", "line 3"),
        ("problems", "problem.toml", "version = 1", "version = 2", "format_version is 2"),
        ("problems", "problem.toml", 'returns = "int"', 'returns = "Node*"', "Node*"),
        ("problems", "hooks.py", "COUNTS = ", "COUNTS = 1 / 0 or ", "ZeroDivisionError"),
        ("testcases", "standard/n5.in", "5", '"5"', "should be of type int"),
        ("testcases", "standard/n5.in", "5", "19", "at most 18"),
        ("testcases", "standard/n5.ans", "10", "[10]", "should be of type int"),
    ],
)
def test_a_broken_file_is_named_with_its_cause(judge, mine, kind, name, old, new, cause):
    path = mine(kind, name)
    path.write_text(path.read_text().replace(old, new, 1))
    done = judge("run", 52, "--json", status=2)
    assert name in done.stderr
    assert cause in done.stderr
    assert done.stdout == ""


def test_an_unknown_problem_points_to_the_list_and_to_new(judge):
    error = judge("run", 9999, status=2).stderr
    assert "`judge list`" in error
    assert "`judge new PAGE`" in error


def test_the_main_job_ends_with_how_to_run_a_list(judge):
    last = judge("run", "--tier", "example", status=0).stdout.splitlines()[-1]
    assert "judge run --list backtracking" in last


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_on_a_terminal_unless_refused(judge, no_color):
    judge.env |= {"TERM": "xterm", "NO_COLOR": no_color}
    ours, theirs = pty.openpty()
    output = b""
    with judge.start("run", 51, "--tier", "example", stdout=theirs):
        os.close(theirs)
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                output += chunk
    os.close(ours)
    assert b"bitmask" in output
    assert (b"\x1b[" in output) == (not no_color)
