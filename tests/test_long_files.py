"""The short cuts that a long file of cases takes must change no verdict and no message."""

import json
import re
from importlib import import_module
from random import Random

import pytest
from conftest import CACHE
from support import add_probe_problem, find_problem, probe

from judge.app.kit import Kit, Settings
from judge.cases import casefile
from judge.cases.omissions import Omissions
from judge.cases.stored import stored_cases
from judge.errors import InputError
from judge.problem.cases import CUSTOM, Case
from judge.run.judging import Rules, Trial
from judge.run.results import Submission
from judge.run.timed import MOST_RUN_ALONE
from judge.run.validator import find_validator
from judge.values import dump

SUDOKU = find_problem("37")
rules, generator = (import_module(f"problems.{SUDOKU.name}.{it}") for it in ("rules", "generator"))
PUZZLES = [SUDOKU.hooks.format_case(case.arguments) for case in stored_cases(SUDOKU, "hard")]


@pytest.fixture
def kit(judge):
    add_probe_problem(judge)
    return Kit(Settings(workspace=judge.folder / "practice", cache=CACHE))


def rows(grid):
    return [list(grid[start : start + 9]) for start in range(0, len(grid), 9)]


def test_the_sudoku_validator_accepts_exactly_the_puzzles_with_one_solution(kit):
    rng, puzzles = Random(0), [*PUZZLES, "." * 81, "1" * 81]
    for _ in range(1500):
        puzzle = generator.disguised(rng, rng.choice(PUZZLES))
        for _ in range(rng.randrange(4)):
            puzzle = generator.written(puzzle, rng.randrange(81), rng.choice(".........123456789"))
        puzzles.append(puzzle)
    solved = [rules.solutions(puzzle) for puzzle in puzzles]
    assert min(sum(len(each) == count for each in solved) for count in (0, 1, 2)) > 50
    answers = find_validator(kit.runtime, SUDOKU)([dump(rows(each)) for each in puzzles])
    assert answers == [dump(rows(each[0])) if len(each) == 1 else None for each in solved]


def test_the_sudoku_validator_accepts_no_other_shape_or_symbol(kit):
    good = rows(PUZZLES[0])
    boards = [[], [[]], good[:8], [*good, []], [good[0][:8], good[0][8:] + good[1], *good[2:]]]
    boards += [[[stray, *good[0][1:]], *good[1:]] for stray in '0:"\\\n]']
    assert set(find_validator(kit.runtime, SUDOKU)(list(map(dump, boards)))) == {None}


def reading(problem, text, validator):
    omissions = Omissions(skip_bad=True)
    return list(casefile.read_cases(problem, text, "f", omissions, validator)), omissions.notes()


def test_a_validator_changes_nothing_but_to_supply_answers(kit, monkeypatch):
    monkeypatch.setattr(casefile, "LONG_TEXT", 0)
    monkeypatch.setattr("judge.cases.bulk.CHUNK", 4)
    sparse = PUZZLES[-1]
    (solution,), other = rules.solutions(sparse), rules.solutions(PUZZLES[-9])[0]
    lines = ["A title", *PUZZLES[:5], "." * 81, "11" + sparse[2:], sparse[:80], "a" + sparse[1:]]
    lines += [f"{sparse},{solution}", f"{sparse},{other}", *map("".join, rows(sparse)), sparse]
    text = "\n".join(lines)
    cases, notes = reading(SUDOKU, text, find_validator(kit.runtime, SUDOKU))
    plain_cases, plain_notes = reading(SUDOKU, text, None)
    assert notes == plain_notes
    assert "Skipped 5 bad cases" in notes[0]
    assert [(each.name, each.input) for each in cases] == [
        (each.name, each.input) for each in plain_cases
    ]
    assert {each.answer for each in cases[-3:]} == {dump(rows(solution))}


