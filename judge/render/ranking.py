"""A comparison in words and cells, the same for the terminal, Markdown and the page."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from judge.ranking.advice import AllocateLess, Climb, GrowSlower, advice_for
from judge.ranking.estimates import CONFIDENCE, Estimate
from judge.ranking.growth import Curve, Growth
from judge.ranking.ladder import Standing, standings
from judge.ranking.samples import Comparison, Entrant
from judge.ranking.screening import GENERATED
from judge.ranking.target import class_name
from judge.render.complexity import growth_sentence
from judge.render.explain import VERDICT_NAMES
from judge.render.text import counted, duration, figure, megabytes, one_line

HEADINGS = ("#", "solution", "time", "ratio", "steps", "allocs", "bytes", "peak")
TOO_SHORT_US = 0.2  # a few readings of the clock
TOO_WIDE = 1.25  # from one end of a ratio's interval to the other


def brief_time(microseconds: float) -> str:
    return f"{microseconds * 1000:.0f} ns" if microseconds < 0.9995 else duration(microseconds)


def brief_count(number: int | None) -> str:
    if number is None:
        return "?"
    for unit, size in (("G", 1e9), ("M", 1e6), ("k", 1e3)):
        if number >= 0.9995 * size:
            return f"{figure(number / size)}{unit}"
    return str(number)


def spread(estimate: Estimate) -> str:
    """The wider side of the interval, as a share of the median."""
    widest = max(estimate.high - estimate.median, estimate.median - estimate.low)
    return f"±{ceil(100 * widest / estimate.median)}%"


def ranking_row(comparison: Comparison, entrant: Entrant) -> tuple[str, ...]:
    """A cell for each of HEADINGS."""
    fastest = comparison.ranked[0]
    ratio = entrant.ratio_to(fastest)
    return (
        str(comparison.rank(entrant)),
        one_line(entrant.name),
        f"{brief_time(entrant.time_us.median)} {spread(entrant.time_us)}",
        "1×" if entrant is fastest else f"{figure(ratio.median)}× {spread(ratio)}",
        brief_count(entrant.steps),
        brief_count(entrant.allocations),
        brief_count(entrant.allocated_bytes),
        megabytes(entrant.peak_kb),
    )


def growth_cell(comparison: Comparison, curve: Curve, level: int) -> str:
    if (time := curve.times_us[level]) is not None:
        return brief_time(time)
    return f"> {comparison.patience:g} s" if level == curve.runs_out else ""


def factor_cell(curve: Curve) -> str:
    return f"×{curve.factor:.1f}" if curve.factor else ""


def growth_table(
    comparison: Comparison, growth: Growth, levels: Sequence[int]
) -> tuple[list[str], list[list[str]]]:
    """The headings and each curve's cells, for the levels with these indices."""
    headings = [one_line(f"time by {growth.axis}"), *(growth.levels[at].label for at in levels)]
    rows = [
        [one_line(curve.entrant.name), *(growth_cell(comparison, curve, at) for at in levels)]
        for curve in growth.curves
    ]
    if growth.has_factors:
        headings.append("per step")
        for row, curve in zip(rows, growth.curves, strict=True):
            row.append(factor_cell(curve))
    return headings, rows


def method(comparison: Comparison) -> str:
    ranked, every = len(comparison.ranked_cases), len(comparison.cases)
    cases = counted(ranked, "case") if ranked == every else f"{ranked:,} of the {every:,} cases"
    return (
        f"Figures are means per case over {cases}. Times are medians of {comparison.rounds} "
        f"interleaved rounds, with {CONFIDENCE:.0%} intervals."
    )


def why_unranked(entrant: Entrant) -> str:
    result = entrant.result
    if result.ran_out and result.accepted:
        return f"runs out of time on {one_line(result.ran_out.case.label)}"
    where = f" on {one_line(result.failure.case.label)}" if result.failure else ""
    return VERDICT_NAMES[result.verdict].lower() + where


