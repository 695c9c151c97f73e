"""The cases that a use case is asked to run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from judge.app.kit import Kit
from judge.build.diagnostics import CompileError
from judge.cases.choice import CaseChoice
from judge.cases.stored import case_called, stored_cases
from judge.errors import InputError
from judge.generate.suite import has_own_generator, suite_of
from judge.problem.cases import SAVED, Case, Origin
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS
from judge.run.builds import Builds
from judge.run.doubts import is_surely_allowed, with_doubts
from judge.run.drawn_cases import DrawnCases, drawn_cases
from judge.run.large_cases import large_cases
from judge.run.oracle import Oracle, with_answers
from judge.run.results import Checked, Result
from judge.run.time_limit import calibrated_seconds, is_calibrated, least_seconds, with_drawn_limits


@dataclass(frozen=True)
class ChosenCases:
    cases: list[Case]  # only a drawn one may lack its answer
    notes: tuple[str, ...]  # on whatever was left out
    checked: Checked
    has_least_limit: bool = False  # in place of the real one, which may be longer

    def described(self, result: Result) -> Result:
        """The result of these cases, with its doubts and what it was checked on."""
        return replace(with_doubts(result), checked=self.checked).with_notes(*self.notes)


def choose_cases(
    kit: Kit,
    problem: Problem,
    choice: CaseChoice,
    with_saved: bool = False,
    answered: bool = True,
    hurry_for: Builds | None = None,
) -> ChosenCases:
    """The cases that the choice stands for. Unless `answered` is false, each gets its answer.

    With `hurry_for`, a solution that is being built, none of a bundled problem's own solutions is
    compiled if that can be avoided. The choice may then come with only the least time limit.
    """
    has_least_limit = False
    with kit.stage("Reading cases") as tick:
        if choice.is_given:
            from judge.cases.given import given_cases
            from judge.run.validator import find_validator

            find = partial(labelled_case, kit, problem)
            validator = find_validator(kit.runtime, problem) if choice.files else None
            cases, notes = given_cases(problem, choice, find, tick, validator)
        else:
            saved = kit.workspace.saved_cases(problem) if with_saved else []
            cases, notes, has_least_limit = _gather(kit, problem, choice.tier, saved, hurry_for)
    if not cases:
        raise InputError(f"{problem.testcases} holds no cases; give one with --case")
    if answered:
        with kit.stage("Asking the oracle", sum(case.awaits_answer for case in cases)) as tick:
            cases = with_answers(kit.runtime, problem, cases, tick)
    return ChosenCases(cases, notes, _checked(cases, choice), has_least_limit)


def checked_by_picked(cases: Sequence[Case]) -> Checked:
    """What a verdict rests on if these cases were picked, and are no whole tier."""
    return Checked.EXAMPLES if {case.tier for case in cases} == {TIERS[0]} else Checked.CUSTOM


def _checked(cases: Sequence[Case], choice: CaseChoice) -> Checked:
    if choice.is_given:
        return checked_by_picked(cases)
    origins = {case.origin for case in cases if case.tier in TIERS[1:] and case.answer is not None}
    if Origin.GIVEN in origins:
        return Checked.SUITE
    return Checked.DRAWN if origins else Checked.EXAMPLES


def own_cases(kit: Kit, problem: Problem, tier: str, saved: Sequence[Case] = ()) -> list[Case]:
    """That tier and those below it, then the saved cases, each with its time limit."""
    return _gather(kit, problem, tier, saved).cases


class _Gathered(NamedTuple):
    cases: list[Case]
    notes: tuple[str, ...]
    has_least_limit: bool = False


def _gather(
    kit: Kit, problem: Problem, tier: str, saved: Sequence[Case], hurry_for: Builds | None = None
) -> _Gathered:
    # A problem of the user's own may have a broken oracle or yardstick, which must be reported.
    witness = partial(_answers_of, hurry_for) if hurry_for and problem.is_bundled else None
    stored = stored_cases(problem, tier)
    saved, notes = _vetted(kit, problem, saved)
    if tier == TIERS[0]:
        return _Gathered([*stored, *saved], notes)
    hard = [case for case in stored if case.tier == TIERS[-1]]
    usual = [case for case in stored if case.tier != TIERS[-1]]
    usual += large_cases(kit.runtime, problem, witness)
    if _draws_cases(problem):
        drawn = limited_drawn_cases(kit, problem, usual)
        cases = [*usual, *drawn.cases, *hard, *saved]
        # Judging stops at the first failure, and a doubtful one must not hide one that is sure.
        cases.sort(key=lambda case: not is_surely_allowed(problem, case))
        return _Gathered(cases, (*drawn.notes, *notes))
    if not problem.manifest.limits.yardstick:
        return _Gathered([*usual, *hard, *saved], notes)
    runtime = kit.runtime
    usual = with_answers(runtime, problem, usual)
    is_least = bool(witness) and not is_calibrated(runtime, problem, usual)
    seconds = least_seconds(runtime) if is_least else calibrated_seconds(runtime, problem, usual)
    usual, saved = ([replace(case, seconds=seconds) for case in each] for each in (usual, saved))
    return _Gathered([*usual, *hard, *saved], notes, is_least)


def _answers_of(solution: Builds, cases: Sequence[Case]) -> list[Case]:
    """The solution's answers, up to the first case that outlasts the least time limit."""
    try:
        with solution.runner() as runner:
            oracle = Oracle(runner, solution.submission.name)
            return list(oracle.answer_promptly(cases, least_seconds(solution.runtime)))
    except CompileError:
        return []


def _draws_cases(problem: Problem) -> bool:
    return problem.manifest.drawn_cases and not suite_of(problem)


def limited_drawn_cases(kit: Kit, problem: Problem, known: list[Case]) -> DrawnCases:
    """The cases that are drawn from the manifest, if it asks for any, with their time limits."""
    if not _draws_cases(problem):
        return DrawnCases([])
    drawn = drawn_cases(kit.runtime, problem, known)
    if not problem.manifest.limits.yardstick:
        return drawn
    return replace(drawn, cases=with_drawn_limits(kit.runtime, problem, drawn.cases))


def _vetted(
    kit: Kit, problem: Problem, saved: Sequence[Case]
) -> tuple[list[Case], tuple[str, ...]]:
    """The saved cases that the oracle can answer, and a note on each of the others.

    What `judge stress` drew from the manifest is as unsure as any other drawn input.
    """
    drawn = [replace(case, origin=Origin.DRAWN) for case in saved if case.answer is None]
    if not drawn or (problem.manifest.oracle and has_own_generator(problem)):
        return list(saved), ()
    kept = drawn
    if problem.manifest.oracle:
        from judge.run.wary_oracle import open_wary_oracle

        with open_wary_oracle(kit.runtime, problem) as oracle:
            kept = oracle.answer(drawn)
    labels = {case.label for case in kept}
    notes = tuple(
        f"Left out {case.label}, on which the oracle crashes or overflows."
        for case in drawn
        if case.label not in labels
    )
    return [*(case for case in saved if case.answer is not None), *kept], notes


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
