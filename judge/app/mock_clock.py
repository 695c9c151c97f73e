"""Whether a mock interview is running, which is all that `judge test` needs to know of one."""

import os
from collections.abc import Sequence

from judge.app.identify import find_solutions
from judge.app.kit import Kit
from judge.errors import InputError
from judge.workspace.mock import MockPlan, read_plan


def last_plan(kit: Kit) -> MockPlan | None:
    """That of the latest mock, running or not."""
    path = kit.workspace.mock_path
    return read_plan(path) if os.path.lexists(path) else None


def running_plan(kit: Kit) -> MockPlan | None:
    """A plan that cannot be read stops nothing: the kit is warned."""
    try:
        plan = last_plan(kit)
    except InputError as error:
        kit.warn(str(error))
        return None
    return plan if plan and plan.seconds_left(kit.now()) else None


def seconds_left_for(kit: Kit, names: Sequence[str], problem_name: str | None) -> float | None:
    """None unless one of these solutions is to a problem of a running mock."""
    plan = running_plan(kit)
    submissions = find_solutions(kit, names, problem_name).submissions if plan else []
    if plan and any(each.problem.name in plan.problems for each in submissions):
        return plan.seconds_left(kit.now())
    return None
