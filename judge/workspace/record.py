"""The practice record's tables: every attempt, and the rounds that the attempts add up to."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import takewhile
from typing import Any

from judge.workspace.database import Damaged, Database, Product
from judge.workspace.entries import LATEST_TIME, Attempt, KeptCase, Round

_ATTEMPTS = f"SELECT {', '.join(Attempt._fields)} FROM attempts"
_ROUNDS = f"SELECT {', '.join(Round._fields)} FROM rounds"
_LARGEST_ID = 2**63 - 1


def _column_types(entry: type) -> list[Any]:
    """The type of each of an entry's fields, as SQLite gives it back: a truth value is a number."""
    return [int if kind is bool else kind for kind in entry.__annotations__.values()]


_ATTEMPT_TYPES = _column_types(Attempt)
_ROUND_TYPES = _column_types(Round)


class Record:
    """The record within one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._execute = connection.execute

    def attempts(self, problem: str | None = None) -> list[Attempt]:
        """The attempts at that problem, or at any, oldest first."""
        where, values = ("WHERE problem = ?", [problem]) if problem else ("", [])
        return list(map(_attempt, self._execute(f"{_ATTEMPTS} {where} ORDER BY id", values)))

    def attempt(self, number: int) -> Attempt | None:
        return self._latest("id = ?", number) if 0 < number <= _LARGEST_ID else None

    def before(self, attempt: Attempt) -> Attempt | None:
        """The problem's last attempt before this one that has another text."""
        condition = "problem = ? AND id < ? AND source != ?"
        return self._latest(condition, attempt.problem, attempt.id, self.source(attempt))

    def with_source(self, problem: str, source: bytes) -> Attempt | None:
        return self._latest("problem = ? AND source = ?", problem, source)

    def last_judged(
        self, problem: str, file: str, test: Callable[[Attempt], bool]
    ) -> list[Attempt]:
        """A file's judged attempts, the latest first, for as long as they pass the test."""
        query = (
            f"{_ATTEMPTS} WHERE problem = ? AND file = ? AND verdict IS NOT NULL ORDER BY id DESC"
        )
        with closing(self._execute(query, [problem, file])) as rows:
            return list(takewhile(test, map(_attempt, rows)))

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
        """The rounds of every problem, oldest first."""
        return list(map(_round, self._execute(f"{_ROUNDS} ORDER BY id")))

    def last_round(self, problem: str) -> Round | None:
        query = f"{_ROUNDS} WHERE problem = ? ORDER BY id DESC LIMIT 1"
        row = self._execute(query, [problem]).fetchone()
        return _round(row) if row else None

    def add_attempt(self, attempt: Attempt, source: bytes, cases: Sequence[KeptCase]) -> Attempt:
        values = {**attempt._asdict(), "id": None, "inputs": json.dumps(cases), "source": source}
        marks = ", ".join(f":{name}" for name in values)
        added = self._execute(
            f"INSERT INTO attempts ({', '.join(values)}) VALUES ({marks})", values
        )
        return attempt._replace(id=added.lastrowid or 0)

    def add_round(self, problem: str, from_blank: bool) -> Round:
        query = "INSERT INTO rounds (problem, from_blank) VALUES (?, ?)"
        number = self._execute(query, [problem, from_blank]).lastrowid or 0
        return Round(number, problem, from_blank, None, 0, 0, False, None)

    def update_round(self, changed: Round) -> None:
        columns = ", ".join(f"{name} = :{name}" for name in Round._fields[2:])
        self._execute(f"UPDATE rounds SET {columns} WHERE id = :id", changed._asdict())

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


def _attempt(row: Sequence[Any]) -> Attempt:
    """The attempt in a row, checked here because SQLite does not check values for damage."""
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
    """The record on disk. Each call is one transaction, or raises RecordUnavailable."""

    def read(self, work: Callable[[Record], Product]) -> Product:
        return self.transact(lambda connection: work(Record(connection)), writes=False)

    def write(self, work: Callable[[Record], Product]) -> Product:
        return self.transact(lambda connection: work(Record(connection)), writes=True)
