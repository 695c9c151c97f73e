"""What counts in a round besides its attempts: the start from blank, hints, and looks."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from judge.app.history import MAX_TEXT_MB
from judge.app.keeping import keep_text
from judge.app.kit import Kit
from judge.app.mock_clock import note_hint
from judge.app.standing import Status, standing_of
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.textfile import MB, read_text, replace_file
from judge.workspace import rounds
from judge.workspace.database import Product, RecordUnavailable
from judge.workspace.entries import Attempt
from judge.workspace.record import Record
from judge.workspace.starter import is_starter, starter_text


@dataclass(frozen=True)
class Reset:
    kept: Attempt | None  # holds the old text, unless nothing had been written
    is_review: bool


def start(kit: Kit, problem: Problem) -> bool:
    """Write the starter. Return False, and touch nothing, if there is an attempt already."""
    is_written = kit.workspace.write_starter(problem)
    if is_written:
        _begin_from_blank(kit, problem)
    return is_written


def reset(kit: Kit, problem: Problem) -> Reset:
    """Put a starter in the attempt's place, but only once the record holds the old text."""
    path, kept = kit.workspace.attempt_path(problem), None
    if not kit.workspace.write_starter(problem) and not is_blank(kit, problem):
        kept = _keep_old_text(kit, problem, path)
        replace_file(path, starter_text(problem))
    return Reset(kept, _begin_from_blank(kit, problem))


def _keep_old_text(kit: Kit, problem: Problem, path: Path) -> Attempt:
    """Put the attempt's file into the history. Raise InputError if it must not be replaced."""
    if not path.is_file() or path.stat().st_size > MAX_TEXT_MB * MB:
        raise InputError(f"{path} is not a file of at most {MAX_TEXT_MB} MB; move it away")
    if not os.access(path, os.W_OK):
        raise InputError(f"{path} is left as it is, since it is read-only")
    text = path.read_bytes()
    try:
        kept = keep_text(kit, problem, text).attempt
    except RecordUnavailable as error:
        raise InputError(f"{path} is left as it is, since it cannot be kept: {error}") from None
    if path.read_bytes() != text:  # the record may have been locked for seconds
        raise InputError(f"{path} is left as it is, since it was saved just now; try again")
    return kept


def take_up(kit: Kit, problem: Problem) -> Reset | None:
    """Get the attempt ready to work on. Only a review that has not begun resets it."""
    standing = standing_of(kit, problem)
    if standing.status is Status.DUE and not standing.is_in_review:
        return reset(kit, problem)
    start(kit, problem)
    return None


def is_blank(kit: Kit, problem: Problem) -> bool:
    """Whether the problem's attempt is still a starter."""
    path = kit.workspace.attempt_path(problem)
    try:
        return path.is_file() and is_starter(problem, read_text(path, MAX_TEXT_MB))
    except InputError:
        return False


def take_hint(kit: Kit, problem: Problem, from_first: bool = False) -> tuple[str, ...]:
    """The hints seen so far, with one more. Going back to the first does not improve the grade."""
    if not problem.manifest.hints:
        raise InputError(f"{problem.heading} has no hints")
    before = kit.workspace.hints_seen(problem)
    if from_first:
        kit.workspace.forget_hints(problem)
    seen = kit.workspace.take_hint(problem)
    if seen > before:
        note_hint(kit, problem)
    _note(kit, lambda record: rounds.note_hints(record, problem.name, max(seen, before)))
    return problem.manifest.hints[:seen]


def note_look(kit: Kit, problem: Problem) -> None:
    """Count a look at the editorial or a reference solution, if there is a workspace."""
    if kit.workspace.exists:
        is_due = standing_of(kit, problem).status is Status.DUE
        _note(kit, lambda record: rounds.note_look(record, problem.name, is_due))


def _begin_from_blank(kit: Kit, problem: Problem) -> bool:
    """Note a blank starter. Return whether it begins a review, whose hints start afresh."""
    if not os.path.lexists(kit.workspace.record_path):
        return False
    if not _note(kit, lambda record: rounds.begin_from_blank(record, problem.name)):
        return False
    kit.workspace.forget_hints(problem)
    return True


def _note(kit: Kit, work: Callable[[Record], Product]) -> Product | None:
    """Write to the record. If that fails, warn the kit and return None."""
    try:
        return kit.record.write(work)
    except RecordUnavailable as error:
        kit.warn(f"nothing was kept: {error}")
        return None
