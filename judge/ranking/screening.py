"""The harder cases of a comparison, and how far a solution gets through them."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from judge.build.runtime import Runtime
from judge.errors import InputError
from judge.generate.draw import generate
from judge.problem.cases import Case, case_size, make_case
from judge.problem.catalog import Problem
from judge.run.judging import Rules, Trial
from judge.run.oracle import open_oracle
from judge.run.results import CaseResult, Result

GENERATED = "generated"  # the tier of the cases below
SCALES = (0.2, 0.4, 0.6, 0.8, 1.0)
TRIES = 20  # to generate an input that the problem allows


def try_hard_cases(trial: Trial, result: Result, cases: Sequence[Case], patience: float) -> Result:
    """The result with these cases added, until one runs out of time or the budget is spent."""
    seconds = min(patience, trial.problem.manifest.limits.seconds)
    rules = Rules(second_pass=False, may_run_out=True, budget_seconds=2 * patience)
    hard = trial.judge([replace(case, seconds=seconds) for case in cases], rules)
    return replace(hard, cases=result.cases + hard.cases, notes=result.notes)


def rejected(result: Result, failure: CaseResult) -> Result:
    """The result after a case that it had passed has failed after all."""
    others = (each for each in result.cases if each.case != failure.case)
    return replace(result, verdict=failure.verdict, cases=(*others, failure), failure=failure)


def generated_cases(runtime: Runtime, problem: Problem, patience: float) -> list[Case]:
    """Ever larger inputs, the same on every run, for as long as the oracle answers promptly."""
    if problem.manifest.oracle is None:
        return []
    inputs = {case.input: case for scale in SCALES if (case := _generate(problem, scale))}
    ordered = sorted(inputs.values(), key=lambda each: case_size(problem, each))
    with open_oracle(runtime, problem) as oracle:
        return list(oracle.answer_promptly(ordered, patience))


def _generate(problem: Problem, scale: float) -> Case | None:
    rng = Random(scale)
    for _ in range(TRIES):
        try:
            return make_case(problem, f"scale-{scale}", GENERATED, generate(problem, rng, scale))
        except ValueError:
            continue
        except InputError:
            # A manifest need not give ranges to draw from, but a broken hook should be heard of.
            if problem.hooks.generate:
                raise
            break
    return None
