"""Rank solutions by time, with intervals, and by figures that do not vary,
and name the growth of their time and memory.
With none named, rank every reference variant; with only files, place them
among the variants."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

from judge.app.compare_solutions import compare_solutions, contenders
from judge.cli import options as shared
from judge.cli.outputs import Output
from judge.errors import InputError
from judge.ranking.samples import Comparison, Entrant
from judge.render import exports, html
from judge.render.as_json import print_json
from judge.render.text import one_line

EXAMPLES = [
    "judge compare 52",
    "judge compare 37 sudoku.cpp --html report.html",
    "judge compare 51 naive bitmask --diff",
]
_OPENINGS = {
    "html": html.OPENING,
    "csv": exports.CSV_OPENING,
    "markdown": exports.MARKDOWN_OPENING,
}


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_problem_argument(parser)
    parser.add_argument("solutions", metavar="SOLUTION", nargs="*", help="a variant or a file")
    parser.add_argument("--diff", action="store_true", help="show two sources side by side")
    parser.add_argument(
        "--no-references", action="store_true", help="rank the files without the variants"
    )
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=shared.positive_number,
        default=6,
        help="time for the rounds; more narrows the intervals (default: 6)",
    )
    parser.add_argument(
        "--patience",
        metavar="S",
        type=shared.positive_number,
        default=0.5,
        help="time for one hard case (default: 0.5)",
    )
    parser.add_argument("--html", metavar="OUT", type=Path, help="write a self-contained page")
    parser.add_argument("--csv", metavar="OUT", type=Path, help="write the ranking as CSV")
    parser.add_argument("--markdown", metavar="OUT", type=Path, help="write Markdown tables")
    shared.add_case_options(parser, "hard")
    shared.add_compiler_option(parser)
    shared.add_json_option(parser)


def execute(options: argparse.Namespace) -> int:
    kit = shared.open_kit(options)
    problem = kit.catalog.find(options.problem)
    outputs = _outputs(options)
    solutions = contenders(kit, problem, options.solutions)
    named = solutions.submissions
    if options.diff and len(named) != 2:
        raise InputError(f"--diff shows two solutions, not {len(named)}; name exactly two")
    comparison = compare_solutions(
        kit,
        solutions,
        shared.case_choice(options),
        with_ladder=not (options.diff or options.no_references),
        patience=options.patience,
        seconds=options.seconds,
    )
    _report(comparison, comparison.entrants if options.diff else (), outputs, options.json)
    asked_about = (each.result for each in comparison.entrants if each.result.submission in named)
    return 0 if all(result.accepted for result in asked_about) else 1


def _outputs(options: argparse.Namespace) -> dict[str, Output]:
    outputs = {
        form: Output(f"--{form}", path, opening)
        for form, opening in _OPENINGS.items()
        if (path := getattr(options, form))
    }
    if len({os.path.realpath(each.path) for each in outputs.values()}) < len(outputs):
        raise InputError("--html, --csv and --markdown each need a file of their own")
    for output in outputs.values():
        output.check()
    return outputs


def _report(
    comparison: Comparison, diff: Sequence[Entrant], outputs: dict[str, Output], as_json: bool
) -> None:
    if as_json:
        print_json(exports.json_results(comparison), **exports.json_summary(comparison))
    else:
        from judge.render.ranking_terminal import print_comparison, print_diff
        from judge.render.terminal import make_console

        console = make_console()
        print_comparison(console, comparison)
        if diff:
            print_diff(console, *diff)
    if "csv" in outputs:
        outputs["csv"].write(exports.as_csv(comparison))
    if "markdown" in outputs:
        outputs["markdown"].write(exports.as_markdown(comparison))
    if "html" in outputs:
        from judge.render.html.report import report_page

        outputs["html"].write(report_page(comparison, diff))
    if outputs and not as_json:
        print(one_line(f"Wrote {', '.join(str(each.path) for each in outputs.values())}."))