def findings(comparison: Comparison) -> list[str]:
    """What the table says, in sentences."""
    ranked, placed = comparison.ranked, standings(comparison)
    places = {each.entrant: _placing(comparison, each) for each in placed}
    sentences: list[str] = []
    for each in comparison.entrants:
        if not each.rung:
            sentences += [places.get(each, ""), growth_sentence(each), _advice(comparison, each)]
    ties_told = {frozenset((each.entrant, rung)) for each in placed for rung in each.level}
    for faster, slower in pairwise(ranked):
        if frozenset((faster, slower)) not in ties_told:
            sentences.append(_neighbours(faster, slower, are_alone=len(ranked) == 2))
    return [one_line(each) for each in sentences if each]


def _neighbours(faster: Entrant, slower: Entrant, are_alone: bool) -> str:
    """A sentence on two that follow each other, if they tie or are the only ones ranked."""
    ratio = slower.ratio_to(faster)
    interval = f"{figure(ratio.low)}× to {figure(ratio.high)}×"
    if slower.is_level_with(faster):
        return f"{faster.name} and {slower.name}: no clear difference ({interval})."
    if are_alone:
        return f"{slower.name} takes {figure(ratio.median)}× as long as {faster.name} ({interval})."
    return ""


def _placing(comparison: Comparison, standing: Standing) -> str:
    slower, faster = standing.slower, standing.faster
    if standing.level:
        place = f"shows no clear difference from {_listed(standing.level)}"
    elif slower and faster:
        place = f"is between {slower.name} and {faster.name}"
    elif slower:
        place = f"is faster than {slower.name}, the fastest reference"
    else:
        assert faster
        place = f"is slower than {faster.name}, the slowest reference"
        place += " that is ranked" if any(each.rung for each in comparison.unranked) else ""
    return f"{standing.entrant.name} {place}."


def _advice(comparison: Comparison, entrant: Entrant) -> str:
    match advice_for(comparison, entrant):
        case GrowSlower(rung):
            ground = f"To bring the time of {entrant.name} down to {class_name(rung.time)}"
        case Climb(twin, rung):
            ground = f"As {entrant.name} takes about as many steps as {twin.name}"
        case AllocateLess(model):
            return (
                f"{entrant.name} makes {brief_count(entrant.allocations)} allocations a case, "
                f"where {model.name} makes {brief_count(model.allocations)}. Cut those first: "
                "a set or map allocates for each element, and a container for each copy."
            )
        case _:
            return ""
    idea = f": {rung.idea}" if rung.idea else ""
    return f"{ground}, the next idea to try is {rung.name}{idea}."


def _listed(entrants: Sequence[Entrant]) -> str:
    *others, last = (each.name for each in entrants)
    return f"{', '.join(others)} or {last}" if others else last


def caveats(comparison: Comparison) -> list[str]:
    return list(map(one_line, _caveats(comparison)))


def _caveats(comparison: Comparison) -> Iterator[str]:
    yield from comparison.notes
    for each in comparison.ranked:
        yield from (f"{each.name}: {note}" for note in each.result.notes if not each.rung)
        if each.load_steps:
            yield (
                f"{each.name} takes {brief_count(each.load_steps)} steps to initialise its "
                "globals; loading it is charged once for all the cases."
            )
        if any(each.checked[case].prints for case in comparison.ranked_cases):
            yield f"{each.name} prints, and that is part of its time; remove the prints."
        if any(counts.thread_steps for counts in each.counts.values()):
            yield f"{each.name} uses threads, so its steps can vary and its time depends on cores."
        if not each.counts:
            yield f"{each.name} did not get through the build that counts steps."
    if any(case.tier == GENERATED for case in comparison.cases):
        yield (
            "The problem has only examples, so larger cases were generated and answered by its "
            "oracle; --tier example leaves them out."
        )
    ratios = (slower.ratio_to(faster) for faster, slower in pairwise(comparison.ranked))
    if any(ratio.high > TOO_WIDE * ratio.low for ratio in ratios):
        yield "The timing was noisy; stop other work on this machine, or allow more --seconds."
    if comparison.ranked and comparison.ranked[-1].time_us.median < TOO_SHORT_US:
        yield "These cases are too small to tell algorithms apart; give larger ones with --cases."
