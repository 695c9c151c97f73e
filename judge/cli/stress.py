"""Run random inputs against the oracle or, without one, for crashes and time. A failing
one is shrunk and saved in the workspace, where `judge test` picks it up."""

import argparse

from judge.app.stress_file import stress_file
from judge.cli import options as shared
from judge.cli.report import report

EXAMPLES = ["judge stress sudoku.cpp", "judge stress sudoku.cpp --seed 7 --seconds 30"]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="C++, Markdown, or a problem, for its attempt")
    shared.add_problem_option(parser)
    parser.add_argument("--seed", metavar="N", type=int, help="default: a new one, which is shown")
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=shared.positive_number,
        default=5,
        help="how long to look (default: 5)",
    )
    shared.add_quick_option(parser)
    shared.add_compiler_option(parser)
    shared.add_json_option(parser)


def execute(options: argparse.Namespace) -> int:
    result = stress_file(
        shared.open_kit(options),
        options.file,
        options.seconds,
        problem_name=options.problem,
        seed=options.seed,
        sanitize=not options.quick,
    )
    return report([result], as_json=options.json)
