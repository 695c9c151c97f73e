"""Looking for an input that the user's file fails on, and keeping it."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from judge.app.cases import choose_cases
from judge.app.kit import Kit
from judge.app.one_file import one_solution
from judge.cases.choice import CaseChoice
from judge.cases.stored import stored_cases
from judge.errors import InputError, describe_os_error
from judge.generate.endless import rounds
from judge.generate.suite import has_own_generator
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS
from judge.run.doubts import with_doubts
from judge.run.judging import Trial
from judge.run.oracle import open_oracle
from judge.run.results import Checked, Result, Verdict
from judge.run.stress import Answer, shrunk, stress
from judge.run.wary_oracle import open_wary_oracle
from judge.workspace import Workspace


def stress_file(
    kit: Kit,
    name: str,
    seconds: float,
    *,
    problem_name: str | None = None,
    seed: int | None = None,
    sanitize: bool = True,
) -> Result:
    """Try drawn inputs for that long, and save one that fails.

    Without an oracle, only the examples' answers are compared.
    """
    seed = random.randrange(1_000_000) if seed is None else seed
    trial = Trial(kit.runtime, one_solution(kit, name, problem_name), sanitize)
    problem = trial.problem
    checked = Checked.DRAWN if problem.manifest.oracle else Checked.EXAMPLES
    with kit.stage("Trying inputs") as tick, _answering(kit, problem) as answer:
        examples = [] if problem.manifest.oracle else stored_cases(problem, TIERS[0])
        if not (first := trial.judge(examples)).accepted:
            return replace(first, checked=checked)
        search = stress(trial, answer, rounds(problem, random.Random(seed)), seconds, tick)
    if not search.tried:
        raise InputError(f"the oracle of {problem.name} crashes or overflows on every drawn input")
    result = search.result
    if with_doubts(result).accepted:
        result = replace(result, cases=first.cases + result.cases, total=first.total + result.total)
    inputs = "1 input" if search.tried == 1 else f"{search.tried:,} inputs"
    extent = ", which is all that the generator makes" if search.exhausted else ""
    result = replace(with_doubts(result), checked=checked)
    result = result.with_notes(f"Tried {inputs} with --seed {seed}{extent}.")
    return _with_failure_saved(kit.workspace, result)


def shrink_failure(
    kit: Kit, name: str, choice: CaseChoice, *, problem_name: str | None = None
) -> Result:
    """Judge the chosen cases, then shrink the input that fails and save it."""
    trial = Trial(kit.runtime, one_solution(kit, name, problem_name), sanitize=True)
    chosen = choose_cases(kit, trial.problem, choice, with_saved=True)
    result = trial.judge(chosen.cases)
    if result.verdict is Verdict.WA and trial.problem.manifest.oracle is None:
        raise InputError(
            f"{trial.problem.name} has no oracle, which shrinking a wrong answer needs"
        )
    with kit.stage("Shrinking"), _answering(kit, trial.problem) as answer:
        result = shrunk(trial, answer, result)
    return _with_failure_saved(kit.workspace, chosen.described(result))


@contextmanager
def _answering(kit: Kit, problem: Problem) -> Iterator[Answer]:
    """A function that gives cases their answers. Without an oracle it leaves them unanswered."""
    if problem.manifest.oracle is None:
        yield list
    elif has_own_generator(problem):
        with open_oracle(kit.runtime, problem) as trusted:
            yield trusted.answer
    else:
        with open_wary_oracle(kit.runtime, problem) as wary:
            yield wary.answer


def _with_failure_saved(workspace: Workspace, result: Result) -> Result:
    """The result, once its failing case is in the workspace. A doubt is not saved."""
    if (failure := result.failure) is None:
        return result
    try:
        after = tuple(workspace.save_case(result.problem, case) for case in failure.after)
        case = workspace.save_case(result.problem, failure.case)
    except OSError as error:
        return result.with_notes(f"The input could not be saved ({describe_os_error(error)}).")
    saved = replace(failure, case=case, after=after)
    cases = tuple(saved if each is failure else each for each in result.cases)
    return replace(result, failure=saved, cases=cases).with_notes(
        "`judge test` runs the saved input from now on."
    )
