"""Which problem a file is judged as, and what is said of the files that are not judged."""

import json
from itertools import takewhile

import pytest
from conftest import CACHE, Judge
from shape_problems import SHAPES, install
from support import QUEENS, copy_problem

from judge.app.kit import Kit, Settings
from judge.app.matching import Matcher, Unmatched
from judge.problem import catalog

# Folder name: method, result, parameters' types.
BUNDLED = {
    "0001-pair-sum": ("pairSum", "int", ["vector<int>"]),
    "0020-brackets": ("isValid", "bool", ["string"]),
    "0033-rotated": ("search", "int", ["vector<int>", "int"]),
    "0037-grid": ("fillGrid", "int", ["string"]),
    "0081-rotated-ii": ("search", "bool", ["vector<int>", "int"]),
    "0121-best-time-to-buy-and-sell": ("maxProfit", "int", ["vector<int>"]),
    "0167-sorted-pair": ("pairSum", "int", ["vector<int>"]),
    "0198-robber": ("rob", "int", ["vector<int>"]),
    "0213-robber-ii": ("rob", "int", ["vector<int>"]),
    "0300-climb": ("climb", "int", ["int"]),
    "0400-both": ("both", "int", ["int"]),
}
OWN = {"0746-my-climb": BUNDLED["0300-climb"], "0400-mine": BUNDLED["0400-both"]}


def write_problems(root, problems):
    for name, (method, result, types) in problems.items():
        parameters = ", ".join(f'{{name = "p{at}", type = "{x}"}}' for at, x in enumerate(types))
        (root / "problems" / name).mkdir(parents=True, exist_ok=True)
        (root / "problems" / name / "problem.toml").write_text(
            f'format_version = 1\ntitle = "{name[5:].replace("-", " ").title()}"\n[signature]\n'
            f'method = "{method}"\nreturns = "{result}"\nparameters = [{parameters}]\n'
        )


@pytest.fixture
def identify(tmp_path, monkeypatch):
    """Gives a file's problem by name, among the problems above alone."""
    write_problems(tmp_path / "bundled", BUNDLED)
    write_problems(tmp_path / "own", OWN)
    monkeypatch.setattr(catalog, "bundled_root", lambda: tmp_path / "bundled")

    def run(name, text, preferred=None):
        path = tmp_path / Judge(tmp_path).write(f"files/{name}", text)
        kit = Kit(Settings(tmp_path / "own", CACHE))
        return Matcher(kit).identify(path, preferred and kit.catalog.find(preferred)).name

    return run


def solution(*methods):
    return "class Solution {\npublic:\n" + "\n".join(methods) + "\n};\n"


PROFIT = solution("int maxProfit(vector<int>& prices) { return 0; }")
ROB = solution("int rob(const std::vector<int> &houses) { return 0; }")
PAIR = solution("int pairSum(vector<int>& numbers) { return 0; }")
GRID = "int fillGrid(string grid) { return isValid(grid); }"
VALID = "bool isValid(string grid) { return true; }"
PLAIN_NAMES = "a attempt2 v1 1 01-naive try_12 solution10 8queens 100ms 2024-05-06 day3/a 2024/a"
GENERATED_NAMES = "tmp8_xmqr00_v/a tmpabcde8v/a tmpab_cd_ii/a tmp.k3QxzAbcdV/a tmpq8v x86v plan_v/a"


@pytest.mark.parametrize(
    ("name", "text", "number"),
    [
        *((f"{name}.cpp", PROFIT, 121) for name in PLAIN_NAMES.split()),
        *((f"{name}.cpp", PROFIT, 121) for name in GENERATED_NAMES.split()),
        *(
            (f"{name}.cpp", ROB, 213)
            for name in ("213", "lc213", "RobberII", "0213-x/v1", "rob213")
        ),
        ("robber.cpp", ROB, 198),
        ("robber-v2.cpp", ROB, 198),
        ("robII.cpp", ROB, 213),
        ("198/213.cpp", ROB, 213),
        ("167/1.cpp", PAIR, 167),
        ("1.cpp", PAIR, 1),
        ("198.cpp", "/*\n * @lc app=leetcode id=213 lang=cpp\n */\n" + ROB, 213),
        ("a.cpp", "// https://leetcode.cn/problems/robber-ii/description/\n" + ROB, 213),
        ("a.cpp", "// 213. Robber II\n" + ROB, 213),
        ("a.md", f"# 213. Robber II\n```cpp\n{ROB}```\n", 213),
        ("a.cpp", "// 2. Keep the lowest price\n" + PROFIT, 121),
        ("a.cpp", "// Similar to https://leetcode.com/problems/other/\n" + PROFIT, 121),
        ("0198-robber.cpp", PROFIT, 121),
        ("a.cpp", solution("bool search(vector<int>& a, int x) { return 0; }"), 81),
        ("a.cpp", solution("int search(vector<int>& a, int x) { return 0; }"), 33),
        ("a.cpp", solution(GRID, "private:", VALID), 37),
        ("a.cpp", solution(GRID, VALID), 37),
        ("a.cpp", VALID + solution(GRID), 37),
        ("20.cpp", solution(GRID, VALID), 20),
        ("a.cpp", solution(GRID.replace("fillGrid", "fillgrid"), "private:", VALID), 37),
        ("37.cpp", solution(GRID.replace("fillGrid", "solve"), VALID), 37),
        ("a.cpp", solution("int climb(int n) { return 0; }"), 746),
        ("300.cpp", solution("int climb(int n) { return 0; }"), 300),
    ],
)
def test_a_file_finds_its_problem(identify, name, text, number):
    assert identify(name, text).startswith(f"{number:04}-")


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        *(
            (f"{name}.cpp", PROFIT, "solves problem 122 by its")
            for name in ("122", "122.best-time-to-buy-and-sell-ii", "p0122", "0122-stock/Solution")
        ),
        ("best_time_to_buy_and_sell_ii.cpp", PROFIT, "sell-ii by its name"),
        ("stock-trading-v/a.cpp", PROFIT, "stock-trading-v by its folder's name"),
        ("maxProfitIII.cpp", PROFIT, "max-profit-iii by its name"),
        ("121.cpp", "// @lc app=leetcode id=122 lang=cpp\n" + PROFIT, "122 by its marker"),
        ("a.cpp", "// https://leetcode.com/problems/stock-ii/\n" + PROFIT, "`judge new`"),
        ("a.cpp", "// 122. Stock Trading II\n" + PROFIT, "--problem, such as 121"),
        ("a.cpp", ROB, r"could solve 198 \(Robber\) or 213 .*choose with --problem"),
        ("v1.cpp", PAIR, "could solve 1 .* or 167"),
        (
            "a.cpp",
            solution("int other(string s) { return 0; }", "private:", VALID),
            "defines other",
        ),
        ("a.cpp", f"struct Tool {{ {VALID} }};" + solution("int other(int) {}"), "defines other"),
        ("a.cpp", solution("int minProfit(vector<int>& a) { return 0; }"), "no known problem"),
    ],
)
def test_a_file_is_not_judged_on_a_guess(identify, name, text, words):
    with pytest.raises(Unmatched, match=words) as refusal:
        identify(name, text)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("name", SHAPES)
