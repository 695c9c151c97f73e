"""`judge compare` from end to end. Only counts are asserted, and times that differ hugely."""

import csv
import json

import pytest
from conftest import CACHE
from support import COMPILERS, PLACE, QUEENS, add_probe_problem, probe, reference

from judge.build.cache import Cache
from judge.build.runtime import Runtime
from judge.build.toolchain import find_toolchain
from judge.problem.catalog import Problem
from judge.run.judging import Trial
from judge.run.results import Submission
from judge.run.runner import Repeats

BRIEFLY = ("--seconds", "0.01")
QUICKLY = (*BRIEFLY, "--tier", "standard")


def compare(judge, *words, status=0):
    return {each["solution"]: each for each in judge.json("compare", *words, status=status)}


def queens(body, before=""):
    return f"{PLACE}{before}\nstruct Solution {{ int totalNQueens(int n) {{ {body} }} }};\n"


def test_a_file_is_ranked_with_the_whole_ladder(judge):
    mine = judge.write("=mine.cpp", reference(51, "naive"))
    exported = ("--csv", "out/ranking.csv", "--markdown", "out/ranking.md")
    done = judge("compare", "51", mine, *QUICKLY, *exported, status=0)
    assert max(map(len, done.stdout.splitlines())) <= 80
    assert "the next idea to try is" in " ".join(done.stdout.split())
    assert "time by n" in done.stdout

    with (judge.folder / "out/ranking.csv").open() as file:
        steps = {row["solution"]: int(row["steps"]) for row in csv.DictReader(file)}
    assert steps["'=mine.cpp"] == steps["naive"] > steps["boolean_array"] > steps["bitmask"]
    assert "| symmetry |" in (judge.folder / "out/ranking.md").read_text()


@pytest.mark.parametrize("compiler", COMPILERS)
def test_counts_are_exact_and_the_same_on_every_run(judge, compiler):
    add_probe_problem(judge)
    by_value = "[[gnu::noinline]] int last(vector<int> copy) { return copy.back(); }"
    body = "vector<int> board(25, n); for (int i = 0; i < n; ++i) board[24] = last(board)"
    judge.write("practice/solutions/probe/copies.cpp", probe(f"{body}; n = board[24]", by_value))
    first, second = (
        compare(judge, "probe", *BRIEFLY, "--cxx", compiler)["copies"] for _ in range(2)
    )
    assert first["steps"] == second["steps"] > 7
    assert (first["allocations"], first["allocated_bytes"]) == (8, 800)
    assert first["low_us"] <= first["median_us"] <= first["high_us"]
    assert len(first["rounds_us"]) >= 6


def test_a_wrong_solution_is_never_ranked(judge):
    judge.write("late.cpp", queens("return n == 11 ? 0 : place(n, 0, 0, 0);"))
    judge.write("broken.cpp", queens("return oops;"))
    words = ("52", "simd", "late.cpp", "broken.cpp", *BRIEFLY)
    found = compare(judge, *words, status=1)
    assert {name: (each["verdict"], each["rank"]) for name, each in found.items()} == {
        "simd": ("AC", 1),
        "late.cpp": ("WA", None),
        "broken.cpp": ("CE", None),
    }
    assert "hard/n11" in found["late.cpp"]["message"]
    assert found["late.cpp"]["median_us"] is None


def test_the_ladder_is_not_run_for_a_file_that_fails(judge):
    assert list(compare(judge, "52", judge.write("empty.cpp", ""), status=1)) == ["empty.cpp"]


def test_running_out_on_a_hard_case_is_shown_and_is_no_failure(judge):
    judge.write("stuck.cpp", queens("while (n == 11) continue; return place(n, 0, 0, 0);"))
    done = judge("compare", "52", "simd", "stuck.cpp", *BRIEFLY, "--json", status=0)
    report = json.loads(done.stdout)
    stuck = next(each for each in report["results"] if each["solution"] == "stuck.cpp")
    assert (stuck["verdict"], stuck["runs_out_at"]) == ("AC", "hard/n11")
    assert report["ranked_cases"][-1] == "hard/n10"


def test_a_table_filled_at_load_time_and_prints_are_charged(judge):
    table = (
        "auto table = [] { array<int, 10> t{}; "
        "for (int n = 1; n < 10; ++n) t[n] = place(n, 0, 0, 0); return t; }();"
    )
    judge.write("table.cpp", queens('puts("hello"); return table[n];', table))
    judge.write("plain.cpp", QUEENS)
    done = judge("compare", "52", "bitmask", "plain.cpp", "table.cpp", *QUICKLY, "--json", status=0)
    report = json.loads(done.stdout)
    steps = {each["solution"]: each["steps"] for each in report["results"]}
    assert steps["table.cpp"] == pytest.approx(steps["plain.cpp"], rel=0.2)
    assert "to initialise its globals" in report["caveats"][0]
    assert "table.cpp prints" in report["caveats"][1]


@pytest.mark.parametrize(
    "memory",
    [
        "int memo[9];",
        "int memo[1 << 20];",
        "vector<int> memo(9);",
        "int* memo = new int[1 << 20]();",
        "thread_local int memo[9];",
    ],
)
def test_no_repeated_call_finds_what_an_earlier_one_cached(judge, memory):
    add_probe_problem(judge)
    path = judge.folder / judge.write("cache.cpp", probe("if (memo[n]++) abort()", memory))
    cache, problem = Cache(CACHE), Problem(judge.folder / "practice", "probe")
    trial = Trial(Runtime(find_toolchain(cache, None), cache), Submission(problem, "cache", path))
    with trial.runner() as runner:
        calls = runner.run(["7", "7"], repeats=Repeats(seconds=100, count=3)).calls
    assert [(each.answer, len(each.repeats_ns)) for each in calls] == [("8", 3)] * 2


