"""Decides which growth class a series of exact counts belongs to, if the counts decide it.

Each class has a test of its own, with gaps between them: n^1.5 or n^2 log n passes none. The tests
look at differences between counts, so that a fixed cost, however large, hides nothing.
"""

from collections.abc import Sequence
from itertools import dropwhile, pairwise
from math import inf, log, sqrt
from statistics import correlation, linear_regression
from typing import NamedTuple

from judge.problem.manifest import GROWTH_CLASSES, UNCLEAR

CONSTANT, LOGARITHMIC, LINEAR, LINEARITHMIC, QUADRATIC, CUBIC, EXPONENTIAL = GROWTH_CLASSES
DEGREES = dict(zip(GROWTH_CLASSES, (0, 0, 1, 1, 2, 3, inf), strict=True))
SPACING = 1.3  # between closer sizes, one regrown vector would look like a trend
SMALL_SIZE = 64
FEWEST_POINTS = 3
FAINTEST_DRIFT = 0.005
EXACT = 1.01
ABSURD_DEGREE = 6.5  # for a polynomial


class Point(NamedTuple):
    size: float
    amount: float


class Tolerance(NamedTuple):
    """How the cost per element may behave. A drift is the power of n at which that cost rises."""

    linear_spread: float  # from the least to the most
    linear_drift: float
    linear_steady_drift: float  # if it rises at every size
    least_logarithm_drift: float
    power_spread: float  # of the cost per n^2 or n^3, whichever way it drifts


STEPS = Tolerance(1.3, 0.028, 0.026, 0.035, EXACT)
# A vector may be half empty, and a hash table's buckets slowly outgrow its doubling contents.
BYTES = Tolerance(2.3, inf, 0.08, 0.1, 1.2)


def time_class(steps: Sequence[Point], beyond: Point | None = None) -> str:
    """The growth class of these counts of steps.

    `beyond` is the size at which counting was given up, with the count reached by then.
    """
    points = _spaced(steps)
    found = _growth_class(points, STEPS)
    if beyond is None:
        return found
    if found != UNCLEAR:
        return found if _could_reach(found, points[-1], beyond) else UNCLEAR
    return EXPONENTIAL if _explodes(points) else UNCLEAR


def memory_class(*parts: Sequence[Point]) -> str:
    """The class of a sum. A part without a class does no harm if it clearly grows no faster."""
    spaced = [_spaced(part) for part in parts]
    classes = [_growth_class(points, BYTES) for points in spaced]
    largest = max(set(classes) - {UNCLEAR}, key=GROWTH_CLASSES.index, default=UNCLEAR)
    others = [points for points, found in zip(spaced, classes, strict=True) if found == UNCLEAR]
    if largest == UNCLEAR or not all(_stays_within(largest, points) for points in others):
        return UNCLEAR
    return largest


def _spaced(points: Sequence[Point]) -> list[Point]:
    """The largest point, and those below it whose sizes are at least SPACING apart."""
    kept: list[Point] = []
    for point in reversed(points):
        if point.size > 0 and (not kept or point.size * SPACING <= kept[-1].size):
            kept.append(point)
    return kept[::-1]


def _growth_class(points: Sequence[Point], tolerance: Tolerance) -> str:
    if len(points) < FEWEST_POINTS or points[-1].size < 3 * points[0].size:
        return UNCLEAR
    if _is_constant(points):
        return CONSTANT
    if points[0].amount == points[1].amount:
        # So far a peak was set by something fixed, and the growth lay hidden under it.
        points = list(dropwhile(lambda each: each.amount == points[0].amount, points))
        if len(points) < FEWEST_POINTS:
            return UNCLEAR
    if _is_exponential(points):
        return EXPONENTIAL
    for name in (CUBIC, QUADRATIC):
        degree = DEGREES[name]
        if _nears_power(points, degree) or _is_power(points, degree, tolerance.power_spread):
            return name
    if _is_power(points, 1, EXACT):
        return LINEAR
    if (found := _near_linear_class(points, tolerance)) != UNCLEAR:
        return found
    return LOGARITHMIC if _is_logarithmic(points) else UNCLEAR


def _is_constant(points: Sequence[Point]) -> bool:
    """Whether the amount has stopped rising for longer than a logarithm to base ten does."""
    upper = sum(each.size * 16 >= points[-1].size for each in points)
    tail = points[-max(FEWEST_POINTS, min(upper, len(points) - 2)) :]
    reached = max(each.amount for each in points if each.size <= tail[0].size)
    if all(reached / 1.5 <= each.amount <= reached for each in tail):
        return True
    # A rare path, first taken late, is one step and no trend.
    has_settled = len({each.amount for each in points[-FEWEST_POINTS:]}) == 1
    has_one_step = len({each.amount for each in points[1:]}) <= 2
    return has_settled and has_one_step and len(points) > 6


def _is_logarithmic(points: Sequence[Point]) -> bool:
    """Whether the amount is a straight line against log n, about as steep in both halves."""
    if len(points) < 5 or points[-1].size < 16 * points[0].size:
        return False
    middle = len(points) // 2
    lower, upper = _rise(points[: middle + 1]), _rise(points[middle:])
    return lower > 0 and 0.5 < upper / lower < 1.9 and _straightness(points) > 0.9


