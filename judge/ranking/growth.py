"""How time grows with the size of the input."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import fmean

from judge.problem.cases import SAVED, Case, case_size
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS
from judge.ranking.samples import Comparison, Entrant

MOST_LEVELS = 20
BANDS = 5
GAP = 10  # a case this many times as large as the one before it starts a band
FACTOR_STEPS = 3
HARD = TIERS[-1]


@dataclass(frozen=True)
class Level:
    """Cases of about one size, which share a column of the table and a point of the chart."""

    label: str
    size: float
    cases: tuple[Case, ...]


@dataclass(frozen=True)
class Curve:
    entrant: Entrant
    times_us: tuple[float | None, ...]  # the mean for each level, if it passed all of that level
    runs_out: int | None  # the index of a level
    factor: float | None  # for each step of one in size, over the last few


@dataclass(frozen=True)
class Growth:
    axis: str
    levels: tuple[Level, ...]
    curves: tuple[Curve, ...]

    @property
    def has_factors(self) -> bool:
        return any(each.factor for each in self.curves)


def growth(comparison: Comparison) -> Growth | None:
    """None unless a solution is ranked and the cases have at least two levels."""
    # A saved case is small and odd, and would upset sizes that were chosen to rise evenly.
    planned = [case for case in comparison.cases if case.tier != SAVED]
    levels = _levels(comparison.problem, planned or comparison.cases)
    curves = tuple(_curve(each, levels) for each in comparison.ranked)
    if not curves or len(levels) < 2:
        return None
    return Growth(_axis(comparison.problem), levels, curves)


def _axis(problem: Problem) -> str:
    only, *others = problem.interface.parameters
    is_number = only.type.depth == 0 and only.type.base in ("int", "long long", "uint32_t")
    is_its_own_size = is_number and not others and not problem.hooks.size
    return problem.manifest.size_name or (only.name if is_its_own_size else "size")


def _levels(problem: Problem, cases: Sequence[Case]) -> tuple[Level, ...]:
    """A level for each size if no two cases share one; else bands of size, then the hard tier."""
    sizes = {case: _size(problem, case) for case in cases}

    def level(members: Sequence[Case], label: str = "") -> Level:
        low, high = (f"{sizes[each]:,.0f}" for each in (members[0], members[-1]))
        span = low if low == high else f"{low}–{high}"
        return Level(label or span, sizes[members[-1]], tuple(members))

    ordered = sorted(cases, key=sizes.__getitem__)
    if len(set(sizes.values())) == len(cases) <= MOST_LEVELS:
        return tuple(level([case]) for case in ordered)
    hard = [case for case in ordered if case.tier == HARD]
    rest = [case for case in ordered if case.tier != HARD]
    bands = _bands([sizes[case] for case in rest])
    levels = [level(list(band)) for _, band in groupby(rest, lambda case: bands[sizes[case]])]
    if hard:
        levels.append(level(hard, HARD))
    return tuple(levels)


def _size(problem: Problem, case: Case) -> float:
    """A case's size. Beside a list or a string, a number such as a target is no part of it."""
    if problem.hooks.size:
        return case_size(problem, case)
    arguments = case.arguments
    sized = [arguments[line] for line in problem.interface.sized_lines]
    lengths = [len(each) for each in sized if isinstance(each, list | str)]
    return sum(lengths) if lengths else case_size(problem, case)


def _bands(sizes: Sequence[float]) -> dict[float, tuple[int, int]]:
    """A key for each of these rising sizes: equal shares of the cases, cut at every wide gap."""
    gaps = [after for before, after in pairwise(sizes) if after > GAP * max(before, 1)]
    # Cases of one size share the band in which the last of them falls.
    return {
        size: (index * BANDS // len(sizes), sum(gap <= size for gap in gaps))
        for index, size in enumerate(sizes)
    }


def _curve(entrant: Entrant, levels: Sequence[Level]) -> Curve:
    passed = {each.case for each in entrant.result.passed}
    times = tuple(
        fmean(entrant.case_us(case) or 0 for case in level.cases)
        if passed.issuperset(level.cases)
        else None
        for level in levels
    )
    ran_out = entrant.result.ran_out
    stops = (at for at, level in enumerate(levels) if ran_out and ran_out.case in level.cases)
    return Curve(entrant, times, next(stops, None), _factor(levels, times))


def _factor(levels: Sequence[Level], times: Sequence[float | None]) -> float | None:
    points = [(level.size, time) for level, time in zip(levels, times, strict=True) if time]
    if len(points) <= FACTOR_STEPS or any(len(level.cases) > 1 for level in levels):
        return None
    (first_size, first), (last_size, last) = points[-1 - FACTOR_STEPS], points[-1]
    return (last / first) ** (1 / FACTOR_STEPS) if last_size - first_size == FACTOR_STEPS else None
