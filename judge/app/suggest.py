"""What to practise now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.app.browse import MAIN_LIST, Listing, ProblemFilter, Row, list_problems
from judge.app.kit import Kit
from judge.app.mock import last_mock
from judge.app.mock_clock import running_plan
from judge.app.standing import Status
from judge.app.study import Reset, take_up
from judge.problem.catalog import Problem
from judge.problem.lists import find_list, lists_with


@dataclass(frozen=True)
class Agenda:
    due: list[Row]  # the longest overdue first
    unfinished: list[Row]  # the last that was tried first
    new: Row | None  # the first in teaching order
    upcoming: Row | None  # the review that falls due next

    @property
    def rows(self) -> list[Row]:
        """What can be done now, in the order to do it."""
        return [*self.due, *self.unfinished, *([self.new] if self.new else [])]


def agenda_of(listing: Listing) -> Agenda:
    rows = listing.in_teaching_order
    by_date = sorted(rows, key=lambda row: row.standing.due or 0)
    unfinished = [
        row
        for row in rows
        if row.status in (Status.STARTED, Status.TRIED)
        or (row.status is Status.SOLVED and row.standing.is_in_review)
    ]
    waiting = (row for row in by_date if row.status is Status.SOLVED and row not in unfinished)
    return Agenda(
        due=[row for row in by_date if row.status is Status.DUE],
        unfinished=sorted(unfinished, key=_last_tried, reverse=True),
        new=next((row for row in rows if row.status is Status.NEW), None),
        upcoming=next(waiting, None),
    )


@dataclass(frozen=True)
class NextProblem:
    problem: Problem
    reset: Reset | None = None  # if a review began


def move_on(
    kit: Kit, among: ProblemFilter | None, visited: Sequence[Problem] = ()
) -> NextProblem | None:
    """Take up the next problem that has not been visited, or a running mock's next open one.

    With no filter, a problem from outside the main list is followed by the rest of its own list.
    """
    if running_plan(kit) and (mock := last_mock(kit)) and mock.open_problems:
        order = {problem: place for place, problem in enumerate(visited)}
        return NextProblem(min(mock.open_problems, key=lambda each: order.get(each, -1)))
    listing = list_problems(kit, *(among or ()))
    rows = [row for row in listing.rows if row.problem not in visited]
    listing = replace(listing, rows=rows)
    if among is None and visited:
        lists = lists_with(visited[0])
        if lists and MAIN_LIST not in lists:
            listing = replace(listing, chosen=find_list(lists[-1]))
    row = next(iter(agenda_of(listing).rows), None)
    return NextProblem(row.problem, take_up(kit, row.problem)) if row else None


def _last_tried(row: Row) -> float:
    unsolved = row.standing.unsolved
    return unsolved.tried if unsolved and unsolved.tried else 0
