"""Times for each tier, of solutions to one problem, that are sums over the same cases."""

from collections.abc import Sequence
from dataclasses import dataclass

from judge.problem.cases import CUSTOM, SAVED
from judge.problem.manifest import TIERS
from judge.run.results import Result, Verdict


@dataclass(frozen=True)
class TierTimes:
    tier: str
    case_count: int
    times_us: tuple[float | None, ...]  # for each result; None unless it passed all those cases

    @property
    def fastest_us(self) -> float | None:
        return min((each for each in self.times_us if each is not None), default=None)


def tier_times(results: Sequence[Result]) -> list[TierTimes]:
    """The times for each tier that an accepted solution reached. A rejected one has no time."""
    tiers = []
    for tier in (*TIERS, SAVED, CUSTOM):
        runs = [
            [each for each in result.cases if each.case.tier == tier and result.accepted]
            for result in results
        ]
        # All take the cases in one order, so runs of equal length are runs of the same cases.
        count = max(map(len, runs))
        times = tuple(
            sum(each.time_us or 0 for each in run)
            if len(run) == count and all(each.verdict is Verdict.AC for each in run)
            else None
            for run in runs
        )
        if count:
            tiers.append(TierTimes(tier, count, times))
    return tiers
