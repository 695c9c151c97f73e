"""What the author of a file could try next. Only what was measured can support advice."""

from dataclasses import dataclass

from judge.problem.manifest import Variant
from judge.ranking.samples import Comparison, Entrant
from judge.ranking.target import grows_faster

STEPS_PER_ALLOCATION = 50  # about what a call of new and one of delete cost
NOTABLE_SHARE = 0.1  # of a solution's steps
NOTABLE_FACTOR = 3  # over a faster rung's allocations
SAME_WORK = 1.2  # the most by which the steps of one algorithm, written twice, are taken to differ


@dataclass(frozen=True)
class GrowSlower:
    rung: Variant  # the lowest whose time is of a better class


@dataclass(frozen=True)
class AllocateLess:
    model: Entrant  # a faster rung that allocates far less


@dataclass(frozen=True)
class Climb:
    twin: Entrant  # the rung that does the same work as the file
    rung: Variant  # the lowest above it that is clearly faster


Advice = GrowSlower | AllocateLess | Climb


def advice_for(comparison: Comparison, entrant: Entrant) -> Advice | None:
    """The first advice that the counts support, if any.

    Time alone supports none: a slow file may well have the idea of a faster rung already.
    """
    time = entrant.complexity.time if entrant.complexity else ""
    ladder = comparison.problem.variants
    if better := next((each for each in ladder if grows_faster(time, each.time)), None):
        return GrowSlower(better)
    if not entrant.counts:
        return None
    counted = {each.rung: each for each in comparison.ranked if each.counts}
    rungs = [counted[each] for each in ladder if each in counted]
    faster = [each for each in rungs if entrant.ratio_to(each).is_clearly_above_one]
    if model := next((each for each in faster if _allocates_far_more(entrant, each)), None):
        return AllocateLess(model)
    twins = [each for each in rungs if _does_the_same_work(entrant, each)]
    if not twins:
        return None
    above = rungs[rungs.index(twins[-1]) + 1 :]
    rung = next((each.rung for each in above if each in faster), None)
    return Climb(twins[-1], rung) if rung else None


def _allocates_far_more(entrant: Entrant, rung: Entrant) -> bool:
    own, model = entrant.allocations or 0, rung.allocations or 0
    matters = (own - model) * STEPS_PER_ALLOCATION > NOTABLE_SHARE * (entrant.steps or 0)
    return matters and own > NOTABLE_FACTOR * (model + 1)


def _does_the_same_work(entrant: Entrant, rung: Entrant) -> bool:
    fewer, more = sorted((entrant.steps or 0, rung.steps or 0))
    return more <= SAME_WORK * fewer
