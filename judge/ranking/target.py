"""The best growth that a problem's variants declare, and words that set a solution's beside it."""

from judge.problem.catalog import Problem
from judge.problem.manifest import GROWTH_CLASSES, UNCLEAR
from judge.ranking.complexity import Complexity


def target_complexity(problem: Problem) -> Complexity:
    """The best declared time, and the least memory with which a variant reaches that time."""
    time = _best({each.time for each in problem.variants})
    fastest = [each for each in problem.variants if time in (each.time, UNCLEAR)]
    return Complexity(time, _best({each.memory for each in fastest}))


def _best(declared: set[str]) -> str:
    return next((each for each in GROWTH_CLASSES if each in declared), UNCLEAR)


def grows_faster(this: str, that: str) -> bool:
    """Whether this class of growth is worse than that. False unless both are known."""
    are_known = this in GROWTH_CLASSES and that in GROWTH_CLASSES
    return are_known and GROWTH_CLASSES.index(this) > GROWTH_CLASSES.index(that)


def class_name(growth: str) -> str:
    return growth.replace("^2", "²").replace("^3", "³")


def growth_phrase(growth: str, target: str) -> str:
    """A predicate such as "grows as n², but the target is n"."""
    special = {"1": "is constant", "exponential": "grows exponentially", UNCLEAR: "is unclear"}
    phrase = special.get(growth, f"grows as {class_name(growth)}")
    if grows_faster(growth, target):
        best = "constant" if target == "1" else class_name(target)
        return f"{phrase}, but the target is {best}"
    if growth == target and growth != UNCLEAR:
        return f"{phrase}, which is the target"
    return phrase


def meaning_of_n(problem: Problem) -> str:
    """A remark to append, if the manifest names the size."""
    name = problem.manifest.size_name
    return f" (n = {name})" if name not in ("", "n") else ""
