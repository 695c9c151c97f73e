"""What to practise now."""

from dataclasses import dataclass

from judge.app.browse import Listing, Row
from judge.app.standing import Status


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


def _last_tried(row: Row) -> float:
    return (row.standing.unsolved and row.standing.unsolved.tried) or 0
