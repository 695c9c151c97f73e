"""The practice record: every attempt, and the rounds that the attempts add up to."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import takewhile
from typing import Any, NamedTuple

from judge.workspace.database import Damaged, Database, Product
from judge.workspace.entries import LATEST_TIME, SOLVING, Attempt, KeptCase, Round

_ATTEMPTS = f"SELECT {', '.join(Attempt._fields)} FROM attempts"
_ROUNDS = f"SELECT {', '.join(Round._fields)} FROM rounds"
# SQLite gives a truth value back as a number.
_ATTEMPT_TYPES, _ROUND_TYPES = (
    [int if kind is bool else kind for kind in entry.__annotations__.values()]
    for entry in (Attempt, Round)
)
_LARGEST_ID = 2**63 - 1


class Kept(NamedTuple):
    attempt: Attempt  # an earlier one, if this told nothing new
    is_new: bool
    solved: Round | None = None  # the round that it completed


class Record:
    """The record within one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._execute = connection.execute

    def attempts(self, problem: str | None = None) -> list[Attempt]:
        """Oldest first."""
        where, values = ("WHERE problem = ?", [problem]) if problem else ("", [])
        return list(map(_attempt, self._execute(f"{_ATTEMPTS} {where} ORDER BY id", values)))

    def attempt(self, number: int) -> Attempt | None:
        return self._latest("id = ?", number) if 0 < number <= _LARGEST_ID else None

    def before(self, attempt: Attempt) -> Attempt | None:
        """The problem's last attempt before this one that has another text."""
        condition = "problem = ? AND id < ? AND source != ?"
        return self._latest(condition, attempt.problem, attempt.id, self.source(attempt))

    def last_failure(self, problem: str) -> Attempt | None:
        return self._latest("problem = ? AND failing_case != ''", problem)

    def source(self, attempt: Attempt) -> bytes:
        return self._long_value("source", attempt)

    def failing_cases(self, attempt: Attempt) -> list[KeptCase]:
        """The case that failed, after those that had to run before it."""
        try:
            return list(map(KeptCase._make, json.loads(self._long_value("inputs", attempt))))
        except (ValueError, TypeError):
            raise Damaged from None

    def rounds(self) -> list[Round]:
        """Oldest first."""
        return list(map(_round, self._execute(f"{_ROUNDS} ORDER BY id")))

    def last_round(self, problem: str) -> Round | None:
        query = f"{_ROUNDS} WHERE problem = ? ORDER BY id DESC LIMIT 1"
        row = self._execute(query, [problem]).fetchone()
        return _round(row) if row else None

    def keep_judged(
        self,
        attempt: Attempt,
        source: bytes,
        cases: Sequence[KeptCase],
        *,
        is_starter: bool = False,
        is_quick: bool = False,
    ) -> Kept:
        """Add the attempt, and count it in its round, unless it repeats the file's last one."""
        current = self._current_round(attempt.problem)
        earlier = self._judged_unchanged(attempt, source)
        # Leaving out the sanitizers does not undo what they found.
        hides_fault = is_quick and attempt.solves and any(map(_proves_wrong, earlier))
        if hides_fault or (earlier and not self._tells_more(attempt, cases, earlier[0])):
            return Kept(earlier[0], is_new=False)
        current = current or self._refuted_round(attempt, earlier)
        if current is None:
            return Kept(self._add(attempt, source, cases), is_new=True)

        is_failed_try = _is_failed_try(attempt) and not is_starter
        is_counted = any(map(_is_failed_try, earlier))
        current = current._replace(
            tried=attempt.time,
            failed=current.failed + (is_failed_try and not is_counted),
            hints=max(current.hints, attempt.hints),
            solved=attempt.time if attempt.solves else None,
        )
        self._update(current)
        attempt = self._add(attempt._replace(round=current.id, hints=current.hints), source, cases)
        return Kept(attempt, True, current if attempt.solves else None)

    def keep_unjudged(self, attempt: Attempt, source: bytes) -> Kept:
        """Add a text without a verdict, unless the problem's history has it already."""
        same = self._latest("problem = ? AND source = ?", attempt.problem, source)
        return Kept(same or self._add(attempt, source, ()), is_new=same is None)

    def begin_from_blank(self, problem: str) -> bool:
        """Return whether that begins a review. An unsolved round goes on, with its counts."""
        last = self.last_round(problem)
        if last is None or self._is_under_way(last):
            return False
        if last.solved is None:
            self._update(last._replace(from_blank=True))
        else:
            self._add_round(problem, from_blank=True)
        return True

    def note_hints(self, problem: str, hints: int) -> None:
        if current := self._current_round(problem):
            self._update(current._replace(hints=max(current.hints, hints)))

    def note_look(self, problem: str, is_due: bool) -> None:
        """After solving, a look is free until the review is due."""
        last = self.last_round(problem)
        if last is None or (last.solved is not None and is_due):
            last = self._add_round(problem, from_blank=last is None)
        if last.solved is None:
            self._update(last._replace(looked=True))

    def _current_round(self, problem: str) -> Round | None:
        """The first round begins by itself. A review must have been begun from blank."""
        last = self.last_round(problem) or self._add_round(problem, from_blank=True)
        return last if self._is_under_way(last) else None

    @staticmethod
    def _is_under_way(last: Round) -> bool:
        return last.solved is None and bool(last.from_blank)

    def _judged_unchanged(self, attempt: Attempt, source: bytes) -> list[Attempt]:
        """The file's attempts since its text last changed, the latest first."""
        query = (
            f"{_ATTEMPTS} WHERE problem = ? AND file = ? AND verdict IS NOT NULL ORDER BY id DESC"
        )
        with closing(self._execute(query, [attempt.problem, attempt.file])) as rows:
            return list(
                takewhile(
                    lambda each: self.source(each) == source and not self._was_put_away(each),
                    map(_attempt, rows),
                )
            )

    def _was_put_away(self, previous: Attempt) -> bool:
        """Whether a review has blanked its file since, so that the same text is written anew."""
        last = self.last_round(previous.problem)
        is_later_round = last is not None and self._is_under_way(last) and last.id != previous.round
        return is_later_round and previous.file in ("-", f"attempts/{previous.problem}.cpp")

    def _tells_more(self, attempt: Attempt, cases: Sequence[KeptCase], previous: Attempt) -> bool:
        """Whether judging the same text again has shown something that is worth a line."""
        if attempt.mock is not None and attempt.mock != previous.mock:
            return True
        if not attempt.failed:
            return attempt.solves and not previous.solves
        if attempt.verdict != previous.verdict:
            return True
        known = {(each.input or each.name) for each in self.failing_cases(previous)}
        return any((each.input or each.name) not in known for each in cases)

    def _refuted_round(self, attempt: Attempt, earlier: Sequence[Attempt]) -> Round | None:
        """The last round, if the text that solved it has now proved wrong, as after `--quick`."""
        last = self.last_round(attempt.problem)
        has_solved = last and any(each.solves and each.round == last.id for each in earlier)
        return last if has_solved and _proves_wrong(attempt) else None

    def _long_value(self, column: str, attempt: Attempt) -> bytes:
        query = f"SELECT CAST({column} AS BLOB) FROM attempts WHERE id = ?"
        row = self._execute(query, [attempt.id]).fetchone()
        if not row or not isinstance(row[0], bytes):
            raise Damaged
        return row[0]

    def _latest(self, condition: str, *values: object) -> Attempt | None:
        query = f"{_ATTEMPTS} WHERE {condition} ORDER BY id DESC LIMIT 1"
        row = self._execute(query, values).fetchone()
        return _attempt(row) if row else None

    def _add(self, attempt: Attempt, source: bytes, cases: Sequence[KeptCase]) -> Attempt:
        values = {**attempt._asdict(), "id": None, "inputs": json.dumps(cases), "source": source}
        marks = ", ".join(f":{name}" for name in values)
        added = self._execute(
            f"INSERT INTO attempts ({', '.join(values)}) VALUES ({marks})", values
        )
        return attempt._replace(id=added.lastrowid or 0)

    def _add_round(self, problem: str, from_blank: bool) -> Round:
        query = "INSERT INTO rounds (problem, from_blank) VALUES (?, ?)"
        number = self._execute(query, [problem, from_blank]).lastrowid or 0
        return Round(number, problem, from_blank, None, 0, 0, False, None)

    def _update(self, changed: Round) -> None:
        columns = ", ".join(f"{name} = :{name}" for name in Round._fields[2:])
        self._execute(f"UPDATE rounds SET {columns} WHERE id = :id", changed._asdict())


