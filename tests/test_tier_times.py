"""The table of several solutions: a time for each tier, and only over the same cases."""

import io
import re

from rich.console import Console
from support import find_problem

from judge.problem.cases import Case
from judge.render.terminal import print_table
from judge.run.results import CaseResult, Result, Submission, Verdict

SUDOKU = find_problem("37")
CASES = [
    Case(name, tier, "", "")
    for tier, name in (("example", "a"), ("standard", "b"), ("hard", "c"), ("hard", "d"))
]


def result(name, *times_us):
    """None stands for a case on which it runs out of time."""
    cases = tuple(
        CaseResult(case, Verdict.TLE if time is None else Verdict.AC, time, 2048)
        for case, time in zip(CASES, times_us, strict=False)
    )
    ran_out = next((each for each in cases if each.time_us is None), None)
    submission = Submission(SUDOKU, name, SUDOKU.solution_path(name))
    return Result(submission, Verdict.AC, cases, len(CASES), ("A title.",), ran_out=ran_out)


def test_a_tier_is_timed_only_for_those_that_finish_it():
    console = Console(file=io.StringIO(), width=80, markup=False)
    results = [
        result("naive", 100, 999_000, None, 1),
        result(SUDOKU.manifest.interview, 10, 20, 900_000, 900_000),
        result("fewest_candidates", 1, 2, 3, None),
        result("simd", 1, 2, 5, 15),
    ]
    print_table(console, results, "variant")
    table = console.file.getvalue()
    assert re.search(r"naive +AC +3/4 +100 µs +999 ms +ran out +2.0 MB", table)
    assert re.search(r" \* +AC +4/4 +10.0 µs +20.0 µs +1.80 s +90,000× +2.0 MB", table)
    assert re.search(r"fewest_candidates +AC +3/4 +1.00 µs +2.00 µs +ran out +2.0 MB", table)
    assert "naive at hard/c, fewest_candidates at hard/d" in table
    assert table.count("A title.") == 1
