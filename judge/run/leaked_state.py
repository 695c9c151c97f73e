"""Tells a case that fails by itself from one that fails on what earlier cases left behind."""

import time
from collections.abc import Sequence
from dataclasses import replace

from judge.run.results import CaseResult, Verdict
from judge.run.shared_process import SharedProcess, Stop, with_lead

MOST_SUSPECTS = 10
SEARCH_SECONDS = 2
CONFIRMATIONS = 6


def isolate(process: SharedProcess, order: Sequence[CaseResult], stop: Stop) -> CaseResult | None:
    """The failure to report for a run that stopped. None for a limit that is not leaked state's.

    A failure has `after` only if the case passes alone and fails after those, time after time.
    """
    earlier, victim = list(order[: stop.index]), order[stop.index]
    if stop.is_at_exit and earlier and (first := process.run(earlier[:1])):
        return isolate(process, earlier[:1], first)
    alone = process.run([victim]) if len(order) > 1 else stop
    if alone and not alone.is_limit:
        # The timed pass accepted its answer.
        return unsteady(alone.result) if alone.result.answer else alone.result
    # What several cases printed together would mislead.
    failure = replace(stop.result, prints="")
    if alone:
        return None if stop.is_limit else failure
    if earlier:
        culprits, stop = _fewest(process, earlier, victim, stop)
        if stop.is_at_exit and (own := process.run(culprits)):
            return isolate(process, culprits, own)
        if _is_steady(process, culprits, victim, stop):
            after = tuple(each.case for each in culprits)
            return replace(stop.result, verdict=Verdict.WA, after=after, prints="")
    return None if stop.is_limit else unsteady(failure)


def unsteady(failure: CaseResult) -> CaseResult:
    """The failure of a case that passes on another run."""
    return with_lead(
        failure,
        "the outcome changes from run to run, as with a data race, a random choice or a variable "
        "that is read before it is set",
    )


def _failure_after(
    process: SharedProcess, earlier: Sequence[CaseResult], victim: CaseResult, like: Stop
) -> Stop | None:
    stop = process.run([*earlier, victim])
    is_same = stop and stop.index == len(earlier) and (like.is_limit or not stop.is_limit)
    return stop if is_same else None


def _fewest(
    process: SharedProcess, earlier: list[CaseResult], victim: CaseResult, stop: Stop
) -> tuple[list[CaseResult], Stop]:
    """As few of the earlier cases as still make the victim fail, and how it then does."""
    deadline = time.monotonic() + SEARCH_SECONDS
    for suspect in reversed(earlier[-MOST_SUSPECTS:]):
        if len(earlier) == 1 or time.monotonic() > deadline:
            break
        if paired := _failure_after(process, [suspect], victim, stop):
            return [suspect], paired
    size = len(earlier)
    while size := size // 2:
        start = 0
        while start < len(earlier) and time.monotonic() < deadline:
            rest = earlier[:start] + earlier[start + size :]
            if rest and (still := _failure_after(process, rest, victim, stop)):
                earlier, stop = rest, still
            else:
                start += size
    return earlier, stop


def _is_steady(
    process: SharedProcess, culprits: Sequence[CaseResult], victim: CaseResult, stop: Stop
) -> bool:
    """Whether the culprits make the difference on every try, which chance would not."""
    deadline = time.monotonic() + SEARCH_SECONDS / 2
    for _ in range(CONFIRMATIONS):
        if process.run([victim]) or not _failure_after(process, culprits, victim, stop):
            return False
        if time.monotonic() > deadline:
            break
    return True
