"""The SQLite file that holds the record: its format, its transactions, and its failures."""

import fcntl
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from judge.errors import InputError

Product = TypeVar("Product")

FORMAT_VERSION = 1
PATIENCE_SECONDS = 3  # with a lock, which another judge holds for milliseconds
# Long values come last in a row, so that a listing never reads their pages.
_SCHEMA = {
    "rounds": """CREATE TABLE rounds (
        id INTEGER PRIMARY KEY,
        problem TEXT NOT NULL,
        from_blank INTEGER NOT NULL,
        tried REAL,
        failed INTEGER NOT NULL DEFAULT 0,
        hints INTEGER NOT NULL DEFAULT 0,
        looked INTEGER NOT NULL DEFAULT 0,
        solved REAL)""",
    "attempts": """CREATE TABLE attempts (
        id INTEGER PRIMARY KEY,
        problem TEXT NOT NULL,
        time REAL NOT NULL,
        file TEXT NOT NULL,
        verdict TEXT,
        checked TEXT,
        doubted INTEGER NOT NULL,
        passed INTEGER NOT NULL,
        total INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        failing_case TEXT NOT NULL,
        message TEXT NOT NULL,
        mock REAL,
        round INTEGER REFERENCES rounds,
        inputs TEXT NOT NULL,
        source BLOB NOT NULL)""",
    "rounds_by_problem": "CREATE INDEX rounds_by_problem ON rounds (problem)",
    "attempts_by_file": "CREATE INDEX attempts_by_file ON attempts (problem, file)",
}
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_READONLY: "is read-only",
    sqlite3.SQLITE_FULL: "cannot grow: the disk is full",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened or created",
}


class RecordUnavailable(InputError):
    """The record cannot be used now. Nothing in it was changed."""


class Damaged(Exception):
    """Raised within a transaction, if the file proves not to be a whole record."""


class Database:
    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self._warn = warn

    def transact(self, work: Callable[[sqlite3.Connection], Product], writes: bool) -> Product:
        """Do all of the work or none. After damage it is done again, on a new record."""
        try:
            identity = _identity(self.path)
            try:
                return self._transact(work, writes)
            except Damaged:
                self._set_aside(identity)
                return self._transact(work, writes)
        except Damaged:
            cause = "is damaged"
        except sqlite3.Error as error:
            cause = _CAUSES.get(_code(error), f"cannot be used: {error}")
        except OSError as error:
            cause = f"cannot be used: {error.strerror}"
        raise RecordUnavailable(f"the record {self.path} {cause}")

    def _transact(self, work: Callable[[sqlite3.Connection], Product], writes: bool) -> Product:
        try:
            with closing(self._begin(writes)) as connection:
                product = work(connection)
                connection.commit()
                return product
        except sqlite3.Error as error:
            if _code(error) in _DAMAGE:
                raise Damaged from None
            raise
        except UnicodeDecodeError:  # in a text, or in SQLite's complaint about one
            raise Damaged from None

    def _begin(self, writes: bool) -> sqlite3.Connection:
        """Begin a transaction. Reading a record that does not exist yet creates no file."""
        if not writes and not self.path.exists():
            return _with_schema(sqlite3.connect(":memory:"))
        connection = sqlite3.connect(self.path.absolute(), PATIENCE_SECONDS, isolation_level=None)
        try:
            connection.text_factory = bytes.decode  # for a failure that can be told from others
            # First of all, since a newer schema may look like damage to an older SQLite.
            self._version(connection)
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            if self._has_schema(connection):
                return connection
            if writes:
                return _with_schema(connection)
        except BaseException:
            connection.close()
            raise
        connection.close()
        return _with_schema(sqlite3.connect(":memory:"))

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT_VERSION:
            raise RecordUnavailable(
                f"the record {self.path} is from a newer release (format {version}, where this "
                f"judge reads {FORMAT_VERSION}) and is left untouched; upgrade the judge to use it"
            )
        return version

    def _has_schema(self, connection: sqlite3.Connection) -> bool:
        """Whether the file has the tables. Raises unless it has them or is empty."""
        version = self._version(connection)
        found = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not found and not version:
            return False
        if version != FORMAT_VERSION or not found >= _SCHEMA.keys():
            raise Damaged
        return True

    def _set_aside(self, identity: int | None) -> None:
        """Rename the damaged file, unless another judge has done so and begun a new record."""
        with _locked(self.path.parent):
            if identity is None or _identity(self.path) != identity:
                return
            names = (self.path.with_stem(f"{self.path.stem}-damaged-{each}") for each in count(1))
            aside = next(each for each in names if not os.path.lexists(each))
            with suppress(FileNotFoundError):
                os.rename(f"{self.path}-journal", f"{aside}-journal")
            os.rename(self.path, aside)
        self._warn(f"the record was damaged; it is set aside as {aside}, and a new one begins")


def _with_schema(connection: sqlite3.Connection) -> sqlite3.Connection:
    for statement in (*_SCHEMA.values(), f"PRAGMA user_version = {FORMAT_VERSION}"):
        connection.execute(statement)
    return connection


def _code(error: sqlite3.Error) -> int:
    """SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
