"""Get the next hint, after those that you have already seen."""

import argparse

from judge.cli import options as shared
from judge.errors import InputError
from judge.render.explain import wrapped
from judge.render.terminal import make_console, print_lines

EXAMPLES = ["judge hint 37"]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", metavar="P", help="a number, or a part of a title")
    parser.add_argument("--reset", action="store_true", help="start again from the first")


def execute(options: argparse.Namespace) -> int:
    kit = shared.open_kit(options)
    problem = kit.catalog.find(options.problem)
    hints = problem.manifest.hints
    if not hints:
        raise InputError(f"{problem.heading} has no hints")
    if options.reset:
        kit.workspace.forget_hints(problem)
    seen, console = kit.workspace.take_hint(problem), make_console()
    for number, hint in enumerate(hints[:seen], 1):
        lines = wrapped(f"Hint {number} of {len(hints)}: {' '.join(hint.split())}", "  ")
        print_lines(console, lines, "" if number == seen else "dim")
    if seen == len(hints) and (problem.folder / "editorial.md").exists():
        print_lines(console, [f"The whole story: judge show {problem.short_name} --editorial"])
    return 0
