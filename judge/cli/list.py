"""List the bundled problems and your own."""

import argparse

from judge.cli.main import complain
from judge.errors import InputError
from judge.problem.catalog import all_problems
from judge.problem.workspace import attempt_path
from judge.render.terminal import make_console, make_table, print_lines
from judge.render.text import one_line

EXAMPLES = ["judge list"]


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no options."""


def execute(options: argparse.Namespace) -> int:
    table, status = make_table(["P", "problem", "method", "attempt"], ["variants"]), 0
    for problem in all_problems():
        try:
            cells = (problem.short_name, problem.manifest.title, problem.signature.method)
            started = "started" if attempt_path(problem).exists() else ""
            table.add_row(*map(one_line, cells), started, str(len(problem.variants)))
        except InputError as error:
            status = complain(str(error), 2)
    console = make_console()
    console.print(table)
    print_lines(
        console, ["", "Read one with `judge show P`, and begin with `judge start P`."], "dim"
    )
    return status
