"""Whether an answer is right and, if not, how it differs."""

import json
from dataclasses import dataclass, replace
from functools import cache

from judge.errors import InputError
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.interface import Codec, Design
from judge.values import brief
from judge.values.difference import (
    describe,
    describe_unordered,
    first_difference,
    have_same_rows,
    in_order,
)
from judge.values.kind import Kind
from judge.values.model import Finding, Value


@dataclass(frozen=True)
class Undecided:
    """An answer that differs from the expected one, and may be right all the same."""

    difference: str
    reason: str  # why it may be, and how to settle it


def check_answer(problem: Problem, case: Case, answer_text: str) -> Finding | None:
    """Why the answer is wrong. None if it is right, or may be."""
    outcome = compare_answer(problem, case, answer_text)
    return outcome if isinstance(outcome, Finding) else None


def compare_answer(problem: Problem, case: Case, answer_text: str) -> Finding | Undecided | None:
    """Why the answer is wrong or in doubt, or None if it is right.

    The manifest's comparison decides. The `check` hook explains, or decides if that is `custom`.
    """
    mode, interface = problem.manifest.compare, problem.interface
    if isinstance(interface, Design):
        return _compare_calls(problem, interface, case, answer_text)
    if mode == "custom" and (ruling := _ruling(problem, case, answer_text)) is not NotImplemented:
        return as_finding(ruling)
    kind = interface.answer_type.kind
    levels = _unordered_levels(kind, mode)
    if answer_text == case.answer:
        return None
    if levels and have_same_rows(answer_text, case.answer or "", levels > 1):
        return None
    answer, expected = json.loads(answer_text), case.expected
    if _are_equal(kind, mode, answer, expected):
        return None
    if reason := _reason_to_doubt(problem, kind, mode, answer, expected):
        return Undecided(describe(kind, answer, expected), reason)
    if explained := as_finding(_ruling(problem, case, answer_text)):
        return explained
    message = _explain(kind, mode, answer, expected, problem.is_bundled)
    # A codec that kept the original, and found it gone, is wrong from its first item on.
    if isinstance(interface, Codec) and interface.isolation and _differ_at_once(answer, expected):
        message += f"\n{interface.isolation}"
    return Finding(message)


def has_several_answers(problem: Problem) -> bool:
    interface = problem.interface
    methods = interface.members if isinstance(interface, Design) else ()
    return "custom" in (problem.manifest.compare, *(each.compare for each in methods))


def may_be_undecided(problem: Problem) -> bool:
    return has_several_answers(problem) or bool(problem.manifest.caveats.open_order)


def as_finding(outcome: object) -> Finding | None:
    """What a `check` hook returned, as a finding. It may be a sentence, or NotImplemented."""
    if outcome is None or outcome is NotImplemented:
        return None
    if isinstance(outcome, Finding):
        return outcome
    if isinstance(outcome, str):
        return Finding(outcome)
    raise InputError(f"the check hook returned {outcome!r}, not None, a text or a Finding")


def _ruling(problem: Problem, case: Case, answer_text: str) -> object:
    """What the `check` hook returns, or NotImplemented if there is none."""
    check = problem.hooks.check
    return (
        check(case.arguments, json.loads(answer_text), case.expected) if check else NotImplemented
    )


