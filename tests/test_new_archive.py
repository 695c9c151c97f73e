"""`judge new` on many pages at once: what is added, what stays, and what is named."""

import json

import pytest
from test_new import files, page
from test_new_formats import (
    SOLUTION,
    STARTER,
    jetbrains,
    leetgo_code,
    leetgo_page,
    nvim,
    record,
    statement,
    vscode,
)

from judge.app.import_archive import Arrival, import_archive
from judge.app.import_page import import_page
from judge.app.kit import Kit, Settings
from judge.app.read_archive import read_archive

DOUBLE = page("int twice(int n)", "n = 2", "4")
QUEENS = "class Solution {\npublic:\n    int totalNQueens(int n) { return 92; }\n};"


@pytest.fixture
def bring(judge, monkeypatch):
    """Writes the files, imports the names, and returns the arrivals by name and the failures."""
    monkeypatch.chdir(judge.folder)

    def run(written, *names):
        for name, text in written.items():
            judge.write(name, text)
        kit = Kit(Settings())
        outcomes = list(import_archive(kit, read_archive(kit, names or ["in"])))
        arrivals = {each.problem.name: each for each in outcomes if isinstance(each, Arrival)}
        return arrivals, [each.message for each in outcomes if not isinstance(each, Arrival)]

    return run


def test_a_bad_page_is_named_and_the_rest_are_added(judge):
    judge.write("in/a.txt", DOUBLE)
    judge.write("in/b.txt", "Milk, eggs.")
    judge.write("in/c.md", b"\0\1\2\0\0\3\4")
    judge.write("in/deep/d.cpp", vscode(statement()))
    judge.write("in/README.md", "My solutions.")
    judge.write("in/photo.png", b"\x89PNG")
    done = judge("new", "in", "missing.txt", status=2)
    assert "2 problems added, 3 failed." in done.stdout
    assert "in/photo.png, in/README.md" in done.stdout
    assert all(name in done.stderr for name in ("in/b.txt", "in/c.md", "missing.txt"))
    assert "judge test practice/attempts/7002-tall-signs.cpp" in done.stdout
    assert judge.json("test", "7002", "--case", "example/1")[0]["verdict"] == "AC"
    assert "is for one problem" in judge("new", "in/a.txt", "in/deep", "--name", "x").stderr


def test_a_second_run_changes_nothing_even_with_the_workspace_inside(judge, bring):
    untitled = DOUBLE.replace("7001. Made Up\n", "")
    first, _ = bring({"a.txt": untitled, "b.cpp": vscode(statement())}, ".")
    before = files(judge)
    second, failures = bring({}, ".")
    assert list(first) == list(second) == ["twice", "7002-tall-signs"]
    assert ([each.draft for each in second.values()], failures) == ([None, None], [])
    assert files(judge) == before


def test_a_solution_is_kept_beside_an_attempt_and_never_over_it(judge, bring):
    attempt = judge.folder / judge.write("practice/attempts/7002-tall-signs.cpp", "// mine")
    other = SOLUTION.replace("signs[0]", "signs.back()")
    written = {"in/7002.tall-signs.cpp": nvim(), "in/b.cpp": vscode(statement(), other)}
    arrivals, _ = bring(written | {"in/c.cpp": vscode([], STARTER)})
    texts = [path.read_text() for path in arrivals["7002-tall-signs"].solutions]
    assert [text[text.index("class") :].strip() for text in texts] == [other, SOLUTION]
    assert attempt.read_text() == "// mine"


def test_a_pasted_plug_in_file_keeps_its_solution(tmp_path):
    kit = Kit(Settings(tmp_path, cache=tmp_path / "cache"))
    imported = import_page(kit, jetbrains(statement()), "the box")
    assert imported.solutions == [imported.attempt]
    assert SOLUTION in imported.attempt.read_text()


def test_a_bundled_problem_stays_and_takes_the_solution(judge):
    judge.write("52.cpp", vscode([], QUEENS, 52, "N 皇后 II"))
    assert "Bundled  0052-n-queens-ii" in judge("new", "52.cpp", status=0).stdout
    assert QUEENS in (judge.folder / "practice/attempts/0052-n-queens-ii.cpp").read_text()
    assert not (judge.folder / "practice/problems").exists()


def test_another_problem_with_a_known_number_is_not_taken_for_it(bring):
    written = {"in/a.txt": DOUBLE.replace("7001", "1"), "in/b.txt": DOUBLE}
    written["in/c.txt"] = page("int half(int n)", "n = 2", "1").replace("Made Up", "Other")
    arrivals, failures = bring(written)
    assert list(arrivals) == ["7001-made-up"]
    assert "in/a.txt: another problem, 0001-two-sum, has its number" in failures[0]
    assert "in/c.txt: another problem, 7001-made-up, has its number" in failures[1]


def test_a_page_in_two_languages_and_its_solution_are_one_problem(bring):
    text, _, code = DOUBLE.partition("class")
    chinese = text.replace("Made Up", "虚构").replace("Work it out.", "算出来。")
    written = {"in/x/README.md": chinese, "in/x/README_EN.md": text, "in/x/S.cpp": f"class{code}"}
    arrivals, failures = bring(written | {"in/y/7009.lonely.cpp": nvim()})
    assert [each.draft.title for each in arrivals.values()] == ["Made Up"]
    assert ["7009.lonely.cpp: the plug-in saved the code without" in each for each in failures] == [
        True
    ]


@pytest.mark.parametrize("name", ["x/question.md", "x/solution.cpp", "x"])
def test_any_of_leetgo_s_files_brings_the_others(bring, name):
    written = {"x/question.md": leetgo_page(statement()), "x/solution.cpp": leetgo_code()}
    written["x/testcases.txt"] = 'input:\n["a"]\n[1]\noutput:\n["a"]\n'
    (arrival,) = bring(written, name)[0].values()
    assert len(arrival.draft.examples) == 2
    assert "LC_IO" not in arrival.solutions[0].read_text()


def test_a_bad_record_is_named_within_its_file(bring):
    locked = record(questionFrontendId="7003", title="Locked", titleSlug="locked", content=None)
    arrivals, (failure,) = bring({"in/all.json": json.dumps([locked, record()])})
    assert arrivals["7002-tall-signs"].problem.manifest.hints == ("Is a < b?",)
    assert '"Locked" in in/all.json' in failure


def test_a_page_without_an_example_is_not_taken_for_its_neighbour_s_starter(bring):
    text, _, code = DOUBLE.partition("class")
    written = {"in/a.txt": text, "in/starter.txt": f"class{code}"}
    arrivals, (failure,) = bring(written | {"in/b.txt": f"Half\nHalve it.\nclass{code}"})
    assert (list(arrivals), "in/b.txt: it has no example" in failure) == (["7001-made-up"], True)


def test_problems_that_share_only_a_method_stay_apart(bring):
    chinese = DOUBLE.replace("Made Up", "虚构")
    written = {"in/a.txt": chinese, "in/b.txt": chinese.replace("7001", "7002")}
    untitled = page("int f(int n)", "n = 2", "4").replace("7001. Made Up\n", "")
    written |= {"in/c.txt": untitled, "in/d.txt": untitled.replace("4", "5")}
    arrivals, (failure,) = bring(written)
    assert list(arrivals) == ["7001-twice", "7002-twice", "f"]
    assert "in/d.txt: another problem, f," in failure