def test_each_shape_of_problem_is_found_by_its_class_and_methods(judge, name):
    for each in SHAPES:
        install(judge.folder / "own", each)
    path = judge.folder / judge.write("a.cpp", "struct Node { int key; };" + SHAPES[name].solution)
    assert Matcher(Kit(Settings(judge.folder / "own", CACHE))).identify(path).name == name


def test_a_named_problem_takes_a_folders_files_unless_they_say_otherwise(identify):
    assert identify("9999/a.cpp", ROB, preferred="213") == "0213-robber-ii"
    assert identify("198.cpp", ROB, preferred="213") == "0198-robber"


def test_the_users_problem_wins_over_a_bundled_one_with_its_number(identify):
    assert identify("400.cpp", solution("int both(int n) { return 0; }")) == "0400-mine"


def test_manifests_are_read_again_only_when_they_change(identify, tmp_path, monkeypatch):
    identify("a.cpp", PROFIT)
    read, load = [], catalog.load_manifest
    monkeypatch.setattr(catalog, "load_manifest", lambda path: read.append(path) or load(path))
    identify("a.cpp", PROFIT)
    assert read == []
    write_problems(tmp_path / "own", {"0400-mine": BUNDLED["0121-best-time-to-buy-and-sell"]})
    assert identify("a.cpp", PROFIT) == "0400-mine"
    assert len(read) == len(OWN)


def test_a_folder_names_every_file_that_it_does_not_judge(judge):
    judge.write("mine/right.cpp", '#include "used.h"\n' + QUEENS)
    judge.write("mine/used.h", "")
    others = {
        "mine/binary.cpp": (b"\x7fELF\x02\x01\x01\0" * 9, "is not a text file"),
        "mine/huge.cpp": (b" " * 2**21, "is larger than"),
        "mine/notes.md": ("Notes on 52", "no known problem"),
        "mine/queens.py": ("", "not named as C++"),
        "mine/sub/9999.cpp": (QUEENS, "solves problem 9999"),
        "mine/unknown.cpp": (solution("int zzz(int n) { return n; }"), "defines zzz"),
    }
    for name, (content, _) in others.items():
        judge.write(name, content)
    done = judge("test", "mine", "--quick", "--json", status=0)
    report = json.loads(done.stdout)
    assert [each["solution"] for each in report["results"]] == ["mine/right.cpp"]
    assert [each["file"] for each in report["passed_over"]] == list(others)
    for each in report["passed_over"]:
        assert others[each["file"]][1] in each["reason"]
        assert each["file"] in done.stderr


def test_a_problem_stands_for_its_attempt_unless_a_file_has_that_name(judge):
    assert "`judge start 52`" in judge("test", 52, status=2).stderr
    attempt = judge.write("practice/attempts/0052-n-queens-ii.cpp", QUEENS)
    assert judge.json("test", "n-queens-ii", "--quick", status=0)[0]["solution"] == attempt
    assert judge.json("stress", 52, "--quick", status=0)[0]["solution"] == attempt
    judge.write("52", QUEENS)
    assert judge.json("test", 52, "--quick", status=0)[0]["solution"] == "52"


def test_watch_rules_off_each_run_and_sees_the_problems_own_files(judge):
    hooks = copy_problem(judge, 52)("problems", "hooks.py")
    with judge.start("test", judge.write("a.cpp", QUEENS), "--watch", "--quick") as process:

        def next_run():
            return "".join(takewhile(lambda line: "Watching" not in line, process.stdout))

        try:
            assert "Accepted" in next_run()
            with hooks.open("a") as file:
                file.write("\n\ndef size(*_):\n    return 1\n")
            rule, _, verdict = next_run().strip().partition("\n")
        finally:
            process.terminate()
    assert rule.startswith("=====")
    assert "Accepted" in verdict
