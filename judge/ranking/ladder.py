"""Where a user's file stands among the reference variants."""

from dataclasses import dataclass

from judge.ranking.samples import Comparison, Entrant


@dataclass(frozen=True)
class Standing:
    entrant: Entrant
    level: tuple[Entrant, ...]  # rungs with no clear difference from it
    slower: Entrant | None  # the nearest rung that is clearly slower
    faster: Entrant | None  # the nearest rung that is clearly faster


def standings(comparison: Comparison) -> list[Standing]:
    """The standing of each ranked file of the user's, or none unless all variants took part."""
    taking_part = {each.rung for each in comparison.entrants if each.rung}
    rungs = [each for each in comparison.ranked if each.rung]
    if not rungs or taking_part != set(comparison.problem.variants):
        return []
    return [_standing(each, rungs) for each in comparison.ranked if not each.rung]


def _standing(entrant: Entrant, rungs: list[Entrant]) -> Standing:
    """The entrant's place among these rungs, which come fastest first."""
    slower = [each for each in rungs if entrant.ratio_to(each).is_clearly_below_one]
    faster = [each for each in rungs if entrant.ratio_to(each).is_clearly_above_one]
    return Standing(
        entrant,
        level=tuple(filter(entrant.is_level_with, rungs)),
        slower=slower[0] if slower else None,
        faster=faster[-1] if faster else None,
    )
