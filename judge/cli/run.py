"""Compile, run, time and diff every reference variant."""

import argparse

from judge.app.run_variants import run_variants
from judge.cli import options as shared
from judge.cli.report import report
from judge.cli.selection import add_selection, selected
from judge.render.progress import PROGRESS_LINE

EXAMPLES = ["judge run", "judge run 52 --tier standard", "judge run --list backtracking"]


def configure(parser: argparse.ArgumentParser) -> None:
    add_selection(parser)
    parser.add_argument("--keep-going", action="store_true", help="run on after a failing case")
    shared.add_case_options(parser, "hard")
    shared.add_compiler_option(parser)
    shared.add_json_option(parser)


def execute(options: argparse.Namespace) -> int:
    kit = shared.open_kit(options)
    named = list(map(kit.catalog.find, options.problems))
    problems = [each for each in selected(kit, options) if each.variants or each in named]
    ladders = run_variants(kit, problems, shared.case_choice(options), options.keep_going)
    if options.json:
        return report([result for ladder in ladders for result in ladder], as_json=True)
    status = 0
    for index, ladder in enumerate(ladders):
        with PROGRESS_LINE.hidden():
            if index:
                print()
            status = max(status, report(ladder, table_of="variant"))
    if not (options.problems or options.list or options.all):
        print("\nRun a whole list with `judge run --list backtracking`; `judge list` names them.")
    return status
