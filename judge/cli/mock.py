"""Sit a timed interview on problems that are unseen or due. Only the examples run
until you submit. The clock goes on when the terminal is closed, and
`judge mock` shows it again."""

import argparse

from judge.app.debrief import debrief
from judge.app.kit import Kit
from judge.app.mock import MINUTES, begin_mock, last_mock, submit_to_mock
from judge.cli import options as shared
from judge.cli.job import JudgingJob, print_kept, print_verdicts, report_unjudged
from judge.cli.report import report
from judge.errors import InputError
from judge.render.as_json import print_document
from judge.render.mock import debrief_object, mock_object, print_debrief, print_mock
from judge.render.practice import clock_face
from judge.render.terminal import make_console

EXAMPLES = [
    "judge mock --watch",
    "judge mock --list blind-75 --difficulty medium --count 2 --minutes 45",
    "judge mock submit",
    "judge mock end",
]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "action",
        nargs="?",
        choices=("submit", "end"),
        help="run the hidden cases; or stop the clock and show the debrief",
    )
    parser.add_argument("solution", metavar="P", nargs="?", help="the problem or file to submit")
    shared.add_problem_filters(parser)
    usual = ", ".join(f"{minutes} if {name}" for name, minutes in MINUTES.items())
    parser.add_argument("--count", metavar="N", type=int, help="how many problems (default: 1)")
    parser.add_argument(
        "--minutes", metavar="M", type=shared.positive_number, help=f"default for each: {usual}"
    )
    parser.add_argument("--seed", metavar="N", type=int, help="to make the same pick again")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--watch", action="store_true", help="stay, with the clock on the screen")
    shared.add_json_option(form)
    shared.add_compiler_option(parser)


def execute(options: argparse.Namespace) -> int:
    kit = shared.open_kit(options)
    choices = (*shared.problem_filter(options), options.count, options.minutes, options.seed)
    has_choices = any(each is not None for each in choices)
    if options.action and (has_choices or options.watch):
        raise InputError(f"`judge mock {options.action}` takes none of the options that begin one")
    if options.action == "submit":
        return _submit(kit, options.solution, options.json)
    if options.solution:
        raise InputError("`judge mock end` ends the whole mock, and takes no problem")
    mock = last_mock(kit)
    if options.action == "end" or (mock and mock.awaits_debrief):
        _debrief(kit, options.json)
        if not options.action:
            kit.warn("that mock's time ran out; the next `judge mock` begins a new one")
        return 0
    if mock is None or not mock.seconds_left:
        mock = begin_mock(
            kit,
            *shared.problem_filter(options),
            count=1 if options.count is None else options.count,
            minutes=options.minutes,
            seed=options.seed,
        )
    elif has_choices:
        kit.warn("a mock is running already; `judge mock end` ends it")
    if options.watch:
        from judge.cli.watch import watch

        return watch(kit.settings, JudgingJob())
    if options.json:
        print_document(mock=mock_object(mock))
    else:
        print_mock(make_console(), mock, kit.workspace)
    return 0


def _submit(kit: Kit, name: str | None, as_json: bool) -> int:
    submitted = submit_to_mock(kit, name)
    judgement = submitted.judgement
    report_unjudged(judgement)
    mock = last_mock(kit)
    assert mock
    if as_json:
        state = mock_object(mock) if mock.seconds_left else debrief_object(debrief(kit))
        return report(judgement.results, as_json=True, mock=state)
    status = print_verdicts(judgement)
    print_kept(submitted)
    print(flush=True)
    if mock.seconds_left:
        print(f"{clock_face(mock.seconds_left)} left in the mock.")
    else:
        _debrief(kit, as_json)
    return status


def _debrief(kit: Kit, as_json: bool) -> None:
    done = debrief(kit)
    if as_json:
        print_document(mock=debrief_object(done))
    else:
        print_debrief(make_console(), done)
