"""Ranking solutions, and placing the user's among the variants."""

from collections.abc import Sequence
from dataclasses import replace

from judge.app.cases import choose_cases
from judge.app.choosing import named_solutions
from judge.app.identify import Solutions, describe_passed_over
from judge.app.kit import Kit
from judge.cases.choice import CaseChoice
from judge.errors import InputError
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.comparison import may_be_undecided
from judge.problem.manifest import TIERS
from judge.ranking.contest import ComparePlan, compare
from judge.ranking.samples import Comparison
from judge.ranking.screening import generated_cases
from judge.run.doubts import can_decide
from judge.run.results import Submission


def contenders(kit: Kit, problem: Problem, names: Sequence[str]) -> Solutions:
    """The variants and files with these names or, without any, every variant."""
    named = named_solutions(kit, problem, names) if names else Solutions(_ladder(problem))
    if not named.submissions:
        raise InputError(f"{problem.solutions} holds no reference solutions; name some files")
    return named


def compare_solutions(
    kit: Kit,
    solutions: Solutions,
    choice: CaseChoice,
    *,
    with_ladder: bool = True,
    patience: float = 0.5,
    seconds: float = 6,
) -> Comparison:
    """Rank the solutions. With `with_ladder`, files that come alone are set among the variants."""
    named = solutions.submissions
    problem = named[0].problem
    only_files = not any(each.variant for each in named)
    yardsticks = _ladder(problem) if only_files and with_ladder else []
    chosen = choose_cases(kit, problem, choice, with_saved=True)
    cases = [case for case in dict.fromkeys(chosen.cases) if can_decide(problem, case)]
    if not cases:
        raise InputError("the page may forbid every case that was chosen; choose another")
    required, harder = _split(kit, problem, cases, choice, patience)
    plan = ComparePlan(required, harder, patience, seconds)
    notes = (*describe_passed_over(solutions.passed_over), *chosen.notes)
    if not problem.is_bundled and may_be_undecided(problem):
        notes += ("An answer that differs but may be right passes here; `judge test` names it.",)
    return replace(compare(kit.runtime, named, yardsticks, plan, kit.listener), notes=notes)


def _ladder(problem: Problem) -> list[Submission]:
    return [Submission.of_variant(problem, each) for each in problem.variants]


def _split(
    kit: Kit, problem: Problem, cases: list[Case], choice: CaseChoice, patience: float
) -> tuple[list[Case], list[Case]]:
    """The cases that every solution must pass, and those on which it may run out of time."""
    if choice.is_given:
        return cases, []
    easiest, middle, hardest = TIERS
    required = [case for case in cases if case.tier != hardest] or cases[:1]
    harder = [case for case in cases if case.tier == hardest and case is not required[0]]
    has_only_examples = not any(case.tier in (middle, hardest) for case in cases)
    if choice.tier != easiest and has_only_examples and not problem.manifest.drawn_cases:
        with kit.stage("Generating cases"):
            harder = generated_cases(kit.runtime, problem, patience)
    return required, harder