def test_a_long_file_is_judged_and_still_refused_for_one_ambiguous_puzzle(judge):
    rng = Random(0)
    puzzles = [generator.disguised(rng, rng.choice(PUZZLES)) for _ in range(MOST_RUN_ALONE + 100)]
    words = ("test", SUDOKU.solution_path("simd"), "--quick", "--cases", "long.txt")
    judge.write("long.txt", "\n".join(puzzles))
    (result,) = judge.json(*words, status=0)
    assert len(result["cases"]) == len(puzzles)
    puzzles[1999] = "123456789" + "." * 72
    judge.write("long.txt", "\n".join(puzzles))
    assert "long.txt:2000: the puzzle has more than one solution" in judge(*words, status=2).stderr


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ('printf("%d\\n", n + 1);', None),
        ("return 3;", "ended with an error"),
        ("continue;", "wrote 0 lines for 2 cases"),
        ('puts("[8]");', "is wrong about 7"),
        ("oops", "does not compile"),
    ],
)
def test_any_problem_may_bring_a_validator(judge, kit, monkeypatch, body, complaint):
    monkeypatch.setattr(casefile, "LONG_TEXT", 0)
    code = f'#include <cstdio>\nint main() {{ for (int n; scanf("%d", &n) > 0;) {{ {body} }} }}'
    judge.write("practice/problems/probe/validator.cpp", code)
    problem = kit.catalog.find("probe")
    validator = find_validator(kit.runtime, problem)
    if complaint:
        with pytest.raises(InputError, match=re.escape(f"validator.cpp {complaint}")):
            reading(problem, "7\nn = 9", validator)
    else:
        cases, notes = reading(problem, "7\nseven\nn = 9", validator)
        assert [(each.input, each.answer) for each in cases] == [("7", "8"), ("9", "10")]
        assert "f:2" in notes[0]


def answers_in_one_batch(judge, kit, source):
    problem, path = kit.catalog.find("probe"), judge.folder / judge.write("a.cpp", source)
    with Trial(kit.runtime, Submission(problem, "a", path)).runner() as runner:
        return [json.loads(call.answer) for call in runner.run(["0"] * 4).calls]


@pytest.mark.parametrize(
    ("state", "count"),
    [
        ("int calls;", "calls++"),
        ("vector<int> calls(1);", "calls[0]++"),
        ("int* const calls = new int[1 << 20]();", "calls[9]++"),
        ("thread_local int calls;", "calls++"),
        ("int calls[100000];", "calls[99999]++"),
    ],
)
def test_no_kind_of_state_outlives_its_case_in_a_batch(judge, kit, state, count):
    answers = answers_in_one_batch(judge, kit, probe(f"n = {count}", state))
    assert answers
    assert set(answers) == {1}


def test_a_solution_that_leaves_no_trace_is_loaded_once_for_a_batch(judge, kit):
    # The environment is not the solution's own state, so it can count the loads.
    counter = """
        int loads() { const char* text = getenv("LOADS"); return text ? atoi(text) : 0; }
        int counted = setenv("LOADS", to_string(loads() + 1).c_str(), 1), calls;
    """
    assert answers_in_one_batch(judge, kit, probe("n = loads()", counter)) == [2, 2, 2, 2]
    assert answers_in_one_batch(judge, kit, probe("n = loads() + calls++", counter)) == [2, 3, 4, 5]


def test_batches_find_each_failure_and_blame_no_neighbour(judge, kit):
    body = "if (n == 700) abort(); if (n == 701 || n == 1999) n = 0; if (n % 500 == 0) cout << n"
    path = judge.folder / judge.write("a.cpp", probe(body))
    cases = [Case(str(n), CUSTOM, str(n), str(n + 1)) for n in range(MOST_RUN_ALONE + 1)]
    trial = Trial(kit.runtime, Submission(kit.catalog.find("probe"), "a", path))
    results = trial.judge(cases, Rules(keep_going=True)).cases
    assert [each.case for each in results] == cases
    failures = {each.case.name: each.verdict for each in results if each.verdict != "AC"}
    assert failures == {"700": "RE", "701": "WA", "1999": "WA"}
    assert {each.case.name: each.prints for each in results if each.prints} == {
        "701": "0",
        "1999": "0",
    }
