"""Ends the steps of a run that crashed at the line where it did."""

import re
from dataclasses import replace

from judge.replay.steps import Event, Step, Steps, Value, target_of


def ended_by_death(run: Steps) -> Steps:
    """For a recording that died: the innermost call that never returned was at its last row."""
    latest: list[Step] = []
    for step in run.steps:
        if step.event == Event.CALL:
            latest.append(step)
        elif step.event == Event.LINE:
            latest[-1] = step
        else:
            latest.pop()
    if not latest or not run.is_whole:
        return run
    return replace(run, steps=[*run.steps, _crash_at(latest[-1])])


def ended_at_fault(run: Steps, row: int, text: str) -> Steps | None:
    """For a fault on that row that only AddressSanitizer stops at, so the recording ran past it.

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
                    return _ended_after(run, index)
    return _ended_after(run, visits[0]) if run.is_whole and len(visits) == 1 else None


def _uses_freed(name: str, value: Value, values: dict[int, Value], text: str) -> bool:
    word, target = rf"(?<![\w.>]){re.escape(name)}\b", target_of(value)
    if target is None:
        return value == "freed" and bool(re.search(word, text))
    use = rf"{word}\s*->|(?:\*|\bdelete)\s*{word}(?!\s*=)"
    return values.get(target) == "freed" and bool(re.search(use, text))


def _ended_after(run: Steps, index: int) -> Steps:
    steps = [*run.steps[: index + 1], _crash_at(run.steps[index])]
    return replace(run, steps=steps, lines_end=None, is_cut=False)


def _crash_at(step: Step) -> Step:
    return Step(Event.CRASH, step.row, step.scope, [])
