"""Say what to practise now, and why: the reviews that are due, what you left
unfinished, and the next new problem in teaching order."""

import argparse

from judge.app.browse import list_problems
from judge.app.mock_clock import running_plan
from judge.app.suggest import agenda_of
from judge.cli import options as shared
from judge.render.agenda import print_agenda, reason
from judge.render.as_json import print_document
from judge.render.listing import row_object
from judge.render.terminal import make_console

EXAMPLES = ["judge next", "judge next --list blind-75 --watch"]


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_problem_filters(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument(
        "--watch", action="store_true", help="take up the first, and judge it on every save"
    )
    shared.add_json_option(form)


def execute(options: argparse.Namespace) -> int:
    kit, among = shared.open_kit(options), shared.problem_filter(options)
    if options.watch:
        from judge.cli.job import JudgingJob
        from judge.cli.watch import watch

        return watch(kit.settings, JudgingJob(), among)
    listing = list_problems(kit, *among)
    agenda, now = agenda_of(listing), kit.now()
    if options.json:
        problems = [{**row_object(row), "reason": reason(row, now)} for row in agenda.rows]
        print_document(problems=problems)
    else:
        print_agenda(make_console(), agenda, among, now)
    for error in listing.broken:
        kit.warn(error)
    if running_plan(kit):
        kit.warn("a mock is running; `judge mock` shows it")
    return 0
