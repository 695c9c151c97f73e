"""Show the search of a solution as it really runs: its placements and undos on
the board, or else its recursion. Two solutions play side by side."""

import argparse
from pathlib import Path

from judge.app.replay_search import replay_search
from judge.cli import options as shared
from judge.cli.outputs import Output
from judge.cli.report import report
from judge.render import html
from judge.render.text import one_line
from judge.replay.trace import Recording
from judge.run.results import Verdict

EXAMPLES = [
    "judge replay 37 sudoku.cpp --html replay.html",
    "judge replay 37 naive fewest_candidates --html replay.html",
    "judge replay 51 queens.cpp --case 8 --probe 'row, col' --html replay.html",
]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", metavar="P")
    parser.add_argument("solutions", metavar="SOLUTION", nargs="+", help="a variant or a file")
    parser.add_argument("--html", metavar="OUT", type=Path, help="write a page that plays it")
    parser.add_argument(
        "--case",
        metavar="TEXT",
        action="append",
        default=[],
        help="an input, or a case's name such as standard/n5",
    )
    parser.add_argument(
        "--cases", metavar="FILE", action="append", default=[], help="a file of one case, or -"
    )
    parser.add_argument(
        "--probe",
        metavar="'ROW, COLUMN'",
        default="",
        help="C++ for the cell that a recursive call has just filled",
    )
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=shared.positive_number,
        default=10,
        help="stop recording after this long (default: 10)",
    )
    shared.add_compiler_option(parser)


def execute(options: argparse.Namespace) -> int:
    kit = shared.open_kit(options)
    problem = kit.catalog.find(options.problem)
    output = Output("--html", options.html, html.OPENING) if options.html else None
    if output:
        output.check()
    choice = shared.case_choice(options)
    replay = replay_search(kit, problem, options.solutions, choice, options.probe, options.seconds)
    if broken := [each for each in replay.results if each.verdict is Verdict.CE]:
        return report(broken[:1], as_json=False, table_of=None)
    _show(replay.recordings, output)
    return 0 if all(each.accepted for each in replay.results) else 1


def _show(recordings: list[Recording], output: Output | None) -> None:
    from judge.render.search import print_recording
    from judge.render.terminal import make_console, print_lines

    console, first = make_console(), recordings[0]
    print_lines(
        console, [one_line(f"{first.result.problem.heading}, on {first.case.label}")], "bold"
    )
    for recording in recordings:
        print_recording(console, recording)
    if output:
        from judge.render.html.replay import replay_page

        output.write(replay_page(recordings))
    advice = f"Open {output.path} to play it." if output else "To play it, add --html replay.html."
    print_lines(console, ["", one_line(advice)])
