"""Run your solution on the examples, or on your own cases, and show each
answer and all that it prints. dbg(x, y) prints any values, with no #include."""

import argparse

from judge.app.try_file import try_file
from judge.cli import options as shared
from judge.problem.manifest import TIERS
from judge.render.as_json import print_json
from judge.render.tryout import print_tryout, tryout_object

EXAMPLES = [
    "judge try queens.cpp",
    "judge try 206 --case '[1,2,3]'",
]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="C++, Markdown, - or a problem, for its attempt"
    )
    shared.add_problem_option(parser)
    shared.add_case_options(parser, TIERS[0])
    shared.add_compiler_option(parser)
    shared.add_json_option(parser)


def execute(options: argparse.Namespace) -> int:
    kit, choice = shared.open_kit(options), shared.case_choice(options)
    tryout = try_file(kit, options.file, choice, problem_name=options.problem)
    if options.json:
        print_json([tryout_object(tryout)])
    else:
        print_tryout(tryout)
    return int(tryout.has_failed)
