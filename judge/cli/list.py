"""List the bundled problems and your own."""

import argparse

from judge.cli import options as shared
from judge.cli.main import complain
from judge.errors import InputError
from judge.render.terminal import make_console, make_table, print_lines
from judge.render.text import one_line

EXAMPLES = ["judge list"]


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no options."""


def execute(options: argparse.Namespace) -> int:
    table, status = make_table(["P", "problem", "method", "attempt"], ["variants"]), 0
    kit = shared.open_kit(options)
    for problem in kit.catalog.problems:
        try:
            cells = (problem.short_name, problem.manifest.title, problem.interface.method)
            started = "started" if kit.workspace.attempt_path(problem).exists() else ""
            table.add_row(*map(one_line, cells), started, str(len(problem.variants)))
        except InputError as error:
            status = complain(str(error), 2)
    console = make_console()
    console.print(table)
    print_lines(
        console, ["", "Read one with `judge show P`, and begin with `judge start P`."], "dim"
    )
    return status
