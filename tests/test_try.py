"""`judge try` shows every answer and all prints, and fails only if the code did not run."""

import pytest
from conftest import CACHE
from shape_problems import SHAPES, install
from support import add_probe_problem, find_problem, probe, reference

from judge.app.kit import Kit, Settings
from judge.app.try_file import MOST_PRINTS, try_file
from judge.cases.choice import CaseChoice
from judge.cases.stored import stored_cases
from judge.errors import InputError
from judge.render.answer_pictures import answer_picture
from judge.render.tryout import print_tryout, tryout_object

# One source for most tests, so that it is compiled once.
MOODY = probe("""
    if (n == 7) n = 0;
    if (n == 1) for (int i = 0; i < 5000; ++i) printf("line %d\\n", i);
    if (n == 2) cout << string(200000, 'x');
    if (n == 3) { cerr << "\\x1b[2J[bold]"; vector<int> three(3); n += three[n]; }
    if (n == 4) for (;;) {}
""")


@pytest.fixture
def tried(judge, capsys):
    """Runs a source, and returns its JSON and its text."""
    add_probe_problem(judge, seconds=0.2)
    kit = Kit(Settings(judge.folder / "practice", CACHE))

    def run(*cases, source=MOODY, problem=None):
        path = str(judge.folder / judge.write("solution.cpp", source))
        tryout = try_file(kit, path, CaseChoice("example", cases), problem_name=problem)
        print_tryout(tryout)
        return {**tryout_object(tryout), "failed": tryout.has_failed}, capsys.readouterr().out

    return run


def test_a_wrong_answer_is_shown_beside_the_expected_one_and_is_no_failure(judge):
    add_probe_problem(judge)
    judge.write("practice/attempts/probe.cpp", MOODY)
    before = sorted(judge.folder.rglob("*"))
    (result,) = judge.json("try", "probe", status=0)
    (case,) = result["cases"]
    assert (case["verdict"], case["answer"], case["expected"]) == ("WA", 1, 8)
    assert sorted(judge.folder.rglob("*")) == before
    assert "Runtime error" in judge("try", "probe", "--case", "3", status=1).stdout


def test_a_case_needs_no_oracle_and_keeps_all_its_prints(tried):
    result, text = tried("1", "2")
    talkative, flooding = result["cases"]
    assert (talkative["answer"], "expected" in talkative, result["failed"]) == (2, False, False)
    assert talkative["prints"] == "".join(f"line {at}\n" for at in range(5000))
    assert (talkative["prints_cut"], flooding["prints_cut"]) == (False, True)
    assert "    line 4999\n  Answer:   2\nThe right answer is not known." in text
    assert f"cut here, after {MOST_PRINTS:,} bytes" in text
    assert "2 not checked" in text


def test_a_crash_or_a_limit_fails_and_the_other_cases_still_run(tried):
    result, text = tried("example/seven", "3", "4", "5")
    assert [case["verdict"] for case in result["cases"]] == ["WA", "RE", "TLE", "AC"]
    assert (result["verdict"], result["failed"]) == ("RE", True)
    assert "solution.cpp:6" in result["cases"][1]["message"]
    assert "\\x1b[2J[bold]" in text


def test_a_compile_error_fails(tried):
    result, text = tried(source=probe("absent()"))
    assert (result["verdict"], result["failed"]) == ("CE", True)
    assert "absent" in text


@pytest.mark.parametrize(
    ("shape", "answer", "shown"),
    [
        ("stack", [None, None, None, [2, 1], 2, 1], ["4  pop()     → 2", "Yours is right too."]),
        ("codec", [1, 2, 3, None, 4], ["Answer:   [1,2,3,null,4]\n    ┌───1─┐", "As expected."]),
    ],
    ids=["design", "codec"],
)
def test_design_classes_and_codecs_are_shown(judge, tried, shape, answer, shown):
    install(judge.folder / "practice", shape)
    result, text = tried(source=SHAPES[shape].solution, problem=shape)
    assert result["cases"][0]["answer"] == answer
    assert all(each in text for each in shown), text


def test_a_folder_of_several_solutions_is_refused(judge):
    for name in ("naive", "bitmask"):
        judge.write(f"mine/{name}.cpp", reference(51, name))
    with pytest.raises(InputError, match="holds 2 solutions; name one"):
        try_file(Kit(Settings(judge.folder / "practice", CACHE)), str(judge.folder / "mine"))


@pytest.mark.parametrize(
    ("problem", "answer", "picture"),
    [
        ("51", [["Q.", ".Q"], [".Q", "Q."]], ["  Q  .     .  Q", "  .  Q     Q  ."]),
        ("226", [1, 2, 3], ["┌─1─┐", "2   3"]),
        ("48", [[1, 2], [3, 4]], [" 1  2", " 3  4"]),
        ("46", [[1, 2], [2, 1]], []),
        ("37", [list("123456")] * 2, ["  1  2  3 | 4  5  6"] * 2),
    ],
    ids=["boards", "tree", "grid", "rows in any order", "the problem's own board"],
)
def test_answers_are_drawn_where_a_picture_says_more(problem, answer, picture):
    problem = find_problem(problem)
    assert answer_picture(problem, stored_cases(problem, "example")[0], answer) == picture


def test_an_answer_that_nothing_can_check_is_not_called_right(judge, tried):
    manifest = judge.folder / "practice/problems/probe/problem.toml"
    manifest.write_text('compare = "custom"\n' + manifest.read_text())
    result, text = tried()
    assert (result["cases"][0]["answer"], result["failed"]) == (1, False)
    assert "Expected: 8" in text
    assert "1 not checked" in text
