"""What the use cases for a single file share: finding it, and cases that may lack an answer."""

from collections.abc import Sequence

from judge.app.identify import find_solutions
from judge.app.kit import Kit
from judge.cases.choice import CaseChoice
from judge.errors import InputError
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS
from judge.run.oracle import with_answers
from judge.run.results import Submission

EXAMPLES = CaseChoice(TIERS[0])


def one_solution(kit: Kit, name: str, problem_name: str | None) -> Submission:
    """The solution that `name` stands for: a file, a problem's attempt or a folder's only one."""
    found = find_solutions(kit, [name], problem_name).submissions
    if len(found) > 1:
        raise InputError(f"{name} holds {len(found)} solutions; name one, such as {found[0].name}")
    return found[0]


def with_known_answers(
    kit: Kit, problem: Problem, cases: Sequence[Case]
) -> tuple[list[Case], list[str]]:
    """The cases with the oracle's answers, if there is one, and a note if it could not answer."""
    if not problem.manifest.oracle:
        return list(cases), []
    try:
        return with_answers(kit.runtime, problem, cases), []
    except InputError as error:
        return list(cases), [f"Not every answer could be checked: {error}"]


def examples_by_number(cases: Sequence[Case]) -> list[Case]:
    """The cases with the examples first, by number as a reader expects, and not by size."""
    examples = [case for case in cases if case.tier == TIERS[0]]
    examples.sort(key=lambda case: (len(case.name), case.name))
    return examples + [case for case in cases if case.tier != TIERS[0]]
