"""The arguments by which `run` and `check` are given several problems."""

import argparse

from judge.app.browse import select_problems
from judge.app.kit import Kit
from judge.problem.catalog import Problem


def add_selection(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "problems", metavar="P", nargs="*", help="default: the featured problems and your own"
    )
    parser.add_argument("--list", metavar="NAME", help="the problems of a list; see `judge list`")
    parser.add_argument("--all", action="store_true", help="every problem")


def selected(kit: Kit, options: argparse.Namespace) -> list[Problem]:
    return select_problems(kit, options.problems, options.list, options.all)
