"""Imported problems: drawn cases, with an oracle and without, and the doubts that they raise."""

import pytest
from conftest import CACHE

from judge.app.add_oracle import add_oracle
from judge.app.import_page import import_page
from judge.app.judge_files import judge_files
from judge.app.kit import Kit, Settings
from judge.app.stress_file import stress_file
from judge.cases.choice import CaseChoice
from judge.errors import InputError
from judge.generate.dice import Dice
from judge.generate.drawn_suite import drawn_suite
from judge.render.explain import accepted_headline, explain, reservations


class Imported:
    """A page in a workspace of its own, whose solutions are given as the method's body."""

    def __init__(self, folder, declaration, prose, example, constraints, oracle=None):
        self.folder, self.declaration = folder, declaration
        given, output = example
        self.page = (
            f"7001. Made Up\n\n{prose}\n\nExample 1:\n\nInput: {given}\nOutput: {output}\n\n"
            + "\n".join(["Constraints:\n", *constraints, ""])
        )
        self.problem = import_page(self.kit(), self.page, "page", starter=self.source("")).problem
        self.added = self.add_oracle(oracle) if oracle else None

    def kit(self):
        return Kit(Settings(self.folder / "practice", CACHE))

    def source(self, body):
        return f"class Solution {{\npublic:\n    {self.declaration} {{ {body} }}\n}};\n"

    def file(self, body, name="solution.cpp"):
        (self.folder / name).write_text(self.source(body))
        return self.folder / name

    def add_oracle(self, body):
        kit = self.kit()
        return add_oracle(kit, kit.catalog.find("7001"), self.file(body, "oracle.cpp"))

    def test(self, body, sanitize=False, **choice):
        names = [str(self.file(body))]
        (result,) = judge_files(self.kit(), names, CaseChoice(**choice), sanitize=sanitize).results
        return result

    def stress(self, body):
        return stress_file(self.kit(), str(self.file(body)), 0, seed=1, sanitize=False)

    def write_hooks(self, text):
        (self.problem.folder / "hooks.py").write_text(text)

    @property
    def saved(self):
        return self.kit().workspace.saved_cases(self.problem)


def said(result):
    return " ".join(" ".join([explain(result), *reservations(result)]).split())


def is_plainly_accepted(result):
    return result.accepted and not result.doubts


CLIMB = (
    "int climb(vector<int>& steps)",
    "Return the greatest rise from one of steps to a later one, or 0.",
    ("steps = [5,1,4]", "3"),
    ["1 <= steps.length <= 10^5", "0 <= steps[i] <= 999"],
)
ONE_PASS = (
    "int low = 999, best = 0; for (int s : steps) low = min(low, s), best = max(best, s - low); "
    "return best;"
)
SHORT_BUFFER = f"vector<int> copy(50000); copy.at(steps.size() - 1) = 1; {ONE_PASS}"


@pytest.fixture(scope="module")
def climb(tmp_path_factory):
    return Imported(tmp_path_factory.mktemp("climb"), *CLIMB, ONE_PASS)


def test_an_oracle_gives_cases_that_a_right_solution_passes(climb):
    result = climb.test(ONE_PASS, sanitize=True)
    assert is_plainly_accepted(result)
    assert (result.checked, accepted_headline(result)) == ("drawn", "Accepted on drawn cases")
    lengths = {len(each.case.arguments[0]) for each in result.cases}
    assert {1, 2, 3, 100_000} <= lengths


def test_a_bug_that_passes_the_example_is_rejected(climb):
    spread = "return ranges::max(steps) - ranges::min(steps) - (steps[0] == 5);"
    on_example = climb.test(spread, tier="example")
    assert (on_example.checked, accepted_headline(on_example)) == (
        "examples",
        "Accepted on 1 example only",
    )
    result = climb.test(spread)
    assert result.verdict == "WA"
    assert climb.test(spread, texts=(result.failure.case.label,)).checked == "custom"


