"""The main job: judging every reference variant."""

from collections.abc import Iterator, Sequence
from itertools import islice

from judge.app.cases import choose_cases
from judge.app.kit import Kit
from judge.background import as_ready
from judge.cases.choice import CaseChoice
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.run.judging import Rules, Trial
from judge.run.results import Result, Submission


def run_variants(
    kit: Kit, problems: Sequence[Problem], choice: CaseChoice, keep_going: bool = False
) -> Iterator[list[Result]]:
    """Yield each problem's results, in the order of its ladder, as soon as they are complete."""
    for problem in problems:
        if not problem.variants:
            raise InputError(f"{problem.solutions} holds no reference solutions")
    chosen = {problem: choose_cases(kit, problem, choice) for problem in problems}
    variants = [
        Submission.of_variant(problem, each) for problem in problems for each in problem.variants
    ]

    def judge(variant: Submission) -> Result:
        cases = chosen[variant.problem]
        result = Trial(kit.runtime, variant).judge(cases.cases, Rules(keep_going))
        tick(result)
        return cases.described(result)

    with kit.stage(f"Judging with {kit.runtime.toolchain.name}", len(variants)) as tick:
        results = as_ready(judge, variants)
        for problem in problems:
            yield list(islice(results, len(problem.variants)))
