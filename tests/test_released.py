"""What the released version stored still opens, with the same verdicts."""

import json
import tomllib

import pytest
from support import ROOT

RELEASED = tomllib.loads((ROOT / "tests" / "released_workspace.toml").read_text())


@pytest.fixture
def upgraded(judge):
    for name, text in RELEASED["files"].items():
        judge.write(name, text)
    yield judge
    kept = {name: text for name, text in RELEASED["files"].items() if "/hints/" not in name}
    assert {name: (judge.folder / name).read_text() for name in kept} == kept


@pytest.mark.parametrize("run", RELEASED["runs"], ids=lambda run: " ".join(run["words"]))
def test_the_same_command_gives_the_same_verdicts(upgraded, run):
    done = upgraded(*run["words"], "--json", status=run["status"])
    results = json.loads(done.stdout)["results"] if done.stdout else []
    summaries = [
        f"{result['problem']} {result['verdict']}: "
        + " ".join(f"{case['tier']}/{case['name']}={case['verdict']}" for case in result["cases"])
        for result in results
    ]
    assert summaries == run["results"]


def test_its_hooks_still_check_generate_and_shrink(upgraded):
    assert "the generator reproduces" in upgraded("check", 9001, status=0).stdout
    words = ("stress", "practice/attempts/9001-peak.cpp", "--seed", 1, "--quick")
    (result,) = upgraded.json(*words, status=1)
    assert "is no peak" in result["message"]
    assert "saved/stress-1" in result["message"]


def test_its_hints_are_remembered(upgraded):
    assert upgraded("hint", 52, status=0).stdout.count("Hint ") == 3


def test_its_own_problem_wins_over_one_that_is_bundled_now(upgraded):
    assert "List the subsets" in upgraded("show", 78, status=0).stdout
    listing = " ".join(upgraded("list", status=0).stdout.split())
    assert "78 is your own. A fuller one is bundled" in listing


def test_its_attempts_and_hints_go_into_the_record(upgraded):
    started = json.loads(upgraded("next", "--json", status=0).stdout)["problems"]
    assert sorted(each["number"] for each in started[:-1]) == [52, 78, 9001, 9002, 9003]
    attempt = "practice/attempts/0052-n-queens-ii.cpp"
    upgraded("reset", 52, status=0)
    (kept,) = json.loads(upgraded("history", "--json", status=0).stdout)["attempts"]
    assert (kept["verdict"], kept["hints"]) == (None, 2)
    upgraded.write(attempt, upgraded("history", "--show", kept["id"], status=0).stdout)
