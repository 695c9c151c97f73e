"""Logarithmic axes, in percent, so that a chart stretches to any width and its text does not."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, floor, log10

SMALLEST_US = 0.001
_UNITS = ("ns", "µs", "ms", "s")


@dataclass(frozen=True)
class TimeScale:
    """An axis from 10^low to 10^high microseconds."""

    low: int
    high: int

    @staticmethod
    def around(times_us: Iterable[float]) -> "TimeScale":
        powers = [log10(max(each, SMALLEST_US)) for each in times_us] or [0.0]
        low = floor(min(powers))
        return TimeScale(low, max(ceil(max(powers)), low + 1))

    def percent(self, time_us: float) -> float:
        power = log10(max(time_us, SMALLEST_US))
        return round(100 * (power - self.low) / (self.high - self.low), 2)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        return [(self.percent(10.0**at), _label(at)) for at in range(self.low, self.high + 1)]


def _label(power: int) -> str:
    unit = min((power + 3) // 3, len(_UNITS) - 1)
    return f"{10 ** (power + 3 - 3 * unit)} {_UNITS[unit]}"
