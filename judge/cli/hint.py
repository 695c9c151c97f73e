"""Get the next hint, after those that you have already seen."""

import argparse

from judge.app.study import take_hint
from judge.cli import options as shared
from judge.render.reading import print_hints
from judge.render.terminal import make_console

EXAMPLES = ["judge hint 37"]


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_problem_argument(parser)
    parser.add_argument("--reset", action="store_true", help="start again from the first")


def execute(options: argparse.Namespace) -> int:
    kit = shared.open_kit(options)
    problem = kit.catalog.find(options.problem)
    print_hints(make_console(), problem, take_hint(kit, problem, from_first=options.reset))
    return 0
