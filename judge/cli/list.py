"""Show your progress by topic, or list the problems: the bundled ones and your own."""

import argparse

from judge.app.browse import list_problems
from judge.cli import options as shared
from judge.cli.main import complain
from judge.render.as_json import print_document
from judge.render.listing import print_listing, print_overview, row_object
from judge.render.terminal import make_console

EXAMPLES = ["judge list", "judge list --list backtracking", "judge list --topic trees"]


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_problem_filters(parser)
    parser.add_argument("--all", action="store_true", help="every problem, one a line")
    shared.add_json_option(parser)


def execute(options: argparse.Namespace) -> int:
    kit, among = shared.open_kit(options), shared.problem_filter(options)
    listing = list_problems(kit, *among)
    if not options.json:
        show = print_listing if options.all or any(among) else print_overview
        show(make_console(), listing, kit.workspace)
    elif not listing.broken:
        problems = list(map(row_object, listing.rows))
        print_document(problems=problems, workspace=str(kit.workspace.root.resolve()))
    return max((complain(error, 2) for error in listing.broken), default=0)
