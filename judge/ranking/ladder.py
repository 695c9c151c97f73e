"""Where a user's file stands among the reference variants."""

from dataclasses import dataclass

from judge.ranking.samples import Comparison, Entrant


@dataclass(frozen=True)
class Standing:
    entrant: Entrant
    level: tuple[Entrant, ...]  # rungs with no clear difference from it
    slower: Entrant | None  # the nearest rung that is clearly so
    faster: Entrant | None


def standings(comparison: Comparison) -> list[Standing]:
    """Empty unless the whole ladder took part."""
    ladder = comparison.problem.variants
    rungs = [each for each in comparison.ranked if each.rung]
    if not rungs or {each.rung for each in comparison.entrants} - {None} != set(ladder):
        return []
    found = []
    for entrant in (each for each in comparison.ranked if not each.rung):
        slower = [each for each in rungs if entrant.ratio_to(each).is_clearly_below_one]
        faster = [each for each in rungs if entrant.ratio_to(each).is_clearly_above_one]
        found.append(
            Standing(
                entrant,
                level=tuple(filter(entrant.is_level_with, rungs)),
                slower=slower[0] if slower else None,
                faster=faster[-1] if faster else None,
            )
        )
    return found