def test_a_bug_at_one_of_the_oracles_constants_is_rejected(tmp_path):
    toll = "return miles < 73519 ? 1 : 2;"
    page = ("int toll(int miles)", "Return the toll.", ("miles = 5", "1"), ["1 <= miles <= 10^9"])
    result = Imported(tmp_path, *page, toll).test(toll.replace("<", "<="))
    assert (result.verdict, result.failure.case.input) == ("WA", "73519")


def test_a_quadratic_solution_runs_out_of_time(climb):
    pairs = (
        "int best = 0; for (size_t j = 0; j < steps.size(); ++j) for (size_t i = 0; i < j; ++i) "
        "if (steps.at(j) - steps.at(i) > best) best = steps[j] - steps[i]; return best;"
    )
    result = climb.test(pairs)
    assert result.verdict == "TLE"
    assert result.failure.case.name.startswith("largest")


def test_a_large_case_has_no_repeat_that_would_end_a_search_early(tmp_path):
    constraints = ["1 <= steps.length <= 10^5", "0 <= steps[i] <= 10^6"]
    problem = Imported(tmp_path, *CLIMB[:3], constraints).problem
    large = drawn_suite(problem).large["largest-counting"](Dice(""))
    assert len(set(large[0])) == 100_000


def test_a_crash_at_the_largest_size_is_found_with_an_oracle(climb):
    assert climb.test(SHORT_BUFFER).verdict == "RE"


def test_without_an_oracle_crashes_are_found_and_answers_are_said_to_be_unchecked(
    tmp_path, monkeypatch
):
    problem = Imported(tmp_path, *CLIMB)
    for result in problem.test("return 3;"), problem.stress("return 3;"):
        assert (result.checked, accepted_headline(result)) == (
            "examples",
            "Accepted on 1 example only",
        )
        assert "their answers went unchecked" in said(result)
        assert "judge new 7001 --oracle FILE" in said(result)
    assert problem.stress("return 2;").verdict == "WA"
    assert problem.test(SHORT_BUFFER).verdict == "RE"
    monkeypatch.setattr("judge.run.stress.SHRINK_SECONDS", 0)
    assert problem.stress(SHORT_BUFFER).verdict == "RE"
    (saved,) = problem.saved
    assert len(saved.arguments[0]) > 50_000
    assert problem.test(ONE_PASS).cases[-1].case.label == saved.label


def test_a_problem_of_an_earlier_release_draws_nothing_until_it_has_an_oracle(tmp_path):
    problem = Imported(tmp_path, *CLIMB)
    manifest = problem.problem.folder / "problem.toml"
    manifest.write_text(manifest.read_text().replace("drawn_cases = true", "# mine"))
    assert problem.test(SHORT_BUFFER).total == 1
    problem.add_oracle(ONE_PASS)
    assert problem.test(SHORT_BUFFER).verdict == "RE"
    assert "# mine" in manifest.read_text()


def test_an_oracle_must_pass_the_examples_and_overwrites_no_other(tmp_path):
    problem = Imported(tmp_path, *CLIMB[:3], ["1 <= steps.length <= 9", CLIMB[3][1]], ONE_PASS)
    manifest = (problem.problem.folder / "problem.toml").read_text()
    for body, cause in ("return 2;", "got 2, expected 3"), ("return x;", "does not compile"):
        with pytest.raises(InputError, match=cause):
            problem.add_oracle(body)
    assert (problem.problem.folder / "problem.toml").read_text() == manifest
    assert problem.add_oracle(ONE_PASS).path == problem.added.path
    assert problem.add_oracle("return 3;").path.name == "reference_2.cpp"
    assert ONE_PASS in problem.added.path.read_text()
    assert problem.test("return 3;").accepted


