"""How far the user has got with each problem."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from judge.app.kit import Kit
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.workspace.entries import Round


class Status(StrEnum):
    NEW = "new"
    STARTED = "started"  # it has an attempt's file, and nothing was judged
    TRIED = "tried"
    SOLVED = "solved"
    DUE = "due"  # solved, and due for review


@dataclass(frozen=True)
class Standing:
    status: Status
    has_file: bool
    solved: Round | None = None  # the latest round that was solved
    unsolved: Round | None = None  # the round after that one, or the first round
    due: float | None = None

    @property
    def is_in_review(self) -> bool:
        return bool(self.solved and self.unsolved and self.unsolved.from_blank)


def standings(kit: Kit, problems: Sequence[Problem]) -> dict[Problem, Standing]:
    """Each problem's standing. If the record is unreadable, warn and go by the files alone."""
    rounds: dict[str, list[Round]] = defaultdict(list)
    if os.path.lexists(kit.workspace.record_path):
        try:
            for each in kit.record.read(lambda record: record.rounds()):
                rounds[each.problem].append(each)
        except InputError as error:
            kit.warn(f"your progress is not shown: {error}")
    return {problem: _standing(kit, problem, rounds[problem.name]) for problem in problems}


def standing_of(kit: Kit, problem: Problem) -> Standing:
    return standings(kit, [problem])[problem]


def _standing(kit: Kit, problem: Problem, rounds: Sequence[Round]) -> Standing:
    solved = next((each for each in reversed(rounds) if each.solved is not None), None)
    unsolved = rounds[-1] if rounds and rounds[-1].solved is None else None
    has_file = os.path.exists(kit.workspace.attempt_path(problem))
    if solved:
        from judge.app.schedule import due_time

        due = due_time(rounds)
        status = Status.DUE if due <= kit.now() else Status.SOLVED
        return Standing(status, has_file, solved, unsolved, due)
    if unsolved and unsolved.tried is not None:
        return Standing(Status.TRIED, has_file, unsolved=unsolved)
    return Standing(Status.STARTED if has_file else Status.NEW, has_file, unsolved=unsolved)
