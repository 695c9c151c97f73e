"""Medians with intervals. Nothing is assumed about the noise, which is far from normal."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import comb
from statistics import median

CONFIDENCE = 0.95
FEWEST_SAMPLES = 6  # with fewer, not even their whole range gives that confidence
# Where the linker happens to put a loop is worth this much, and says nothing about the code.
MARGIN = 1.03


@dataclass(frozen=True)
class Estimate:
    median: float
    low: float
    high: float

    @property
    def is_clearly_above_one(self) -> bool:
        return self.low > MARGIN

    @property
    def is_clearly_below_one(self) -> bool:
        return self.high < 1 / MARGIN


def estimate(samples: Sequence[float]) -> Estimate:
    """The median with the sign test's interval.

    Each sample falls below the true median as often as a coin falls heads.
    """
    ordered, count = sorted(samples), len(samples)
    allowed = (1 - CONFIDENCE) / 2 * 2**count
    tails = accumulate(comb(count, heads) for heads in range(count))
    dropped = max(sum(tail <= allowed for tail in tails) - 1, 0)
    return Estimate(median(ordered), ordered[dropped], ordered[-1 - dropped])


def paired_ratio(these: Sequence[float], those: Sequence[float]) -> Estimate:
    """The ratio taken round by round, so that a slow spell of the machine cancels out."""
    return estimate([this / that for this, that in zip(these, those, strict=True)])