def _compare_calls(
    problem: Problem, design: Design, case: Case, answer_text: str
) -> Finding | Undecided | None:
    """Compare each result as its method says, and then the `custom` ones together by the hook."""
    usual, is_custom = problem.manifest.compare, has_several_answers(problem)
    modes = {
        each.name: usual if each.compare == "exact" else each.compare for each in design.members
    }
    if answer_text == case.answer and not is_custom:
        return None
    arguments, answer, expected = case.arguments, json.loads(answer_text), case.expected
    if len(expected) != len(answer):
        raise InputError(f"{case.label} has {len(answer)} calls, but {len(expected)} results")
    ruling = cache(lambda: _ruling(problem, case, answer_text) if is_custom else None)
    undecided = None
    for at, (name, got, wanted) in enumerate(zip(arguments[0], answer, expected, strict=True)):
        if got == wanted or (kind := design.by_name[name].result_kind) is None:
            continue
        mode = modes[name]
        if _are_equal(kind, mode, got, wanted):
            continue
        if mode == "custom" and ruling() is not NotImplemented:
            continue
        call = design.name_call(arguments, at)
        if reason := _reason_to_doubt(problem, kind, mode, got, wanted):
            undecided = undecided or Undecided(f"{call}: {describe(kind, got, wanted)}", reason)
            if mode == "custom":  # the later results may follow from this one
                return undecided
            continue
        listing = design.listing(arguments, at, answer, f"← expected {brief(wanted, 30)}")
        cause = _explain(kind, mode, got, wanted, problem.is_bundled)
        return Finding("\n".join([f"{call}: {cause}", *listing]), call=at)
    finding = as_finding(ruling())
    if finding is None or finding.call is None:
        return finding or undecided
    if finding.call not in range(len(answer)):
        raise InputError(f"the check hook names call {finding.call}, which {case.label} lacks")
    heading = f"{design.name_call(arguments, finding.call)}: {finding.message}"
    listing = design.listing(arguments, finding.call, answer, "← wrong")
    return replace(finding, message="\n".join([heading, *listing]))


def _unordered_levels(kind: Kind, mode: str) -> int:
    """How many levels are in any order, from the outermost in."""
    deepest = kind.sortable_levels
    return {"unordered": min(1, deepest), "unordered-deep": deepest}.get(mode, 0)


def _canonical(kind: Kind, mode: str, value: Value) -> Value:
    """The value, sorted wherever its order is free."""
    if mode == "unordered-inner" and kind.sortable_levels > 1:
        return [in_order(item, kind.sortable_levels - 1) for item in value]
    return in_order(value, _unordered_levels(kind, mode))


def _are_equal(kind: Kind, mode: str, got: Value, expected: Value) -> bool:
    return first_difference(_canonical(kind, mode, got), _canonical(kind, mode, expected)) is None


def _reason_to_doubt(problem: Problem, kind: Kind, mode: str, got: Value, expected: Value) -> str:
    """Why an answer that is not the expected one may be right. Empty if it cannot be."""
    caveats = problem.manifest.caveats
    if mode == "custom":
        quote = (
            f', as the page says "{caveats.several_answers}"' if caveats.several_answers else "."
        )
        verb = "fill in" if problem.hooks.check else "define"
        return (
            f"Several answers may be right{quote}\nTo decide, {verb} "
            f"check(arguments, answer, expected) in {problem.folder / 'hooks.py'}"
        )
    if caveats.open_order and _are_equal(kind, "unordered-deep", got, expected):
        return (
            f'Only the order differs, and the page names none: "{caveats.open_order}"\n'
            'If any will do, set compare = "unordered", and if not, delete `open_order`, in '
            f"{problem.folder / 'problem.toml'}"
        )
    return ""


def _differ_at_once(got: Value, expected: Value) -> bool:
    return not isinstance(got, list | str) or got[:1] != expected[:1]


def _explain(kind: Kind, mode: str, got: Value, expected: Value, is_bundled: bool) -> str:
    if levels := _unordered_levels(kind, mode):
        return describe_unordered(got, expected, levels)
    got, expected = _canonical(kind, mode, got), _canonical(kind, mode, expected)
    message = describe(kind, got, expected)
    if mode == "unordered-inner":
        return f"{message}\nEach item is shown sorted, as the order inside it does not matter."
    # A bundled problem that asks for an order means it, whereas a page may have been misread.
    if not is_bundled and _are_equal(kind, "unordered-deep", got, expected):
        message += "\nOnly the order differs. If any will do, change `compare` in problem.toml."
    return message
