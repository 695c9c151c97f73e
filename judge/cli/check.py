"""Check a problem's own files: the manifest, the inputs, the answers, that the
generator reproduces its cases, and that each wrong solution is caught."""

import argparse

from rich.text import Text

from judge.app.audit import audit, regenerate
from judge.cli import options as shared
from judge.render.explain import wrapped
from judge.render.terminal import make_console, print_lines

EXAMPLES = ["judge check", "judge check 37 --regenerate"]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problems", metavar="P", nargs="*", help="default: all")
    parser.add_argument(
        "--regenerate", action="store_true", help="first rewrite the cases that hooks.py generates"
    )
    shared.add_compiler_option(parser)


def execute(options: argparse.Namespace) -> int:
    kit = shared.open_kit(options)
    problems = list(map(kit.catalog.find, options.problems)) or kit.catalog.problems
    runtime, console, status = kit.runtime, make_console(), 0
    for problem in problems:
        print_lines(console, [problem.heading], "bold")
        if options.regenerate and problem.hooks.bundled_cases:
            print_lines(console, [f"  wrote {regenerate(problem)} cases"])
        for check in audit(runtime, problem):
            mark = ("FAIL", "bold red") if check.complaints else ("ok  ", "green")
            console.print(Text.assemble("  ", mark, " ", check.subject))
            for complaint in check.complaints:
                print_lines(console, [f"       {line}" for line in wrapped(complaint)])
                status = 1
    return status