def _near_linear_class(points: Sequence[Point], tolerance: Tolerance) -> str:
    """Tells n from n log n by the cost per element, which is level or rises with log n."""
    first = points[0]
    costs = [
        Point(size, (amount - first.amount) / (size - first.size))
        for size, amount in points[max(1, len(points) // 3) :][-6:]
    ]
    amounts = [each.amount for each in costs]
    if min(amounts) <= 0:
        return UNCLEAR
    drift = _rise([Point(size, log(amount)) for size, amount in costs])
    spread = max(amounts) / min(amounts)
    steps = [after - before for before, after in pairwise(amounts)]
    most_drift = tolerance.linear_steady_drift if min(steps) > 0 else tolerance.linear_drift
    least_drift = -0.25 if max(steps) >= 0 else -0.12
    # Over a short range of sizes, a loose fit would suit any class.
    is_wide = costs[-1].size >= 8 * costs[0].size
    most_spread = tolerance.linear_spread if is_wide else 1.15
    # A logarithm under a large fixed cost drifts little, but adds the same at every doubling.
    rises_evenly = min(steps) > 0 and len(steps) > 2 and steps[-1] > 0.7 * steps[0]
    if spread <= most_spread and least_drift < drift < most_drift:
        return UNCLEAR if rises_evenly and drift > FAINTEST_DRIFT else LINEAR
    if not is_wide or len(costs) < 4 or not tolerance.least_logarithm_drift < drift < 0.3:
        return UNCLEAR
    middle = len(costs) // 2
    lower, upper = _rise(costs[: middle + 1]), _rise(costs[middle - 1 :])
    is_straight = _straightness(costs) > 0.98 and 0.6 * lower < upper < 1.3 * lower
    return LINEARITHMIC if is_straight else UNCLEAR


def _is_power(points: Sequence[Point], degree: float, spread: float) -> bool:
    """Whether the last rises, for each unit of n^degree, are within that factor of each other."""
    rates = [each.amount for each in _rates(points[-4:], degree)]
    return len(rates) == 3 and 0 < max(rates) <= spread * min(rates)


def _nears_power(points: Sequence[Point], degree: float) -> bool:
    """Whether the amount approaches that degree from below, as lower terms lose their weight."""
    excess = _excess_degrees(points[-4:], degree)
    return len(excess) == 2 and -0.55 < excess[0] < 0.12 and -0.3 < excess[1] < 0.07


def _is_exponential(points: Sequence[Point]) -> bool:
    """Whether the degree is past any usual polynomial's, and either still rising or far past."""
    degrees = [1 + each for each in _excess_degrees(points[-4:], 1)]
    if len(degrees) < 2 or degrees[0] < 2.5:
        return False
    return degrees[1] > min(max(4.3, 1.15 * degrees[0]), ABSURD_DEGREE)


def _explodes(points: Sequence[Point]) -> bool:
    """Whether the few sizes before the end of the budget already outrun any polynomial."""
    return len(points) > 1 and _degree(*points[-2:]) > ABSURD_DEGREE


def _could_reach(found: str, last: Point, beyond: Point) -> bool:
    """Whether growth of that class explains the count at which counting was given up."""
    return _degree(last, beyond) <= DEGREES[found] + 0.3


def _stays_within(found: str, points: Sequence[Point]) -> bool:
    """Whether these points clearly grow no faster than that class."""
    if found == CONSTANT:
        return False  # a logarithm cannot be told from noise
    start = next((each for each in reversed(points) if each.size * 4 <= points[-1].size), points[0])
    if start.amount == 0:
        return points[-1].amount == 0 or found == EXPONENTIAL
    # On small inputs the lower terms still weigh, so a higher class shows only as a slight excess.
    # A doubling vector has the same excess, but stands still between its steps.
    has_steps = any(before.amount >= after.amount for before, after in pairwise(points))
    slack = 0.35 if has_steps or points[-1].size >= SMALL_SIZE else 0.05
    return _degree(start, points[-1]) < DEGREES[found] + slack


def _degree(low: Point, high: Point) -> float:
    return log(max(high.amount, 1) / max(low.amount, 1)) / log(high.size / low.size)


def _rates(points: Sequence[Point], degree: float) -> list[Point]:
    """Between each two points, the rise in the amount for each unit of n^degree."""
    return [
        Point(
            sqrt(low.size * high.size),
            (high.amount - low.amount) / (high.size**degree - low.size**degree),
        )
        for low, high in pairwise(points)
    ]


def _excess_degrees(points: Sequence[Point], degree: float) -> list[float]:
    """How far above n^degree each three points in a row grow. Empty if they ever stop rising."""
    rates = _rates(points, degree)
    if any(rate <= 0 for _, rate in rates):
        return []
    return [log(rate / before) / log(size / at) for (at, before), (size, rate) in pairwise(rates)]


def _rise(points: Sequence[Point]) -> float:
    """The slope against log n."""
    return linear_regression(*_against_log(points)).slope


def _straightness(points: Sequence[Point]) -> float:
    return correlation(*_against_log(points))


def _against_log(points: Sequence[Point]) -> tuple[list[float], list[float]]:
    return [log(each.size) for each in points], [each.amount for each in points]
