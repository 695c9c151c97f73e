"""A comparison as JSON, CSV and Markdown."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from judge.ranking.growth import growth
from judge.ranking.samples import Comparison, Entrant
from judge.render import ranking
from judge.render.as_json import result_object
from judge.render.complexity import class_headings, class_rows
from judge.render.text import one_line

FIGURES = (
    *("rank", "median_us", "low_us", "high_us", "ratio", "ratio_low", "ratio_high"),
    *("steps", "allocations", "allocated_bytes", "peak_kb"),
)
# How each file begins, so that an earlier export can be told from a file of the user's.
CSV_OPENING = ",".join(("problem", "solution", "verdict", *FIGURES))
MARKDOWN_OPENING = "<!-- Written by judge compare -->"


def _figures(comparison: Comparison, entrant: Entrant) -> dict[str, float | None]:
    if not entrant.is_ranked:
        return dict.fromkeys(FIGURES)
    time, ratio = entrant.time_us, entrant.ratio_to(comparison.ranked[0])
    estimates = (time.median, time.low, time.high, ratio.median, ratio.low, ratio.high)
    counts = (entrant.steps, entrant.allocations, entrant.allocated_bytes, entrant.peak_kb)
    values = (comparison.rank(entrant), *(round(each, 4) for each in estimates), *counts)
    return dict(zip(FIGURES, values, strict=True))


def json_results(comparison: Comparison) -> list[dict[str, Any]]:
    return [_json_result(comparison, each) for each in comparison.in_rank_order]


def _json_result(comparison: Comparison, entrant: Entrant) -> dict[str, Any]:
    result = result_object(entrant.result)
    for fields, checked in zip(result["cases"], entrant.result.cases, strict=True):
        counts = entrant.counts.get(checked.case)
        fields["time_us"] = entrant.case_us(checked.case)
        fields["steps"] = counts.steps if counts else None
    others = [each for each in comparison.ranked if entrant.is_ranked and each is not entrant]
    return {
        **result,
        **_figures(comparison, entrant),
        "growth": asdict(entrant.complexity) if entrant.complexity else None,
        "no_clear_difference_from": [each.name for each in filter(entrant.is_level_with, others)],
        "rounds_us": [round(each, 4) for each in entrant.rounds_us],
    }


def json_summary(comparison: Comparison) -> dict[str, Any]:
    return {
        "compiler": comparison.compiler,
        "ranked_cases": [case.label for case in comparison.ranked_cases],
        "findings": ranking.findings(comparison),
        "caveats": ranking.caveats(comparison),
    }


def as_csv(comparison: Comparison) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for entrant in comparison.in_rank_order:
        names = map(_inert, (comparison.problem.name, entrant.name))
        writer.writerow([*names, entrant.result.verdict, *_figures(comparison, entrant).values()])
    return f"{CSV_OPENING}\n{text.getvalue()}"


def _inert(name: str) -> str:
    """The name with a quote before it, if a spreadsheet would run it as a formula."""
    name = one_line(name)
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name


def as_markdown(comparison: Comparison) -> str:
    blocks = [MARKDOWN_OPENING, f"## {_escaped(comparison.problem.heading)}"]
    if comparison.ranked:
        rows = (ranking.ranking_row(comparison, each) for each in comparison.ranked)
        blocks.append(_table(ranking.HEADINGS, rows, words=2))
        blocks.append(_escaped(f"{ranking.method(comparison)} Built with {comparison.compiler}."))
    if curves := growth(comparison):
        headings, cells = ranking.growth_table(comparison, curves, range(len(curves.levels)))
        blocks.append(_table(headings, cells, words=1))
    if classes := [cells for _, cells in class_rows(comparison)]:
        blocks.append(_table(class_headings(comparison), classes, words=3))
    remarks = ranking.findings(comparison) + ranking.caveats(comparison)
    remarks += [
        f"{each.name} is not ranked: {ranking.why_unranked(each)}." for each in comparison.unranked
    ]
    if remarks:
        blocks.append("\n".join(f"- {_escaped(each)}" for each in remarks))
    return "\n\n".join(blocks) + "\n"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]], words: int) -> str:
    """A Markdown table whose first `words` columns hold text, and the rest figures."""
    rules = ["---" if column < words else "---:" for column in range(len(headings))]
    lines = [map(_escaped, headings), rules, *(map(_escaped, row) for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _escaped(text: str) -> str:
    text = "".join(f"\\{each}" if each in "\\`*_[]<>|&~#!$@" else each for each in one_line(text))
    return f"\\{text}" if text.startswith(("- ", "+ ")) else text
