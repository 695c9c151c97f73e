"""Whether an answer is right and, if not, how it differs."""

import json
import math
from collections import Counter

from judge.errors import InputError
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.values import brief, dump
from judge.values.model import Finding, Value

TOLERANCE = 1e-5


def check_answer(problem: Problem, case: Case, answer_text: str) -> Finding | None:
    """The manifest's comparison decides. The `check` hook explains, or decides if `custom`."""
    mode, check = problem.manifest.compare, problem.hooks.check
    if answer_text == case.answer and not (mode == "custom" and check):
        return None
    answer, expected = json.loads(answer_text), case.expected
    if mode == "custom" and check:
        return as_finding(check(case.arguments, answer, expected))
    kind = problem.interface.answer_type
    deepest = kind.depth + (kind.base == "ListNode*")
    levels = {"unordered": min(1, deepest), "unordered-deep": deepest}.get(mode, 0)
    ordered, ordered_expected = _sorted(answer, levels), _sorted(expected, levels)
    if ordered == ordered_expected or _first_difference(ordered, ordered_expected) is None:
        return None
    if mode == "custom":
        raise InputError(
            f"no verdict on {case.label}: {_first_difference(answer, expected)}, but other answers "
            f'may be right too (compare = "custom"). To decide, define '
            f"check(arguments, answer, expected) in {problem.folder / 'hooks.py'}"
        )
    explained = as_finding(check(case.arguments, answer, expected)) if check else None
    if explained is None and levels and isinstance(ordered, list):
        explained = _unordered_difference(ordered, ordered_expected)
    if explained is None and not levels and _sorted(answer, deepest) == _sorted(expected, deepest):
        advice = "Only the order differs. If any will do, change `compare` in problem.toml."
        explained = Finding(f"{_difference(answer, expected).message}\n{advice}")
    return explained or _difference(answer, expected)


def as_finding(outcome: object) -> Finding | None:
    """A `check` hook may answer with a plain sentence."""
    if outcome is None or isinstance(outcome, Finding):
        return outcome
    if isinstance(outcome, str):
        return Finding(outcome)
    raise InputError(f"the check hook returned {outcome!r}, not None, a text or a Finding")


def _sorted(value: Value, levels: int) -> Value:
    if levels == 0 or not isinstance(value, list):
        return value
    items = [_sorted(item, levels - 1) for item in value] if levels > 1 else value
    try:
        return sorted(items)
    except TypeError:  # trees hold None
        return sorted(items, key=dump)


def _first_difference(got: Value, expected: Value, path: str = "") -> str | None:
    if isinstance(got, list) and isinstance(expected, list):
        for index, pair in enumerate(zip(got, expected, strict=False)):
            if pair[0] != pair[1] and (found := _first_difference(*pair, f"{path}[{index}]")):
                return found
        if len(got) == len(expected):
            return None
        return f"answer{path} has length {len(got)}, expected {len(expected)}"
    if isinstance(got, float) and isinstance(expected, float):
        if math.isclose(got, expected, rel_tol=TOLERANCE, abs_tol=TOLERANCE):
            return None
    elif got == expected:
        return None
    subject = f"answer{path} is" if path else "got"
    return f"{subject} {brief(got)}, expected {brief(expected)}"


def _difference(got: Value, expected: Value) -> Finding:
    message = f"{_first_difference(got, expected)}."
    if isinstance(got, list):
        message += f"\n  got       {brief(got)}\n  expected  {brief(expected)}"
    return Finding(message)


def _unordered_difference(got: list[Value], expected: list[Value]) -> Finding:
    got_items, expected_items = Counter(map(dump, got)), Counter(map(dump, expected))
    lines = [f"{len(got)} items, expected {len(expected)}, in any order."]
    for label, items in (
        ("missing", expected_items - got_items),
        ("extra  ", got_items - expected_items),
    ):
        lines += [f"  {label}  {brief(json.loads(item))}" for item in list(items)[:3]]
    return Finding("\n".join(lines))