def _is_failed_try(attempt: Attempt) -> bool:
    """A compile error is a slip of the hand, and a case of one's own an experiment."""
    return attempt.failed and attempt.verdict != "CE" and attempt.checked != "custom"


def _proves_wrong(attempt: Attempt) -> bool:
    """Running out of time does not: the machine may have been busy, or the tier hard."""
    return attempt.verdict in ("WA", "RE") and attempt.checked in SOLVING


def _attempt(row: Sequence[Any]) -> Attempt:
    """SQLite checks the structure of its pages, and not the values in them."""
    attempt = Attempt._make(row)
    if not (_is_time(attempt.time) and all(map(isinstance, row, _ATTEMPT_TYPES))):
        raise Damaged
    return attempt


def _round(row: Sequence[Any]) -> Round:
    found = Round._make(row)
    are_times = _is_time(found.tried or 0.0) and _is_time(found.solved or 0.0)
    if not (are_times and all(map(isinstance, row, _ROUND_TYPES))):
        raise Damaged
    return found


def _is_time(value: object) -> bool:
    return isinstance(value, float) and 0 <= value <= LATEST_TIME


class RecordFile(Database):
    """Each call is one transaction, and raises RecordUnavailable if it cannot be made."""

    def read(self, work: Callable[[Record], Product]) -> Product:
        return self.transact(lambda connection: work(Record(connection)), writes=False)

    def write(self, work: Callable[[Record], Product]) -> Product:
        return self.transact(lambda connection: work(Record(connection)), writes=True)
