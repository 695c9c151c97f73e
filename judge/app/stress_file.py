"""Looking for an input that the user's file fails on, and keeping it."""

import random
from dataclasses import replace

from judge.app.identify import find_solutions
from judge.app.kit import Kit
from judge.errors import InputError
from judge.run.judging import Trial
from judge.run.oracle import open_oracle
from judge.run.results import Checked, Result
from judge.run.stress import stress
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
    submission, *others = find_solutions(kit, [name], problem_name).submissions
    if others:
        raise InputError(f"{name} holds several solutions; name one file")
    seed = random.randrange(1_000_000) if seed is None else seed
    trial = Trial(kit.runtime, submission, sanitize)
    with kit.stage("Trying inputs") as tick, open_oracle(kit.runtime, trial.problem) as oracle:
        search = stress(trial, oracle, seed, seconds, tick)
    result = replace(search.result, checked=Checked.DRAWN)
    if not search.tried:
        return result
    inputs = "1 input" if search.tried == 1 else f"{search.tried:,} inputs"
    extent = ", which is all that the generator makes" if search.exhausted else ""
    result = result.with_notes(f"Tried {inputs} with --seed {seed}{extent}.")
    try:
        return _with_failure_saved(kit.workspace, result)
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}"
        return result.with_notes(f"The input could not be saved ({cause}).")


def _with_failure_saved(workspace: Workspace, result: Result) -> Result:
    if (failure := result.failure) is None:
        return result
    after = tuple(workspace.save_case(result.problem, case) for case in failure.after)
    saved = replace(failure, case=workspace.save_case(result.problem, failure.case), after=after)
    cases = tuple(saved if each is failure else each for each in result.cases)
    return replace(result, failure=saved, cases=cases).with_notes(
        "`judge test` runs the saved input from now on."
    )
