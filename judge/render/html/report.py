"""The page for a comparison."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from judge.problem.cases import Case
from judge.ranking.growth import Curve, Growth, growth
from judge.ranking.samples import Comparison, Entrant
from judge.render import ranking
from judge.render.complexity import class_headings, class_rows
from judge.render.diff import side_by_side, source_lines
from judge.render.explain import explain
from judge.render.html.highlight import highlighted
from judge.render.html.page import render_page
from judge.render.html.scales import TimeScale
from judge.render.text import figure, one_line
from judge.run.results import Verdict

MOST_CASES = 200
COLOURS = 8  # in report.css
HOTTEST_RATIO = 1000


@dataclass(frozen=True)
class Point:
    x: float  # in percent
    y: float
    label: str
    has_run_out: bool


@dataclass(frozen=True)
class MatrixCell:
    time: str = ""
    ratio: str = ""
    steps: str = ""
    heat: float = 0  # from 0 to 1
    has_failed: bool = False


def report_page(
    comparison: Comparison, diff: Sequence[Entrant] = (), reword: Callable[[str], str] = str
) -> str:
    """The page. `reword` may change each of the judge's messages in it."""
    # The user's files come first, where no narrow screen can push them out of sight.
    entrants = sorted(comparison.entrants, key=_is_variant)
    columns = sorted(comparison.ranked, key=_is_variant)
    bounds = (end for each in comparison.ranked for end in (each.time_us.low, each.time_us.high))
    lines = {each: source_lines(each.source) for each in entrants}
    curves = growth(comparison)
    return render_page(
        "report",
        comparison=comparison,
        heading=one_line(comparison.problem.heading),
        entrants=entrants,
        # By place on the ladder, so that a solution keeps its colour from run to run.
        number={each: index for index, each in enumerate(comparison.entrants)},
        colours=COLOURS,
        scale=TimeScale.around(bounds),
        growth=_growth_chart(comparison, curves) if curves else None,
        class_headings=class_headings(comparison),
        class_rows=class_rows(comparison),
        columns=columns,
        matrix=[
            (one_line(case.label), _matrix_row(comparison, columns, case))
            for case in comparison.cases[:MOST_CASES]
        ],
        sources={each: highlighted(lines[each]) for each in entrants},
        diff=diff,
        diff_rows=side_by_side(*(lines[each] for each in diff)) if diff else [],
        ranking=ranking,
        explain=explain,
        reword=reword,
        one_line=one_line,
    )


def _is_variant(entrant: Entrant) -> bool:
    return entrant.rung is not None


def _growth_chart(comparison: Comparison, curves: Growth) -> dict[str, object]:
    patience_us = comparison.patience * 1e6
    times = [time for each in curves.curves for time in each.times_us if time is not None]
    has_run_out = any(each.runs_out is not None for each in curves.curves)
    scale = TimeScale.around([*times, patience_us] if has_run_out else times)
    xs = [round(100 * (at + 0.5) / len(curves.levels), 2) for at in range(len(curves.levels))]

    def points(curve: Curve) -> list[Point]:
        return [
            Point(
                xs[at],
                round(100 - scale.percent(patience_us if time is None else time), 2),
                f"{curves.levels[at].label}: {ranking.growth_cell(comparison, curve, at)}",
                time is None,
            )
            for at, time in enumerate(curve.times_us)
            if time is not None or at == curve.runs_out
        ]

    lines = [(curve, points(curve)) for curve in curves.curves]
    return {
        "axis": one_line(curves.axis),
        "x_ticks": [(x, level.label) for x, level in zip(xs, curves.levels, strict=True)],
        "y_ticks": [(round(100 - at, 2), label) for at, label in scale.ticks],
        "lines": [(curve, found, list(pairwise(found))) for curve, found in lines],
        "has_run_out": has_run_out,
        "has_factors": curves.has_factors,
    }


def _matrix_row(comparison: Comparison, columns: Sequence[Entrant], case: Case) -> list[MatrixCell]:
    best = min(filter(None, (each.case_us(case) for each in comparison.ranked)), default=1)
    heat = TimeScale.around([1, HOTTEST_RATIO])

    def cell(entrant: Entrant) -> MatrixCell:
        checked, time = entrant.checked.get(case), entrant.case_us(case)
        if checked and checked.verdict is not Verdict.AC:
            text = f"> {comparison.patience:g} s"
            return MatrixCell(text, text, has_failed=True)
        if not time:
            return MatrixCell()
        counts = entrant.counts.get(case)
        return MatrixCell(
            ranking.brief_time(time),
            f"{figure(time / best)}×",
            ranking.brief_count(counts.steps) if counts else "",
            round(min(heat.percent(time / best) / 100, 1), 2),
        )

    return list(map(cell, columns))
