"""The growth classes of a comparison in cells and words, for the terminal, Markdown and page."""

from judge.ranking.complexity import Complexity
from judge.ranking.samples import Comparison, Entrant
from judge.ranking.target import class_name, growth_phrase, meaning_of_n, target_complexity
from judge.render.text import one_line

UNKNOWN = Complexity()


def class_headings(comparison: Comparison) -> tuple[str, ...]:
    return one_line(f"growth{meaning_of_n(comparison.problem)}"), "time", "extra memory"


def class_rows(comparison: Comparison) -> list[tuple[Entrant | None, tuple[str, ...]]]:
    """Each measured solution with its cells, then the target's. Empty if nothing is known."""
    entrants = comparison.in_rank_order
    rows: list[tuple[Entrant | None, tuple[str, ...]]] = [
        (each, _cells(each.name, each.complexity)) for each in entrants if each.complexity
    ]
    target = target_complexity(comparison.problem)
    if rows and target != UNKNOWN:
        return [*rows, (None, _cells("the target", target))]
    return rows if any(each.complexity not in (None, UNKNOWN) for each in entrants) else []


def _cells(name: str, complexity: Complexity) -> tuple[str, ...]:
    return one_line(name), class_name(complexity.time), class_name(complexity.memory)


def growth_sentence(entrant: Entrant) -> str:
    """A sentence on the growth of its time and memory, or nothing if neither is known."""
    found, problem = entrant.complexity, entrant.result.problem
    if found is None or found == UNKNOWN:
        return ""
    target = target_complexity(problem)
    time = growth_phrase(found.time, target.time)
    memory = growth_phrase(found.memory, target.memory)
    return f"The time of {entrant.name} {time}; its extra memory {memory}{meaning_of_n(problem)}."
