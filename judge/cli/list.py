"""List the bundled problems and your own."""

import argparse
import json

from judge.app.browse import list_problems
from judge.cli import options as shared
from judge.cli.main import complain
from judge.problem.lists import find_list, problem_lists
from judge.problem.manifest import DIFFICULTIES
from judge.render.listing import listing_object, print_listing
from judge.render.terminal import make_console

EXAMPLES = ["judge list", "judge list --list backtracking", "judge list --topic trees"]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--list", metavar="NAME", help=f"one of {', '.join(problem_lists())}")
    parser.add_argument("--topic", metavar="T", help="a topic, or a part of its name")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, type=str.lower)
    shared.add_json_option(parser)


def execute(options: argparse.Namespace) -> int:
    kit = shared.open_kit(options)
    listing = list_problems(kit, options.list, options.topic, options.difficulty)
    if not options.json:
        print_listing(
            make_console(), listing.rows, find_list(options.list) if options.list else None
        )
    elif not listing.broken:
        print(json.dumps(listing_object(listing.rows)))
    return max((complain(error, 2) for error in listing.broken), default=0)
