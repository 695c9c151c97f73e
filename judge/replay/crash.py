"""Ends the steps of a run that crashed at the line where it did."""

import re
from collections.abc import Sequence
from dataclasses import replace

from judge.replay.steps import Event, Step, Steps, Value, target_of

UNKNOWN_FUNCTION = -1


def ended_by_death(run: Steps, fault_row: int | None) -> Steps:
    """The steps of a recording that died, with a crash at the last row of the innermost call.

    Past a cut, the recorder says where itself. If it could not, the sanitizers' row stands in.
    """
    if not run.is_whole:
        if run.crash_row or not fault_row:
            return run
        crash = Step(Event.CRASH, fault_row, len(run.scopes), [], UNKNOWN_FUNCTION)
        return replace(run, steps=[*run.steps, crash], scopes=[*run.scopes, []])
    latest: list[Step] = []
    for step in run.steps:
        if step.event == Event.CALL:
            latest.append(step)
        elif step.event == Event.LINE:
            latest[-1] = step
        else:
            latest.pop()
    return _ended_with_crash(run, run.steps, latest[-1]) if latest else run


def ended_at_fault(run: Steps, row: int, text: str) -> Steps | None:
    """The steps up to a fault on that row, which only AddressSanitizer stops at.

    None unless it is plain which visit to the row it was: the only one, or the first that goes
    through a pointer to freed memory.
    """
    values: dict[int, Value] = {}
    visits = []
    for index, step in enumerate(run.steps[: run.lines_end]):
        values.update(step.changed())
        if step.event == Event.LINE and step.row == row:
            visits.append(index)
            for name, _, at in run.scopes[step.scope]:
                if _uses_freed(name, values[at], values, text):
                    return _ended_with_crash(run, run.steps[: index + 1], step)
    if not run.is_whole or len(visits) != 1:
        return None
    return _ended_with_crash(run, run.steps[: visits[0] + 1], run.steps[visits[0]])


def _uses_freed(name: str, value: Value, values: dict[int, Value], text: str) -> bool:
    word, target = rf"(?<![\w.>]){re.escape(name)}\b", target_of(value)
    if target is None:
        return value == "freed" and bool(re.search(word, text))
    use = rf"{word}\s*->|(?:\*|\bdelete)\s*{word}(?!\s*=)"
    return values.get(target) == "freed" and bool(re.search(use, text))


def _ended_with_crash(run: Steps, kept: Sequence[Step], place: Step) -> Steps:
    crash = Step(Event.CRASH, place.row, place.scope, [])
    return Steps([*kept, crash], run.shapes, run.scopes)
