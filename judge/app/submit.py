"""Judging the user's files as practice: within a mock's rules, and into the record."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.app.judge_files import Judgement, judge_files
from judge.app.kit import Kit
from judge.background import Task
from judge.cases.choice import CaseChoice
from judge.problem.manifest import TIERS

if TYPE_CHECKING:
    from judge.workspace.rounds import Kept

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
    meanwhile: Callable[[Judgement], object] = lambda _: None,
    **options: Any,
) -> Submitted:
    """Call `judge_files` with these `options`, and keep each result if there is a workspace.

    `meanwhile` gets the judgement while the record waits for the disk, or for a lock.
    """
    seconds_left = None
    if os.path.lexists(kit.workspace.mock_path):
        from judge.app.mock_clock import seconds_left_for

        seconds_left = seconds_left_for(kit, names, problem_name)
    if seconds_left is not None:
        choice = replace(choice, tier=TIERS[0])
    judgement = judge_files(kit, names, choice, problem_name=problem_name, **options)
    if seconds_left is not None and not choice.is_given:
        results = [each.with_notes(MOCK_NOTE) for each in judgement.results]
        judgement = replace(judgement, results=results)
    kit.cancellation.check()
    # The record's warnings wait, or they would land in the middle of what `meanwhile` prints.
    warnings: list[str] = []
    keeping = Task(partial(_keep, Kit(kit.settings, warn=warnings.append), judgement))
    try:
        meanwhile(judgement)
    finally:
        keeping.wait()
        for warning in warnings:
            kit.warn(warning)
    return Submitted(judgement, keeping.result(), seconds_left)


def _keep(kit: Kit, judgement: Judgement) -> "list[Kept | None]":
    try:
        if kit.workspace.exists:
            from judge.app.keeping import keep_results

            return keep_results(kit, judgement.results, is_quick=judgement.is_quick)
    except Exception as error:  # not even a Python without SQLite may cost the verdict
        kit.warn(f"nothing was kept: {error!r}")
    return [None] * len(judgement.results)
