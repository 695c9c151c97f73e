"""The cases that a use case is asked to run."""

from dataclasses import dataclass
from functools import partial

from judge.app.kit import Kit
from judge.cases.choice import CaseChoice
from judge.cases.stored import case_in_folder, find_stored_case, stored_cases
from judge.errors import InputError
from judge.problem.cases import SAVED, Case
from judge.problem.catalog import Problem
from judge.run.oracle import with_answers


@dataclass(frozen=True)
class ChosenCases:
    cases: list[Case]  # checked, and each with its answer
    notes: tuple[str, ...] = ()  # on whatever was left out


def choose_cases(
    kit: Kit, problem: Problem, choice: CaseChoice, with_saved: bool = False
) -> ChosenCases:
    notes: tuple[str, ...] = ()
    with kit.stage("Reading cases") as tick:
        if choice.is_given:
            from judge.cases.given import given_cases

            find = partial(labelled_case, kit, problem)
            cases, notes = given_cases(problem, choice, find, tick)
        else:
            cases = stored_cases(problem, choice.tier)
            cases += kit.workspace.saved_cases(problem) if with_saved else []
    if not cases:
        raise InputError(f"{problem.testcases} holds no cases; give one with --case")
    with kit.stage("Asking the oracle", sum(case.answer is None for case in cases)) as tick:
        return ChosenCases(with_answers(kit.runtime, problem, cases, tick), notes)


def labelled_case(kit: Kit, problem: Problem, label: str) -> Case | None:
    """The case that a label such as `standard/n5` names, or None if the text is no label."""
    tier, _, name = label.partition("/")
    if tier == SAVED and name:
        return case_in_folder(problem, kit.workspace.saved_folder(problem), name)
    return find_stored_case(problem, label)
