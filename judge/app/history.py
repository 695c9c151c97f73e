"""Earlier attempts: listing, reading and comparing them."""

from dataclasses import dataclass
from difflib import unified_diff

from judge.app.cases import labelled_case
from judge.app.kit import Kit
from judge.errors import InputError
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.textfile import decode
from judge.workspace.entries import Attempt, KeptCase
from judge.workspace.record import Record

MAX_TEXT_MB = 16


@dataclass(frozen=True)
class AttemptInFull:
    attempt: Attempt
    source: bytes
    cases: list[KeptCase]  # the one that failed, after any that had to run before it

    @property
    def text(self) -> str:
        """The source, decoded. One that was never judged is in whatever encoding it had."""
        try:
            return decode(self.source, "", MAX_TEXT_MB)
        except InputError:
            return self.source.decode(errors="replace")


def list_attempts(kit: Kit, problem: Problem | None = None) -> list[Attempt]:
    """The attempts at that problem, or at any, oldest first."""
    return kit.record.read(lambda record: record.attempts(problem.name if problem else None))


def read_attempt(kit: Kit, number: int, problem: Problem | None = None) -> AttemptInFull:
    """The attempt with that number, which must be at `problem` if one is given."""
    return kit.record.read(lambda record: _in_full(record, _find(record, number, problem)))


def read_attempts(kit: Kit, problem: Problem | None = None) -> list[AttemptInFull]:
    name = problem.name if problem else None
    return kit.record.read(
        lambda record: [_in_full(record, each) for each in record.attempts(name)]
    )


def diff_attempts(
    kit: Kit, number: int, since: int | None = None, problem: Problem | None = None
) -> list[str]:
    """The lines of a unified diff, by default from the problem's last other text before it."""

    def read(record: Record) -> tuple[AttemptInFull, AttemptInFull]:
        new = _find(record, number, problem)
        old = record.before(new) if since is None else _find(record, since, problem)
        if old is None:
            raise InputError(f"attempt {number} is the first text at {new.problem}")
        return _in_full(record, old), _in_full(record, new)

    old, new = kit.record.read(read)
    old_lines, new_lines = (each.text.removesuffix("\n").split("\n") for each in (old, new))
    old_title, new_title = (f"attempt {each.attempt.id}" for each in (old, new))
    return list(unified_diff(old_lines, new_lines, old_title, new_title, lineterm=""))


def last_failing_cases(kit: Kit, problem: Problem) -> list[Case]:
    """The case that the problem's attempts last failed on, after any that had to run before it.

    They come without answers. Empty if none is known; the kit is warned if the record is why.
    """

    def read(record: Record) -> list[KeptCase]:
        attempt = record.last_failure(problem.name)
        return record.failing_cases(attempt) if attempt else []

    try:
        return [_whole_case(kit, problem, each) for each in kit.record.read(read)]
    except InputError as error:
        kit.warn(f"the last failing case is not known: {error}")
        return []


def _whole_case(kit: Kit, problem: Problem, kept: KeptCase) -> Case:
    if kept.input is not None:
        return Case(kept.name, kept.tier, kept.input, None)
    if case := labelled_case(kit, problem, f"{kept.tier}/{kept.name}"):
        return case
    raise InputError(f"the input of {kept.tier}/{kept.name} was too long to keep")


def _in_full(record: Record, attempt: Attempt) -> AttemptInFull:
    return AttemptInFull(attempt, record.source(attempt), record.failing_cases(attempt))


def _find(record: Record, number: int, problem: Problem | None) -> Attempt:
    attempt = record.attempt(number)
    if attempt is None:
        raise InputError(f"there is no attempt {number}; `judge history` lists them")
    if problem and attempt.problem != problem.name:
        raise InputError(f"attempt {number} is at {attempt.problem}, not at {problem.name}")
    return attempt
