"""Check a problem's own files: the manifest, the inputs, the answers, that the
generator reproduces its cases, and that each wrong solution is caught."""

import argparse

from rich.text import Text

from judge.cli import options as shared
from judge.problem.catalog import all_problems, find_problem
from judge.render.explain import wrapped
from judge.render.terminal import make_console, print_lines
from judge.run.audit import audit, regenerate

EXAMPLES = ["judge check", "judge check 37 --regenerate"]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problems", metavar="P", nargs="*", help="default: all")
    parser.add_argument(
        "--regenerate", action="store_true", help="first rewrite the cases that hooks.py generates"
    )
    shared.add_compiler_option(parser)


def execute(options: argparse.Namespace) -> int:
    problems = list(map(find_problem, options.problems)) or all_problems()
    runtime, console, status = shared.open_runtime(options), make_console(), 0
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
