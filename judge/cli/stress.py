"""Run random inputs against the oracle. A failing one is shrunk and saved in the
workspace, where `judge test` picks it up."""

import argparse
import random
from dataclasses import replace

from judge.cli import options as shared
from judge.cli.report import report
from judge.errors import InputError
from judge.problem.cases import SAVED, save_case
from judge.render.progress import Progress
from judge.render.text import counted
from judge.run.identify import submissions
from judge.run.judging import Trial
from judge.run.oracle import open_oracle
from judge.run.results import Result
from judge.run.stress import stress

EXAMPLES = ["judge stress sudoku.cpp", "judge stress sudoku.cpp --seed 7 --seconds 30"]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    shared.add_problem_option(parser)
    parser.add_argument("--seed", metavar="N", type=int, help="default: a new one, which is shown")
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=shared.positive_number,
        default=5,
        help="how long to look (default: 5)",
    )
    parser.add_argument("--quick", action="store_true", help="skip the pass with sanitizers")
    shared.add_compiler_option(parser)
    shared.add_json_option(parser)


def execute(options: argparse.Namespace) -> int:
    submission, *others = submissions([options.file], options.problem)
    if others:
        raise InputError(f"{options.file} holds several solutions; name one file")
    seed = random.randrange(1_000_000) if options.seed is None else options.seed
    runtime = shared.open_runtime(options)
    trial = Trial(runtime, submission, sanitize=not options.quick)
    with Progress("Trying inputs") as progress, open_oracle(runtime, submission.problem) as oracle:
        search = stress(trial, oracle, seed, options.seconds, progress.tick)
    result = search.result
    if search.tried:
        extent = ", which is all that the generator makes" if search.exhausted else ""
        note = f"Tried {counted(search.tried, 'input')} with --seed {seed}{extent}."
        result = _saved(replace(result, notes=(*result.notes, note)))
    return report([result], options.json, None)


def _saved(result: Result) -> Result:
    if (failure := result.failure) is None:
        return result
    saved = {
        case: replace(case, name=save_case(result.problem, case).stem, tier=SAVED)
        for case in (*failure.after, failure.case)
    }
    after = tuple(saved[case] for case in failure.after)
    renamed = replace(failure, case=saved[failure.case], after=after)
    return replace(
        result,
        failure=renamed,
        cases=tuple(renamed if each is failure else each for each in result.cases),
        notes=(*result.notes, "`judge test` runs the saved input from now on."),
    )
