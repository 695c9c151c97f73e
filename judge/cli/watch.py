"""Judging again on every save: on a screen with keys, or as a plain stream of verdicts."""

import sys
import time
from dataclasses import replace
from typing import NoReturn

from judge.app.browse import ProblemFilter
from judge.app.kit import Kit, Settings
from judge.app.saves import Saves
from judge.app.start_attempt import ready_compilers
from judge.app.suggest import move_on
from judge.build.standby import Standby
from judge.cli.job import JudgingJob, run_and_print
from judge.cli.keyboard import has_keyboard
from judge.cli.main import complain
from judge.cli.options import warn
from judge.errors import InputError
from judge.render.practice import reset_sentences
from judge.render.progress import PROGRESS_LINE

RULE_WIDTH = 60


def watch(settings: Settings, job: JudgingJob, among: ProblemFilter | None = None) -> int:
    """Run the job on every save. One without names begins with the next problem to practise.

    The screen returns when the user quits; the plain stream ends only by a signal or an error.
    """
    with Standby() as standby:
        settings = replace(settings, standby=standby)
        if job.as_json or not has_keyboard():
            _stream(settings, job, among)
        from judge.cli.watch_screen import WatchScreen

        return WatchScreen(settings, job, among).run()


def _stream(settings: Settings, job: JudgingJob, among: ProblemFilter | None) -> NoReturn:
    if not job.names:
        kit = Kit(settings, warn=warn)
        upcoming = move_on(kit, among)
        if upcoming is None:
            raise InputError("nothing is new or due here; see `judge next`")
        for sentence in reset_sentences(upcoming.reset) if upcoming.reset else ():
            print(sentence)
        job = job._replace(names=[kit.workspace.argument_for(upcoming.problem)])
    saves = Saves(job.names)
    while True:
        try:
            run_and_print(Kit(settings, PROGRESS_LINE, warn), job, saves.add)
        except InputError as error:
            complain(str(error), 2)
        if not job.as_json:
            print("\nWatching for a save. Ctrl-C stops.")
        sys.stdout.flush()
        ready_compilers(Kit(settings), job.sanitize)
        saves.wait_for_save()
        if not job.as_json:
            rule = time.strftime(" %X ").center(RULE_WIDTH, "=")
            print(f"\n{rule}\n", flush=True)
