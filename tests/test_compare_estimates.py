"""Rankings drawn from made-up samples, so that nothing here depends on timing."""

import csv
import io
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from markdown_it import MarkdownIt
from support import find_problem

from judge.cases.stored import stored_cases
from judge.problem.cases import SAVED, Case
from judge.ranking.estimates import FEWEST_SAMPLES, estimate
from judge.ranking.growth import growth
from judge.ranking.samples import Comparison, Counts, Entrant, Sample
from judge.render import exports, ranking
from judge.run.results import CaseResult, Result, Submission, Verdict

QUEENS = find_problem("51")
CASES = tuple(stored_cases(QUEENS, "standard"))
LADDER = {"naive": 64, "boolean_array": 16, "bitmask": 4, "symmetry": 1}


def entrant(name, rounds, load_steps=0, steps=100, allocations=0):
    """In each round, the case n takes that round's figure times 5 to the n."""
    checked = tuple(CaseResult(case, Verdict.AC, 1.0, 2048) for case in CASES)
    return Entrant(
        Result(Submission(QUEENS, name, Path(name)), Verdict.AC, checked, len(CASES)),
        source="",
        rung=next((each for each in QUEENS.variants if each.name == name), None),
        counts={case: Counts(load_steps, steps, 0, allocations, 0) for case in CASES},
        samples=tuple(
            Sample(9000, {case: time * 5 ** case.arguments[0] for case in CASES}) for time in rounds
        ),
    )


def comparison(*entrants):
    return Comparison(QUEENS, "a compiler", CASES, CASES, 0.5, entrants)


def steady(times):
    return comparison(*(entrant(name, [time] * 9) for name, time in times.items()))


@pytest.mark.parametrize(("count", "low", "high"), [(6, 1, 6), (10, 2, 9), (20, 6, 15)])
def test_the_interval_is_that_of_the_sign_test(count, low, high):
    found = estimate(range(1, count + 1))
    assert (found.low, found.median, found.high) == (low, (count + 1) / 2, high)


@pytest.mark.parametrize("count", [FEWEST_SAMPLES, 15, 41])
def test_the_interval_covers_the_median_of_skewed_noise(count):
    rng = Random(count)
    found = [estimate([rng.lognormvariate(0, 2) for _ in range(count)]) for _ in range(1000)]
    assert sum(each.low <= 1 <= each.high for each in found) >= 940


def test_pairing_sees_through_a_machine_whose_speed_varies():
    speeds = [1, 3, 1, 2, 5, 1, 4, 2, 1]
    found = comparison(entrant("a", speeds), entrant("b", [1.2 * each for each in speeds]))
    assert ranking.findings(found) == ["b takes 1.20× as long as a (1.20× to 1.20×)."]


def test_the_order_follows_the_rounds_and_not_one_unlucky_median():
    found = comparison(entrant("a", [1.2] * 5 + [2.4] * 4), entrant("b", [1] * 4 + [2] * 5))
    assert [each.name for each in found.ranked] == ["b", "a"]


@pytest.mark.parametrize("rounds", [[1.02] * 6, [0.7, 1.4, 1.3, 1.2, 1.5, 1.1]])
def test_a_tiny_or_unsteady_difference_is_no_clear_difference(rounds):
    found = comparison(entrant("a", [1] * 6), entrant("b", rounds))
    assert [found.rank(each) for each in found.ranked] == [1, 1]
    assert "a and b: no clear difference" in ranking.findings(found)[0]
    assert any("noisy" in each for each in ranking.caveats(found)) == (max(rounds) > 1.02)


def among_the_ladder(mine):
    rungs = (entrant(name, [time] * 9, steps=1000 * time) for name, time in LADDER.items())
    return ranking.findings(comparison(*rungs, mine))


@pytest.mark.parametrize(
    ("time", "place"),
    [
        (8, "is between boolean_array and bitmask."),
        (16, "shows no clear difference from boolean_array."),
        (99, "is slower than naive, the slowest reference."),
        (0.5, "is faster than symmetry, the fastest reference."),
    ],
)
def test_a_file_is_placed_on_the_ladder_and_time_alone_brings_no_advice(time, place):
    assert among_the_ladder(entrant("mine.cpp", [time] * 9)) == [f"mine.cpp {place}"]


@pytest.mark.parametrize(
    ("time", "steps", "allocations", "advice"),
    [
        (99, 30_000, 900, "makes 900 allocations a case, where naive makes 0"),
        (16, 17_000, 5, "as many steps as boolean_array, the next idea to try is bitmask: hold"),
        (99, 4_000, 0, "as many steps as bitmask, the next idea to try is symmetry"),
    ],
)
def test_advice_rests_on_the_counts(time, steps, allocations, advice):
    mine = entrant("mine.cpp", [time] * 9, steps=steps, allocations=allocations)
    assert advice in among_the_ladder(mine)[-1]


def test_a_saved_case_leaves_the_growth_table_alone():
    plain = steady(LADDER)
    saved = Case("found", SAVED, "4", "[]")
    assert growth(replace(plain, cases=(*CASES, saved))).levels == growth(plain).levels


def test_large_cases_share_no_band_with_small_ones():
    sizes = [*[1, 2, 3, 4, 5, 6, 7, 8] * 4, 12, 20, 40, 100_000, 100_000]
    cases = [Case(f"c{at}", "standard", str(size), "[]") for at, size in enumerate(sizes)]
    levels = growth(replace(steady(LADDER), cases=cases)).levels
    assert [each.label for each in levels[-2:]] == ["8–40", "100,000"]


def test_only_real_work_at_load_time_is_charged():
    plain, light, heavy = (entrant("a", [1] * 6, steps) for steps in (0, 20, 90_000))
    assert light.time_us == plain.time_us
    assert heavy.time_us.median == pytest.approx(plain.time_us.median + 9000 / len(CASES))
    assert heavy.steps == plain.steps + 90_000 / len(CASES)


def test_growth_is_by_n_with_a_factor():
    found = growth(steady(LADDER))
    assert (found.axis, [each.label for each in found.levels]) == ("n", list("123456789"))
    assert [each.factor for each in found.curves] == pytest.approx([5] * 4)


@pytest.mark.parametrize("name", ["=1+1", "+a", "-a", "@a", " =a", '=a,"b"\n=c'])
def test_a_name_is_no_formula_in_csv(name):
    (row,) = csv.DictReader(io.StringIO(exports.as_csv(steady({name: 1}))))
    assert row["solution"] == "'" + name.replace("\n", "\\n")
    assert row["steps"] == "100"


def test_a_name_is_no_markup_in_markdown():
    name = "a|b *c* [d](e) <i>`f`&amp;"
    text = exports.as_markdown(steady({name: 1, "other": 2}))
    html = MarkdownIt().enable("table").render(text)
    shown = "a|b *c* [d](e) &lt;i&gt;`f`&amp;amp;"
    assert html.count(f"<td>{shown}</td>") == 2
    assert f"as long as {shown} (" in html
