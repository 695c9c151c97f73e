"""The rules of the record: which attempts are kept, and what each event counts for in a round."""

from collections.abc import Sequence
from typing import NamedTuple

from judge.workspace.entries import SOLVING, Attempt, KeptCase, Round
from judge.workspace.record import Record


class Kept(NamedTuple):
    attempt: Attempt  # an earlier one, if this told nothing new
    is_new: bool
    solved: Round | None = None  # the round that it completed


def keep_judged(
    record: Record,
    attempt: Attempt,
    source: bytes,
    cases: Sequence[KeptCase],
    *,
    is_starter: bool = False,
    is_quick: bool = False,
) -> Kept:
    """Add the attempt, and count it in its round, unless it repeats the file's last one."""
    current = _current_round(record, attempt.problem)
    earlier = _judged_unchanged(record, attempt, source)
    # Leaving out the sanitizers does not undo what they found.
    hides_fault = is_quick and attempt.solves and any(map(_proves_wrong, earlier))
    if hides_fault or (earlier and not _tells_more(record, attempt, cases, earlier[0])):
        return Kept(earlier[0], is_new=False)
    current = current or _refuted_round(record, attempt, earlier)
    if current is None:
        return Kept(record.add_attempt(attempt, source, cases), is_new=True)

    is_counted = any(map(_is_failed_try, earlier))
    adds_failed_try = _is_failed_try(attempt) and not is_starter and not is_counted
    current = current._replace(
        tried=attempt.time,
        failed=current.failed + int(adds_failed_try),
        hints=max(current.hints, attempt.hints),
        solved=attempt.time if attempt.solves else None,
    )
    record.update_round(current)
    attempt = attempt._replace(round=current.id, hints=current.hints)
    added = record.add_attempt(attempt, source, cases)
    return Kept(added, is_new=True, solved=current if added.solves else None)


def keep_unjudged(record: Record, attempt: Attempt, source: bytes) -> Kept:
    """Add a text without a verdict, unless the problem's history has it already."""
    if same := record.with_source(attempt.problem, source):
        return Kept(same, is_new=False)
    return Kept(record.add_attempt(attempt, source, ()), is_new=True)


def begin_from_blank(record: Record, problem: str) -> bool:
    """Note a blank starter, and return whether it begins a review.

    An unsolved round goes on, with its counts.
    """
    last = record.last_round(problem)
    if last is None or _is_under_way(last):
        return False
    if last.solved is None:
        record.update_round(last._replace(from_blank=True))
    else:
        record.add_round(problem, from_blank=True)
    return True


def note_hints(record: Record, problem: str, hints: int) -> None:
    if current := _current_round(record, problem):
        record.update_round(current._replace(hints=max(current.hints, hints)))


def note_look(record: Record, problem: str, is_due: bool) -> None:
    """Count a look at the answer. After solving, one is free until the review is due."""
    last = record.last_round(problem)
    if last is None or (last.solved is not None and is_due):
        last = record.add_round(problem, from_blank=last is None)
    if last.solved is None:
        record.update_round(last._replace(looked=True))


def _current_round(record: Record, problem: str) -> Round | None:
    """The round under way. The first begins by itself, but a review only from a blank starter."""
    last = record.last_round(problem) or record.add_round(problem, from_blank=True)
    return last if _is_under_way(last) else None


def _is_under_way(last: Round) -> bool:
    return last.solved is None and bool(last.from_blank)


def _judged_unchanged(record: Record, attempt: Attempt, source: bytes) -> list[Attempt]:
    """The file's attempts since its text last changed, the latest first."""

    def is_unchanged(previous: Attempt) -> bool:
        return record.source(previous) == source and not _was_put_away(record, previous)

    return record.last_judged(attempt.problem, attempt.file, is_unchanged)


def _was_put_away(record: Record, previous: Attempt) -> bool:
    """Whether a review has blanked the attempt's file since, so the same text is written anew."""
    last = record.last_round(previous.problem)
    is_later_round = last is not None and _is_under_way(last) and last.id != previous.round
    return is_later_round and previous.file in ("-", f"attempts/{previous.problem}.cpp")


def _tells_more(
    record: Record, attempt: Attempt, cases: Sequence[KeptCase], previous: Attempt
) -> bool:
    """Whether judging the same text again has shown something that is worth a line."""
    if attempt.mock is not None and attempt.mock != previous.mock:
        return True
    if not attempt.failed:
        return attempt.solves and not previous.solves
    if attempt.verdict != previous.verdict:
        return True
    known = {(each.input or each.name) for each in record.failing_cases(previous)}
    return any((each.input or each.name) not in known for each in cases)


def _refuted_round(record: Record, attempt: Attempt, earlier: Sequence[Attempt]) -> Round | None:
    """The last round, if the text that solved it has now proved wrong, as after `--quick`."""
    last = record.last_round(attempt.problem)
    if last is None or not _proves_wrong(attempt):
        return None
    return last if any(each.solves and each.round == last.id for each in earlier) else None


def _is_failed_try(attempt: Attempt) -> bool:
    """Whether the attempt lowers the grade. A compile error or a case of one's own does not."""
    return attempt.failed and attempt.verdict != "CE" and attempt.checked != "custom"


def _proves_wrong(attempt: Attempt) -> bool:
    """Whether the text is surely wrong. A timeout may be due to a busy machine or a hard tier."""
    return attempt.verdict in ("WA", "RE") and attempt.checked in SOLVING
