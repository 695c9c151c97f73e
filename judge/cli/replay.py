"""Show the search of a solution as it really runs: its placements and undos on
the board, or else its recursion. Two solutions play side by side."""

import argparse
from pathlib import Path

from judge.background import in_parallel
from judge.build.runtime import Runtime
from judge.cli import options as shared
from judge.cli.choosing import named_solutions
from judge.cli.outputs import Output
from judge.cli.report import report
from judge.errors import InputError
from judge.measure.planting import check_probe
from judge.measure.recording import Recording, record
from judge.problem.cases import Case, find_stored_case, stored_cases
from judge.problem.catalog import Problem, find_problem
from judge.problem.manifest import TIERS
from judge.render import html
from judge.render.progress import Progress
from judge.render.text import one_line
from judge.run.judging import Trial
from judge.run.oracle import with_answers
from judge.run.results import Submission, Verdict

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
    problem = find_problem(options.problem)
    output = Output("--html", options.html, html.OPENING) if options.html else None
    if output:
        output.check()
    named = named_solutions(problem, options.solutions)
    if len(named) > 2:
        raise InputError(f"a replay shows one solution or two, not {len(named)}")
    probes = [_probe(each, options.probe) for each in named]

    runtime = shared.open_runtime(options)
    case = _case(options, runtime, problem)
    with Progress("Recording"):
        trials = [Trial(runtime, each) for each in named]
        results = in_parallel(lambda trial: trial.judge([case]), trials)
        broken = [each for each in results if each.verdict is Verdict.CE]
        jobs = [] if broken else list(zip(trials, results, probes, strict=True))
        recordings = in_parallel(lambda job: record(*job, case, options.seconds), jobs)
    if broken:
        return report(broken[:1], as_json=False, table_of=None)
    _show(recordings, output)
    return 0 if all(each.accepted for each in results) else 1


def _probe(submission: Submission, given: str) -> str:
    """A variant's own comes first, so that a file can be set beside it."""
    variant = submission.variant
    if probe := (variant and variant.probe) or given:
        check_probe(probe)
    return probe


def _case(options: argparse.Namespace, runtime: Runtime, problem: Problem) -> Case:
    if options.case or options.cases:
        cases = shared.chosen_cases(options, runtime, problem)
        if len(cases) > 1:
            raise InputError(f"a replay shows one case, not {len(cases)}")
        return cases[0]
    if label := problem.manifest.replay.case:
        case = find_stored_case(problem, label)
        if case is None:
            raise InputError(f"{problem.name}: replay.case is {label!r}, which names no case")
    elif examples := stored_cases(problem, TIERS[0]):
        case = examples[-1]
    else:
        raise InputError(f"{problem.testcases} holds no example; give an input with --case")
    return with_answers(runtime, problem, [case])[0]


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
