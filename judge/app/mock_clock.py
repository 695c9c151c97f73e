"""Whether a mock interview is running, which is all that other commands need to know of one."""

import os
from collections.abc import Sequence

from judge.app.identify import find_solutions
from judge.app.kit import Kit
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.textfile import replace_file
from judge.workspace.mock import MockPlan, read_plan


def last_plan(kit: Kit) -> MockPlan | None:
    """The plan of the latest mock, whether or not it is running."""
    path = kit.workspace.mock_path
    return read_plan(path) if os.path.lexists(path) else None


def running_plan(kit: Kit) -> MockPlan | None:
    """The plan of the mock that is running. If it cannot be read, the kit is only warned."""
    try:
        plan = last_plan(kit)
    except InputError as error:
        kit.warn(str(error))
        return None
    return plan if plan and plan.seconds_left(kit.now()) else None


def seconds_left_for(kit: Kit, names: Sequence[str], problem_name: str | None) -> float | None:
    """The time on a running mock's clock, if one of these solutions is to a problem of it."""
    plan = running_plan(kit)
    if plan is None:
        return None
    submissions = find_solutions(kit, names, problem_name).submissions
    if any(each.problem.name in plan.problems for each in submissions):
        return plan.seconds_left(kit.now())
    return None


def note_hint(kit: Kit, problem: Problem) -> None:
    """Count a hint for the debrief, if a mock of that problem is running."""
    if (plan := running_plan(kit)) and problem.name in plan.problems:
        plan = plan._replace(hinted=(*plan.hinted, problem.name))
        replace_file(kit.workspace.mock_path, plan.as_text())


def is_in_mock(kit: Kit, problem: Problem) -> bool:
    plan = running_plan(kit)
    return plan is not None and problem.name in plan.problems
