"""A comparison in brief: where one solution stands among the variants, and what to try next."""

from dataclasses import dataclass

from judge.problem.catalog import Problem
from judge.ranking.complexity import Complexity
from judge.ranking.samples import Comparison, Entrant
from judge.ranking.target import class_name, growth_phrase, meaning_of_n, target_complexity
from judge.render import ranking


@dataclass(frozen=True)
class Rung:
    name: str
    idea: str
    is_own: bool
    time: str  # or why it has none
    share: float  # of the slowest time
    growth: str


@dataclass(frozen=True)
class LadderView:
    rungs: list[Rung]  # the fastest first
    findings: list[str]
    caveats: list[str]


def time_finding(problem: Problem, complexity: Complexity) -> str:
    """A sentence on how the solution's time grows, to show until the comparison is done."""
    phrase = growth_phrase(complexity.time, target_complexity(problem).time)
    return f"The time of your solution {phrase}{meaning_of_n(problem)}."


def ladder_view(comparison: Comparison) -> LadderView:
    slowest = max((each.time_us.median for each in comparison.ranked), default=0)
    own_names = [each.name for each in comparison.entrants if not each.rung]
    findings = [
        sentence[0].upper() + sentence[1:]
        for sentence in ranking.findings(comparison)
        if any(name in sentence for name in own_names)
    ]
    rungs = [_rung(each, slowest) for each in (*comparison.ranked, *comparison.unranked)]
    return LadderView(rungs, findings, ranking.caveats(comparison))


def _rung(entrant: Entrant, slowest_us: float) -> Rung:
    time, share = ranking.why_unranked(entrant), 0.0
    if entrant.is_ranked:
        time = f"{ranking.brief_time(entrant.time_us.median)} {ranking.spread(entrant.time_us)}"
        share = entrant.time_us.median / slowest_us
    growth = class_name(entrant.complexity.time) if entrant.complexity else ""
    idea = entrant.rung.idea if entrant.rung else ""
    return Rung(entrant.name, idea, not entrant.rung, time, share, growth)
