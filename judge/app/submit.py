"""Judging the user's files as practice: within a mock's rules, and into the record."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from judge.app.judge_files import Judgement, judge_files
from judge.app.kit import Kit
from judge.background import Task
from judge.cases.choice import CaseChoice
from judge.problem.manifest import TIERS
from judge.run.results import Result

if TYPE_CHECKING:
    from judge.workspace.record import Kept

MOCK_NOTE = "A mock is running, so the hidden cases wait until you submit."


class Submitted(NamedTuple):
    judgement: Judgement
    kept: "list[Kept | None]"  # for each result: None if the record did not take it
    mock_seconds_left: float | None = None  # set if a mock held the hidden cases back


def submit(
    kit: Kit,
    names: Sequence[str],
    choice: CaseChoice,
    *,
    problem_name: str | None = None,
    sanitize: bool = True,
    keep_going: bool = False,
    depends_on: Callable[[Path], None] = lambda _: None,
    meanwhile: Callable[[Judgement], object] = lambda _: None,
) -> Submitted:
    """`judge_files`, with each result kept if there is a workspace, which is never created here.

    `meanwhile` gets the judgement while the record waits for the disk, or for a lock.
    """
    seconds_left = None
    if os.path.lexists(kit.workspace.mock_path):
        from judge.app.mock_clock import seconds_left_for

        seconds_left = seconds_left_for(kit, names, problem_name)
    judgement = judge_files(
        kit,
        names,
        choice if seconds_left is None else replace(choice, tier=TIERS[0]),
        problem_name=problem_name,
        sanitize=sanitize,
        keep_going=keep_going,
        depends_on=depends_on,
    )
    if seconds_left is not None and not choice.is_given:
        results = [each.with_notes(MOCK_NOTE) for each in judgement.results]
        judgement = replace(judgement, results=results)
    kit.cancellation.check()
    keeping = Task(partial(_keep, kit, judgement.results, is_quick=not sanitize))
    try:
        meanwhile(judgement)
    finally:
        keeping.wait()
    return Submitted(judgement, keeping.result(), seconds_left)


def _keep(kit: Kit, results: Sequence[Result], is_quick: bool) -> "list[Kept | None]":
    try:
        if kit.workspace.exists:
            from judge.app.keeping import keep_results

            return keep_results(kit, results, is_quick=is_quick)
    except Exception as error:  # not even a Python without SQLite may cost the verdict
        kit.warn(f"nothing was kept: {error!r}")
    return [None] * len(results)