def test_a_problem_with_only_examples_gets_larger_cases(judge):
    manifest = """
        format_version = 1
        title = "Total"
        oracle = "reference"
        [signature]
        method = "total"
        returns = "int"
        [[signature.parameters]]
        name = "nums"
        type = "vector<int>"
        min = 0
        max = 9
        max_length = 2000
    """
    source = "struct Solution { int total(vector<int>& nums) { int sum = 0; %s return sum; } };"
    judge.write("practice/problems/total/problem.toml", manifest)
    judge.write("practice/testcases/total/example/one.in", "[1,2]\n")
    judge.write("practice/solutions/total/reference.cpp", source % "for (int x : nums) sum += x;")
    slow = "for (int i = 0; i < nums.size(); ++i) sum = reduce(&nums[0], &nums[i] + 1);"
    found = compare(judge, "total", judge.write("slow.cpp", source % slow), *BRIEFLY)
    assert "generated" in {case["tier"] for case in found["slow.cpp"]["cases"]}
    assert found["slow.cpp"]["steps"] > 10 * found["reference"]["steps"]


def test_a_memo_gains_nothing_and_files_can_be_ranked_alone(judge):
    memo = "if (!memo[n]) memo[n] = place(n, 0, 0, 0) + 1; return memo[n] - 1;"
    judge.write("mine/memo.cpp", queens(memo, "int* memo = new int[40]() + 1;"))
    judge.write("mine/plain.cpp", QUEENS)
    judge.write("mine/other.cpp", "int unrelated;")
    judge.write("cases.txt", "sizes\n9\n10\n")
    words = ("52", "mine", "--no-references", "--cases", "cases.txt", *BRIEFLY)
    report = json.loads(judge("compare", *words, "--json", status=0).stdout)
    assert {each["solution"] for each in report["results"]} == {"mine/memo.cpp", "mine/plain.cpp"}
    assert report["results"][1]["ratio"] < 20  # a memo that survived would win by thousands
    for left_out in ("cases.txt", "other.cpp"):
        assert any(left_out in each for each in report["caveats"])


def test_a_solution_that_is_only_too_slow_is_told_its_growth(judge):
    manifest = """
        format_version = 1
        title = "Total"
        oracle = "one_pass"
        size_name = "length"
        limits = { seconds = 0.3 }
        variants = [
            { name = "pairs", tier = "example", time = "n^2", memory = "1" },
            { name = "one_pass", time = "n", memory = "1", idea = "keep a running sum" },
        ]
        [signature]
        method = "total"
        returns = "int"
        parameters = [{ name = "nums", type = "vector<int>" }]
    """
    source = "struct Solution { int total(vector<int>& nums) { int sum = 0; %s return sum; } };"
    slow = source % "for (int x : nums) { sum += x; for (volatile int& y : nums) y = y; }"
    judge.write("practice/problems/total/problem.toml", manifest)
    judge.write("practice/solutions/total/one_pass.cpp", source % "for (int x : nums) sum += x;")
    judge.write("practice/solutions/total/pairs.cpp", slow)
    for size in (4, 16, 64, 256, 1024, 200_000):
        name = f"practice/testcases/total/{'standard' if size > 4 else 'example'}/n{size}"
        judge.write(f"{name}.in", str([1] * size))
        judge.write(f"{name}.ans", str(size))

    found = compare(judge, "total", *BRIEFLY)
    assert (found["pairs"]["verdict"], found["pairs"]["rank"]) == ("AC", None)
    assert found["pairs"]["growth"] == {"time": "n^2", "memory": "1"}
    assert found["one_pass"]["growth"] == {"time": "n", "memory": "1"}

    words = ("total", judge.write("mine.cpp", slow), "--markdown", "out.md", "--html", "out.html")
    shown = judge("compare", *words, status=1).stdout
    for text in (shown, *((judge.folder / f"out.{kind}").read_text() for kind in ("md", "html"))):
        assert "grows as n², but the target is n" in " ".join(text.split())
        assert "the next idea to try is one" in " ".join(text.split())
    (result,) = judge.json("test", "mine.cpp", "--quick", status=1)
    assert "Its time grows as n², but the target is n (n = length)." in result["notes"]


def test_diff_sets_two_sources_side_by_side(judge):
    lines = judge("compare", "51", "naive", "bitmask", "--diff", *QUICKLY).stdout.splitlines()
    assert any(
        "1-  // N-Queens by plain" in each and "1+  // N-Queens with" in each for each in lines
    )
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["bitmsk"], "neither a file nor a variant"),
        (["--diff"], "exactly two"),
        (["--html", "mine.cpp"], "mine.cpp exists and was not written by --html"),
        (["--csv", "mine.cpp"], "left alone"),
        (["--markdown", "."], "needs a file"),
        (["--html", "mine.cpp/page.html"], "cannot write"),
        (["--html", "out", "--csv", "./out"], "a file of their own"),
    ],
)
def test_bad_usage_names_its_cause_and_spares_the_users_file(judge, words, cause):
    judge.write("mine.cpp", QUEENS)
    assert cause in judge("compare", "52", *words, status=2).stderr
    assert [each.read_text() for each in judge.folder.iterdir()] == [QUEENS]
