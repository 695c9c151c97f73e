"""What carries the bundled problems: suites, hashes, time limits, lists and the standard."""

import json
import re

import pytest
from support import copy_problem, find_problem, reference

from judge.cases.tier_file import read_tier_file
from judge.errors import InputError

PAIR = "struct Solution {{ bool hasPair(vector<int>& nums) {{ {} }} }};"
SORTING = PAIR.format("ranges::sort(nums); return ranges::adjacent_find(nums) != nums.end();")
QUADRATIC = PAIR.format(
    "for (size_t i = 0; i < nums.size(); ++i) for (size_t j = 0; j < i; ++j)"
    " if (nums[i] == nums[j]) return true; return false;"
)


@pytest.fixture
def pairs(judge):
    """A problem of the user's with a suite and a yardstick, whose flat limit is generous."""
    judge.write(
        "practice/problems/pairs/problem.toml",
        """
        format_version = 1
        title = "Pairs"
        oracle = "sorting"
        limits = { seconds = 600, yardstick = "sorting" }
        [signature]
        method = "hasPair"
        returns = "bool"
        parameters = [{ name = "nums", type = "vector<int>" }]
        """,
    )
    judge.write("practice/problems/pairs/statement.md", "Input: nums = [1,1]\nOutput: true\n")
    judge.write(
        "practice/problems/pairs/hooks.py",
        "from judge.hooks import Suite\n"
        "suite = Suite(edges={'empty': ([],)}, largest=9, small=[2, 3],\n"
        "    sample=lambda dice, size: (dice.array(size, 0, 99),),\n"
        "    large={'all-different': lambda dice: (dice.distinct(200_000, 0, 999_999),)})\n",
    )
    judge.write("practice/solutions/pairs/sorting.cpp", SORTING)
    judge("check", "pairs", "--regenerate", status=0)
    return judge


def test_a_large_case_is_only_a_hash_and_too_slow_fails_on_it(pairs):
    files = list(pairs.folder.glob("practice/testcases/pairs/*"))
    assert {file.name for file in files} == {"example.txt", "standard.txt", "large.txt"}
    assert sum(file.stat().st_size for file in files) < 500
    result = pairs.test(QUADRATIC, "--quick")
    assert [case["verdict"] for case in result["cases"]] == ["AC"] * 4 + ["TLE"]
    assert "--case standard/all-different" in result["text"]
    assert pairs.test(QUADRATIC, "--quick", "--case", "standard/all-different")["verdict"] == "TLE"
    assert pairs.test(SORTING)["verdict"] == "AC"
    tier_file = "practice/testcases/pairs/standard.txt"
    assert len(pairs.test(SORTING, "--quick", "--cases", tier_file)["cases"]) == 3


def test_a_large_case_that_is_drawn_differently_is_never_judged(pairs):
    path = pairs.folder / "practice/testcases/pairs/large.txt"
    path.write_text(re.sub(r"different \w", "different x", path.read_text()))
    error = pairs("test", pairs.write("a.cpp", SORTING), "--quick", status=2).stderr
    assert "what hooks.py draws for all-different has another hash" in error


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Input: n = 4\n", ":1: a case is a line"),
        ("# a\nInput: n = 4\n\n# a\nInput: n = 5\n", ":4: there is a case called a"),
        ("# a\nInput: n = 4\nInput: n = 5\n", ":1: a case is a line"),
        ("# a\nInput: n = 4\n\n# b\n\nInput: n = 99\n", ":6: n is 99"),
    ],
)
def test_a_broken_tier_file_names_its_line(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read_tier_file(find_problem("52"), tmp_path / "standard.txt", text)


def test_check_names_each_shortfall_from_the_standard(judge):
    path = copy_problem(judge, 78)

    def edit(kind, name, old, new):
        assert old in path(kind, name).read_text()
        path(kind, name).write_text(path(kind, name).read_text().replace(old, new, 1))

    edit("problems", "problem.toml", 'difficulty = "medium"', "")
    edit("problems", "problem.toml", 'time = "exponential"', 'time = "n"')
    edit("problems", "editorial.md", "## Usual mistakes", "")
    edit("problems", "statement.md", "[[],[7]]", "[[7]]")
    edit("solutions", "wrong/starts_above_zero.cpp", "extend(nums, 0)", "extend(nums, 6)")
    edit("solutions", "bitmask.cpp", "int mask = 0", "int mask = nums.size() == 9 ? 2 : 0")
    output = " ".join(judge("check", 78, "--strict", status=1).stdout.split())
    for complaint in (
        "the manifest has no difficulty",
        "should have '## Usual mistakes'",
        "example/2 is not what the generator makes",
        "naive declares time = 'n', but is measured as 'exponential'",
        "bitmask gets WA on standard/nine",
        "3 of them should pass the examples; these do: byte_for_mask, value_as_index",
    ):
        assert complaint in output


def listed(judge, *words):
    return json.loads(judge("list", "--json", *words, status=0).stdout)["problems"]


def test_a_list_comes_in_its_teaching_order_with_each_status(judge):
    judge.write("practice/attempts/0078-subsets.cpp", reference(78, "bitmask"))
    problems = listed(judge, "--list", "Backtracking")
    assert problems[0] == {
        "problem": "0078-subsets",
        "number": 78,
        "title": "Subsets",
        "difficulty": "medium",
        "topics": ["Backtracking"],
        "lists": ["backtracking", "neetcode-150"],
        "status": "started",
    }
    assert {each["status"] for each in problems[1:]} == {"new"}
    hard = listed(judge, "--topic", "backtr", "--difficulty", "Hard")
    assert [each["number"] for each in hard][:3] == [37, 51, 52]
    assert "the lists are" in judge("list", "--list", "blind-76", status=2).stderr
    assert "the topics are" in judge("list", "--topic", "cooking", status=2).stderr


def test_a_problem_is_found_by_a_part_of_its_title(judge):
    assert "37. Sudoku Solver" in judge("show", "Sudoku sol", status=0).stdout
    assert "51. N-Queens" in judge("show", "n queens", status=0).stdout
    assert "0051-n-queens, 0052-n-queens-ii" in judge("show", "queen", status=2).stderr
    assert "judge new" in judge("show", 9999, status=2).stderr


def test_a_guide_is_found_by_its_topic_or_a_problem(judge):
    (guide,) = {judge("show", name, "--guide", status=0).stdout for name in ("backtracking", 78)}
    assert "The template" in guide
    assert "the guides are" in judge("show", "cooking", "--guide", status=2).stderr