def test_an_unread_promise_makes_a_doubt_until_a_hook_keeps_it(tmp_path):
    promise = "Every guest in seats appears exactly twice, except for one who appears once."
    problem = Imported(
        tmp_path,
        "int alone(vector<int>& seats)",
        f"{promise} Return that guest.",
        ("seats = [2,8,2]", "8"),
        ["1 <= seats.length <= 41", "1 <= seats[i] <= 30"],
        "for (int s : seats) if (ranges::count(seats, s) == 1) return s; return 0;",
    )
    by_xor = "int all = 0; for (int s : seats) all ^= s; return all;"
    for result in problem.test(by_xor), problem.stress(by_xor):
        assert (result.verdict, accepted_headline(result)) == ("AC", "In doubt")
        assert "exactly twice" in said(result)
    assert not problem.saved
    assert problem.test("return seats[0];").verdict == "WA"  # an example is beyond doubt
    problem.write_hooks(
        "def validate(arguments):\n"
        "    counts = sorted(map(arguments[0].count, set(arguments[0])))\n"
        "    return None if counts == [1] + [2] * (len(counts) - 1) else 'not pairs'\n"
    )
    assert is_plainly_accepted(problem.test(by_xor))
    assert problem.test("return 8;").verdict == "WA"


def test_inputs_whose_answer_does_not_fit_are_dropped(tmp_path):
    tripled = "int cells = 1; while (days--) cells *= 3; return cells;"
    problem = Imported(
        tmp_path,
        "int colony(int days)",
        "One cell triples each day. Return the cells after days. The tests are generated such "
        "that the answer fits in a 32-bit integer.",
        ("days = 2", "9"),
        ["1 <= days <= 60"],
        tripled,
    )
    assert max(case.arguments[0] for case in problem.added.drawn.cases) <= 19
    assert is_plainly_accepted(problem.test(tripled, sanitize=True))
    assert is_plainly_accepted(problem.stress(tripled))
    assert problem.test("return days * 3 + 3;").verdict == "WA"
    wasteful = f"int spare = INT_MAX - 2; spare += days; {tripled}"
    assert "fits in a 32-bit integer" in said(problem.test(wasteful, sanitize=True))


def test_inputs_on_which_the_oracle_crashes_are_dropped(tmp_path):
    problem = Imported(
        tmp_path,
        "int hop(vector<int>& pads)",
        "Return the pad that the first one points to.",
        ("pads = [1,6]", "6"),
        ["1 <= pads.length <= 9", "0 <= pads[i] <= 8"],
        "return pads[pads[0]];",
    )
    assert problem.added.drawn.dropped
    checked = "return pads.at(pads[0]);"
    assert is_plainly_accepted(problem.test(checked))
    assert is_plainly_accepted(problem.stress(checked))


def test_a_limit_that_the_oracle_meets_too_is_a_doubt(tmp_path):
    problem = Imported(
        tmp_path,
        "int tally(vector<int>& votes)",
        "Return how many votes there are.",
        ("votes = [1,1]", "2"),
        ["1 <= votes.length <= 5000", "1 <= votes[i] <= 1"],
    )
    with (problem.problem.folder / "problem.toml").open("a") as manifest:
        manifest.write("\n[limits]\nseconds = 0.1\n")
    slow = "while (votes.size() > 4000) {} return votes.size();"
    problem.add_oracle(slow)
    result = problem.test(slow)
    assert result.accepted
    assert "The oracle also met a limit" in said(result)
    assert problem.test("return votes.size() > 4000 ? votes.at(-1) : votes.size();").verdict == "RE"


