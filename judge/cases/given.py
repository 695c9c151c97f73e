"""The cases that the user gives in place of a problem's own."""

from collections.abc import Callable
from dataclasses import replace

from judge.cases.bulk import Validator
from judge.cases.casefile import read_cases
from judge.cases.choice import CaseChoice
from judge.cases.omissions import Omissions
from judge.errors import InputError
from judge.problem.cases import Case
from judge.problem.catalog import Problem


def given_cases(
    problem: Problem,
    choice: CaseChoice,
    find_labelled: Callable[[str], Case | None],
    tick: Callable[[], None],
    validator: Validator | None = None,
) -> tuple[list[Case], tuple[str, ...]]:
    """Return the cases, and notes on whatever was left out."""
    cases: list[Case] = []
    omissions = Omissions(choice.skip_bad)
    for text in choice.texts:
        stored = find_labelled(text)
        for case in [stored] if stored else read_cases(problem, text, "--case", omissions):
            cases.append(stored or replace(case, name=f"case-{len(cases) + 1}"))
    for file in choice.files:
        for case in read_cases(problem, file.text, file.origin, omissions, validator):
            cases.append(case)
            tick()
    if not cases:
        raise InputError("\n".join(["no case is left to judge.", *omissions.notes()]))
    return cases, omissions.notes()
