"""The cases that a use case is asked to run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from judge.app.kit import Kit
from judge.cases.choice import CaseChoice
from judge.cases.stored import case_called, stored_cases
from judge.errors import InputError
from judge.problem.cases import SAVED, Case
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS
from judge.run.large_cases import large_cases
from judge.run.oracle import with_answers
from judge.run.results import Checked, Result
from judge.run.time_limit import calibrated_seconds


@dataclass(frozen=True)
class ChosenCases:
    cases: list[Case]  # each is an input that the problem allows
    notes: tuple[str, ...]  # on whatever was left out
    checked: Checked

    def described(self, result: Result) -> Result:
        """The result of these cases, with what is known of them."""
        return replace(result, checked=self.checked).with_notes(*self.notes)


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
            saved = kit.workspace.saved_cases(problem) if with_saved else []
            cases = own_cases(kit, problem, choice.tier, saved)
    if not cases:
        raise InputError(f"{problem.testcases} holds no cases; give one with --case")
    with kit.stage("Asking the oracle", sum(case.answer is None for case in cases)) as tick:
        cases = with_answers(kit.runtime, problem, cases, tick)
    return ChosenCases(cases, notes, _checked(cases, choice))


def _checked(cases: Sequence[Case], choice: CaseChoice) -> Checked:
    if choice.is_given:
        return Checked.EXAMPLES if {case.tier for case in cases} == {TIERS[0]} else Checked.CUSTOM
    has_own = any(case.tier in TIERS[1:] and case.answer is not None for case in cases)
    return Checked.SUITE if has_own else Checked.EXAMPLES


def own_cases(kit: Kit, problem: Problem, tier: str, saved: Sequence[Case] = ()) -> list[Case]:
    """That tier and those below it, then the saved cases, each with its time limit."""
    stored = stored_cases(problem, tier)
    if tier == TIERS[0]:
        return [*stored, *saved]
    hard = [case for case in stored if case.tier == TIERS[-1]]
    usual = [case for case in stored if case.tier != TIERS[-1]]
    usual += large_cases(kit.runtime, problem)
    if problem.manifest.limits.yardstick:
        usual = with_answers(kit.runtime, problem, usual)
        seconds = calibrated_seconds(kit.runtime, problem, usual)
        usual, saved = (
            [replace(case, seconds=seconds) for case in each] for each in (usual, saved)
        )
    return [*usual, *hard, *saved]


def labelled_case(kit: Kit, problem: Problem, label: str) -> Case | None:
    """The case that a label such as `standard/n5` names, or None if the text is no label."""
    tier, _, name = label.partition("/")
    if tier not in (*TIERS, SAVED) or not name:
        return None
    if tier == SAVED:
        return case_called(
            label, own_cases(kit, problem, TIERS[1], kit.workspace.saved_cases(problem))
        )
    return case_called(label, own_cases(kit, problem, tier))
