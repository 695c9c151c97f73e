"""The raw samples of a comparison, from which every table, export and page is derived."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from statistics import geometric_mean, median

from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.manifest import Variant
from judge.ranking.complexity import Complexity
from judge.ranking.estimates import Estimate, estimate, paired_ratio
from judge.run.results import CaseResult, Result

# Below this, loading is the loader's own work, and the noise in it would swamp a fast solution.
FREE_LOAD_STEPS = 1000


@dataclass(frozen=True)
class Counts:
    """What native/instruments/count.cpp saw in one call."""

    load_steps: int
    own_steps: int
    thread_steps: int
    allocations: int
    allocated_bytes: int

    @property
    def steps(self) -> int:
        return self.own_steps + self.thread_steps


@dataclass(frozen=True)
class Sample:
    """One solution's turn in one round."""

    load_us: float
    times_us: Mapping[Case, float]


@dataclass(frozen=True, eq=False)
class Entrant:
    """A solution in a comparison. Its figures, if it is ranked, are means over the ranked cases."""

    result: Result
    source: str
    rung: Variant | None  # None for a file of the user's
    counts: Mapping[Case, Counts] = field(default_factory=dict)
    samples: tuple[Sample, ...] = ()
    complexity: Complexity | None = None  # None if it is wrong

    @property
    def name(self) -> str:
        return self.result.solution

    @property
    def is_ranked(self) -> bool:
        return bool(self.samples)

    @cached_property
    def checked(self) -> dict[Case, CaseResult]:
        return {each.case: each for each in self.result.cases}

    @cached_property
    def load_steps(self) -> int:
        """What global initialisers are charged: once for all the cases, as on the site."""
        steps = max((each.load_steps for each in self.counts.values()), default=0)
        return steps if steps > FREE_LOAD_STEPS else 0

    @cached_property
    def rounds_us(self) -> list[float]:
        return [
            (sum(each.times_us.values()) + (each.load_us if self.load_steps else 0))
            / len(each.times_us)
            for each in self.samples
        ]

    @cached_property
    def time_us(self) -> Estimate:
        return estimate(self.rounds_us)

    @property
    def steps(self) -> int | None:
        return self._mean(self.load_steps + sum(each.steps for each in self.counts.values()))

    @property
    def allocations(self) -> int | None:
        return self._mean(sum(each.allocations for each in self.counts.values()))

    @property
    def allocated_bytes(self) -> int | None:
        return self._mean(sum(each.allocated_bytes for each in self.counts.values()))

    @property
    def peak_kb(self) -> int:
        return max(self.checked[case].memory_kb for case in self.samples[0].times_us)

    def case_us(self, case: Case) -> float | None:
        """The median over the rounds, or else the one reading taken when it was checked."""
        if self.samples and case in self.samples[0].times_us:
            return median(each.times_us[case] for each in self.samples)
        return self.checked[case].time_us if case in self.checked else None

    def ratio_to(self, other: "Entrant") -> Estimate:
        return paired_ratio(self.rounds_us, other.rounds_us)

    def is_level_with(self, other: "Entrant") -> bool:
        ratio = self.ratio_to(other)
        return not (ratio.is_clearly_above_one or ratio.is_clearly_below_one)

    def _mean(self, total: int) -> int | None:
        """The mean for a case, rounded up so that only none at all reads as 0."""
        return -(-total // len(self.counts)) if self.counts else None


@dataclass(frozen=True)
class Comparison:
    problem: Problem
    compiler: str
    cases: tuple[Case, ...]
    ranked_cases: tuple[Case, ...]
    patience: float  # the seconds allowed for a case that need not be finished
    entrants: tuple[Entrant, ...]
    notes: tuple[str, ...] = ()  # on the files and cases that were left out

    @cached_property
    def ranked(self) -> list[Entrant]:
        """The ranked entrants, fastest first.

        Each time is taken relative to its round's mean, so that a slow spell changes no order.
        """
        ranked = [each for each in self.entrants if each.is_ranked]
        paces = list(map(geometric_mean, zip(*(each.rounds_us for each in ranked), strict=True)))
        return sorted(ranked, key=lambda each: paired_ratio(each.rounds_us, paces).median)

    @property
    def unranked(self) -> list[Entrant]:
        return [each for each in self.entrants if not each.is_ranked]

    @property
    def in_rank_order(self) -> list[Entrant]:
        return [*self.ranked, *self.unranked]

    @property
    def rounds(self) -> int:
        return len(self.ranked[0].samples) if self.ranked else 0

    def rank(self, entrant: Entrant) -> int:
        """One more than the number of solutions that are clearly faster."""
        ahead = self.ranked[: self.ranked.index(entrant)]
        return 1 + sum(not entrant.is_level_with(each) for each in ahead)