@pytest.mark.parametrize(
    ("declaration", "prose", "example", "constraints", "right", "wrong"),
    [
        (
            "int meeting(vector<vector<int>>& shifts)",
            "Each of shifts is a pair, shifts[i] = [fromi, toi]. Return the longest toi - fromi.",
            ("shifts = [[1,3],[2,9]]", "7"),
            ["1 <= shifts.length <= 20", "0 <= fromi <= toi <= 24"],
            "int top = 0; for (auto& s : shifts) top = max(top, s.at(1) - s.at(0)); return top;",
            "return shifts.back()[1] - shifts.back()[0];",
        ),
        (
            "int weight(vector<vector<int>>& crates)",
            "Return the sum of count times mass over crates, where crates[i] = [counti, massi].",
            ("crates = [[2,100]]", "200"),
            [
                *("1 <= crates.length <= 20", "crates[i].length == 2"),
                *("1 <= counti <= 5", "100 <= massi <= 900"),
            ],
            "int sum = 0; for (auto& c : crates) sum += min(c[0], 5) * c[1]; return sum;",
            "return crates[0][0] * crates[0][1];",
        ),
        (
            "int lit(vector<int>& lamps)",
            "Return how many lamps are not 0.",
            ("lamps = [0,1]", "1"),
            ["1 <= lamps.length <= 20", "lamps[i] is 0, 1, or 2."],
            "return ranges::count(lamps, 1) + ranges::count(lamps, 2);",
            "return ranges::count(lamps, 1);",
        ),
        (
            "int depth(string dives)",
            "In dives, v is a metre down and ^ is a metre up. Return the final depth.",
            ('dives = "vv^"', "1"),
            ["1 <= dives.length <= 20", "dives is made up of the marks v and ^ alone."],
            "return ranges::count(dives, 'v') * 2 - (int)dives.size();",
            "return abs(ranges::count(dives, 'v') * 2 - (int)dives.size());",
        ),
    ],
    ids=["pair-width", "column-bounds", "value-set", "alphabet"],
)
def test_drawn_cases_keep_to_the_page(
    tmp_path, declaration, prose, example, constraints, right, wrong
):
    problem = Imported(tmp_path, declaration, prose, example, constraints, right)
    assert problem.added.drawn.dropped == 0
    assert is_plainly_accepted(problem.test(right))
    assert problem.test(wrong).verdict == "WA"


@pytest.mark.parametrize(
    ("prose", "output"),
    [
        ("Cut rope in two. If there are several ways, return any of them.", "[4,5]"),
        ("Cut rope in two.", "[4,5]\nExplanation: One possible answer is [4,5]."),
        (
            "Cut rope in two. You may return the pieces in any order.",
            "[4,5]\nExplanation: [2,7] is also accepted.",
        ),
    ],
)
def test_several_right_answers_are_a_doubt_until_the_stub_is_filled_in(tmp_path, prose, output):
    example, constraints = ("rope = 9", output), ["2 <= rope <= 20"]
    problem = Imported(tmp_path, "vector<int> cut(int rope)", prose, example, constraints)
    right, wrong = "return {1, rope - 1};", "return {1, rope};"
    result = problem.test(right)
    assert (result.verdict, accepted_headline(result)) == ("AC", "In doubt")
    assert "fill in check(arguments, answer, expected)" in said(result)
    stub = (problem.problem.folder / "hooks.py").read_text()
    problem.write_hooks(stub.replace("NotImplemented", "None if sum(answer) == rope else 'uneven'"))
    assert is_plainly_accepted(problem.test(right))
    assert "uneven" in said(problem.test(wrong))


def test_the_commands(judge, tmp_path_factory):
    small = Imported(
        tmp_path_factory.mktemp("page"), *CLIMB[:3], ["1 <= steps.length <= 9", CLIMB[3][1]]
    )
    judge.write("page.txt", small.page)
    judge.write("right.cpp", small.source(ONE_PASS))
    judge.write("three.cpp", small.source("return 3;"))
    judge("new", "page.txt", "--starter", "right.cpp", status=0)
    shown = judge("test", "three.cpp", "--quick", status=0).stdout
    assert shown.startswith("Accepted on 1 example only")
    assert "  judge new 7001 --oracle FILE\n" in shown
    assert "cases with the oracle's answers" in judge("new", 7001, "--oracle", "right.cpp").stdout
    (result,) = judge.json("test", "three.cpp", "--quick", status=1)
    assert (result["verdict"], result["checked"], result["doubts"]) == ("WA", "drawn", [])
