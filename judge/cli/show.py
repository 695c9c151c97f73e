"""Read a problem's statement, its editorial, a reference solution or a topic's guide."""

import argparse

from judge.app.browse import find_guide
from judge.app.study import note_look
from judge.cli import options as shared
from judge.errors import InputError
from judge.render.reading import print_code, print_page
from judge.render.terminal import make_console

EXAMPLES = [
    "judge show 51",
    "judge show sudoku-solver --editorial",
    "judge show 52 bitmask",
    "judge show backtracking --guide",
]


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_problem_argument(parser)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("variant", metavar="VARIANT", nargs="?", help="print this one's source")
    choice.add_argument("--editorial", action="store_true", help="how to solve it, rung by rung")
    choice.add_argument("--guide", action="store_true", help="the guide to a topic, or to P's")


def execute(options: argparse.Namespace) -> int:
    kit, console = shared.open_kit(options), make_console()
    if options.guide:
        print_page(console, find_guide(kit, options.problem))
        return 0
    problem = kit.catalog.find(options.problem)
    if options.variant:
        from judge.source.includes import standalone_text

        variant = problem.find_variant(options.variant)
        print_code(console, standalone_text(problem.solution_path(variant.name)))
    else:
        path = problem.folder / ("editorial.md" if options.editorial else "statement.md")
        if options.editorial and not path.exists():
            raise InputError(f"{problem.heading} has no editorial; it would be {path}")
        print_page(console, path)
    if options.variant or options.editorial:
        note_look(kit, problem)
    return 0
