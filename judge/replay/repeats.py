"""Finds the recursive calls that repeat an earlier one, and what a memo would save."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from judge.replay.calls import Call
from judge.replay.declarations import Role
from judge.replay.memory import MORE
from judge.replay.planting import Function


class Repetition(NamedTuple):
    repeats: int
    saved: int  # the calls that would never be made if each repeat were looked up


def mark_repeats(calls: Sequence[Call]) -> Repetition:
    """Mark each call that is given the same values as one that has ended, and returns the same."""
    tables, opaque = _tables(calls), _with_unseen_inputs(calls)
    earliest: dict[Hashable, int] = {}
    saved = skipped_until = 0
    for index, call in enumerate(calls):
        if not call.is_recursive or call.last_step is None or call.function in opaque:
            continue
        # Only a result shows that a table, such as a memo, made no difference to the call.
        ignored = tables[call.function] if call.returned is not None else set()
        given = [call.given[name] for name in call.inputs if name not in ignored]
        if any(MORE in seen.text for seen in given) or _is_trivial(call):
            continue
        # The same method of another object is another call.
        owner = tuple(seen.object for seen in call.given.values() if seen.role is Role.MEMBER)
        key = (call.function, owner, call.returned, *((seen.value, seen.text) for seen in given))
        first = earliest.setdefault(key, index)
        if (calls[first].last_step or 0) < call.first_step:
            call.repeats = first
            if call.first_step > skipped_until and not call.leaves:
                saved, skipped_until = saved + call.descendants, call.last_step
    return Repetition(sum(call.repeats is not None for call in calls), saved)


def _with_unseen_inputs(calls: Sequence[Call]) -> set[Function]:
    """The functions that depend on more than is recorded of their calls, such as a static local.

    Two calls that look alike prove it by going differently, unless one only looks the result up.
    """
    opaque: set[Function] = set()
    earliest: dict[Hashable, Call] = {}
    for call in (each for each in calls if each.last_step is not None):
        key = (call.function, *((seen.value, seen.text) for seen in call.given.values()))
        first = earliest.setdefault(key, call)
        is_lookup = call.returned is not None and not call.descendants
        if call.returned != first.returned or (
            call.descendants != first.descendants and not is_lookup
        ):
            opaque.add(call.function)
    return opaque


def _is_trivial(call: Call) -> bool:
    """Whether the call only meets `null`, as every walk of a tree does again and again."""
    return not call.descendants and "null" in call.values.values()


def _tables(calls: Sequence[Call]) -> dict[Function, set[str]]:
    """For each function, the containers that its calls fill in and never put back as they were."""
    histories: dict[tuple[Function, str], list[Hashable]] = defaultdict(list)
    filled = {(call.function, name) for call in calls for name in call.leaves}
    for call in calls:
        for name, seen in call.given.items():
            if (call.function, name) in filled and isinstance(seen.value, int):
                history = histories[call.function, name]
                if history[-1:] != [seen.value]:
                    history.append(seen.value)
    tables: dict[Function, set[str]] = defaultdict(set)
    for (function, name), history in histories.items():
        if len(set(history)) == len(history):
            tables[function].add(name)
    return tables
