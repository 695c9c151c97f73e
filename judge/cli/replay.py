"""Show a solution as it really runs: its tree of calls, a page that steps through
its lines both ways, and its moves on a board. Two solutions play side by side."""

import argparse
from importlib import import_module
from pathlib import Path

from judge.app.one_file import one_solution
from judge.app.replay_search import replay_search
from judge.cli import options as shared
from judge.cli.outputs import Output
from judge.cli.report import report
from judge.render import html
from judge.render.as_json import print_json
from judge.render.replay_json import recording_object
from judge.render.text import one_line
from judge.replay.recording import Recording
from judge.run.results import Verdict

EXAMPLES = [
    "judge replay subsets.cpp",
    "judge replay 322 memo --case '[1,2,5] 6' --html replay.html",
    "judge replay 37 naive fewest_candidates --html replay.html",
    "judge replay 51 queens.cpp --case 8 --probe 'row, col' --html replay.html",
]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("subject", metavar="P", help="a problem, or alone a file or an attempt")
    parser.add_argument("solutions", metavar="SOLUTION", nargs="*", help="a variant or a file")
    shared.add_problem_option(parser)
    parser.add_argument(
        "--html", metavar="OUT", type=Path, help="write a page that steps through it"
    )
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
    shared.add_json_option(parser)
    shared.add_compiler_option(parser)


def execute(options: argparse.Namespace) -> int:
    kit = shared.open_kit(options)
    if options.solutions and options.problem:
        problem, names = kit.catalog.find(options.problem), [options.subject, *options.solutions]
    elif options.solutions:
        problem, names = kit.catalog.find(options.subject), options.solutions
    else:
        solution = one_solution(kit, options.subject, options.problem)
        problem, names = solution.problem, [solution.name]
    output = Output("--html", options.html, html.OPENING) if options.html else None
    if output:
        output.check()
    choice = shared.case_choice(options)

    def load_renderers() -> None:
        import_module("judge.render.replay_terminal")
        if output:
            import_module("judge.render.html.replay")

    replay = replay_search(
        kit, problem, names, choice, options.probe, options.seconds, meanwhile=load_renderers
    )
    if broken := [each for each in replay.results if each.verdict is Verdict.CE]:
        return report(broken[:1], as_json=options.json)
    if output:
        from judge.render.html.replay import replay_page

        output.write(replay_page(replay.recordings))
    if options.json:
        print_json(map(recording_object, replay.recordings))
    else:
        _show(replay.recordings, output)
    return 0 if all(each.accepted for each in replay.results) else 1


def _show(recordings: list[Recording], output: Output | None) -> None:
    from judge.render.replay_terminal import print_recording
    from judge.render.terminal import make_console, print_lines

    console, first = make_console(), recordings[0]
    print_lines(
        console, [one_line(f"{first.result.problem.heading}, on {first.case.label}")], "bold"
    )
    for recording in recordings:
        print_recording(console, recording)
    advice = "To step through it, add --html replay.html."
    print_lines(console, ["", one_line(f"Open {output.path} to play it." if output else advice)])
