"""Checks a solution before it is timed, and sees how far it gets through the harder cases."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from judge.build.runtime import Runtime
from judge.errors import InputError
from judge.problem.cases import Case, case_size, make_case
from judge.problem.catalog import Problem
from judge.problem.generate import generate
from judge.run.judging import Trial
from judge.run.oracle import open_oracle
from judge.run.results import CaseResult, Result, Verdict
from judge.run.timed import WARM, assess

GENERATED = "generated"  # the tier of the cases below
SCALES = (0.2, 0.4, 0.6, 0.8, 1.0)
TRIES = 20  # to generate an input that the problem allows


def push_on(trial: Trial, result: Result, cases: Sequence[Case], patience: float) -> Result:
    """Add cases on which running out of time is no failure, until it does or has had its share."""
    seconds, spent = min(patience, trial.problem.manifest.limits.seconds), 0.0
    with trial.runner() as runner:
        for case in cases:
            execution = runner.run([case.input], repeats=WARM, seconds=seconds)
            outcome = assess(execution, 0, runner, trial.problem, case)
            if outcome.verdict is Verdict.TLE:
                return replace(result, cases=(*result.cases, outcome), ran_out=outcome)
            if outcome.verdict is not Verdict.AC:
                return rejected(result, outcome)
            result = replace(result, cases=(*result.cases, outcome))
            spent += (outcome.time_us or 0) / 1e6
            if spent > 2 * patience:
                break
    return result


def rejected(result: Result, failure: CaseResult) -> Result:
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
