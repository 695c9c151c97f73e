"""Compile, run, time and diff every reference variant."""

import argparse

from judge.background import in_parallel
from judge.cli import options as shared
from judge.cli.report import report
from judge.errors import InputError
from judge.problem.catalog import all_problems, find_problem
from judge.render.progress import Progress
from judge.run.judging import Trial
from judge.run.results import Result, Submission

EXAMPLES = ["judge run", "judge run 52 --tier standard"]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problems", metavar="P", nargs="*", help="default: all")
    parser.add_argument("--keep-going", action="store_true", help="run on after a failing case")
    shared.add_case_options(parser, "hard")
    shared.add_compiler_option(parser)
    shared.add_json_option(parser)


def execute(options: argparse.Namespace) -> int:
    problems = list(dict.fromkeys(map(find_problem, options.problems)))
    for problem in problems:
        if not problem.variants:
            raise InputError(f"{problem.solutions} holds no reference solutions")
    problems = problems or [problem for problem in all_problems() if problem.variants]
    runtime = shared.open_runtime(options)
    cases = {problem: shared.chosen_cases(options, runtime, problem) for problem in problems}
    variants = [
        Submission.of_variant(problem, each) for problem in problems for each in problem.variants
    ]

    def judge(variant: Submission) -> Result:
        result = Trial(runtime, variant).judge(cases[variant.problem], options.keep_going)
        progress.tick()
        return result

    with Progress(f"Judging with {runtime.toolchain.name}", len(variants)) as progress:
        results = in_parallel(judge, variants)
    return report(results, options.json, "variant")
