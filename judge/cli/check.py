"""Check a problem's own files: the manifest, the inputs, the answers, that the
generator reproduces its cases, and that each wrong solution is caught. A bundled
problem is also held to the standard for bundled problems."""

import argparse

from rich.text import Text

from judge.app.check import Check, check_problem
from judge.app.check.generated import regenerate
from judge.background import as_ready
from judge.cli import options as shared
from judge.cli.selection import add_selection, selected
from judge.problem.catalog import Problem
from judge.render.terminal import make_console, print_lines
from judge.render.text import wrapped

EXAMPLES = ["judge check", "judge check 78 --regenerate", "judge check --list backtracking"]


def configure(parser: argparse.ArgumentParser) -> None:
    add_selection(parser)
    parser.add_argument(
        "--regenerate", action="store_true", help="first rewrite the cases that hooks.py generates"
    )
    parser.add_argument(
        "--strict", action="store_true", help="hold your own problems to the bundled standard too"
    )
    shared.add_compiler_option(parser)


def execute(options: argparse.Namespace) -> int:
    kit, console, status = shared.open_kit(options), make_console(), 0
    problems = selected(kit, options)

    def examine(problem: Problem) -> tuple[int, list[Check]]:
        written = regenerate(kit.runtime, problem) if options.regenerate else 0
        return written, list(check_problem(kit, problem, options.strict))

    for problem, (written, checks) in zip(problems, as_ready(examine, problems), strict=True):
        print_lines(console, [problem.heading], "bold")
        print_lines(console, [f"  wrote {written} cases"] if written else [])
        for check in checks:
            mark = ("FAIL", "bold red") if check.complaints else ("ok  ", "green")
            console.print(Text.assemble("  ", mark, " ", check.subject))
            for complaint in check.complaints:
                print_lines(console, [f"       {line}" for line in wrapped(complaint)])
                status = 1
    return status
