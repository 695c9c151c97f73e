"""Whether an answer is right and, if not, how it differs."""

import json
from dataclasses import replace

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


def check_answer(problem: Problem, case: Case, answer_text: str) -> Finding | None:
    """The manifest's comparison decides. The `check` hook explains, or decides if `custom`."""
    mode, check, interface = problem.manifest.compare, problem.hooks.check, problem.interface
    if isinstance(interface, Design):
        return _check_calls(problem, interface, case, answer_text)
    if mode == "custom" and check:
        return as_finding(check(case.arguments, json.loads(answer_text), case.expected))
    kind = interface.answer_type.kind
    levels = _unordered_levels(kind, mode)
    if answer_text == case.answer:
        return None
    if levels and have_same_rows(answer_text, case.answer or "", levels > 1):
        return None
    answer, expected = json.loads(answer_text), case.expected
    if _are_equal(answer, expected, levels):
        return None
    if mode == "custom":
        raise _no_verdict(problem, case, str(first_difference(answer, expected)))
    if check and (explained := as_finding(check(case.arguments, answer, expected))):
        return explained
    message = _explain(kind, answer, expected, levels, problem.is_bundled)
    # A codec that kept the original, and found it gone, is wrong from its first item on.
    if isinstance(interface, Codec) and interface.isolation and _differ_at_once(answer, expected):
        message += f"\n{interface.isolation}"
    return Finding(message)


def as_finding(outcome: object) -> Finding | None:
    """A `check` hook may answer with a plain sentence."""
    if outcome is None or isinstance(outcome, Finding):
        return outcome
    if isinstance(outcome, str):
        return Finding(outcome)
    raise InputError(f"the check hook returned {outcome!r}, not None, a text or a Finding")


def _check_calls(problem: Problem, design: Design, case: Case, answer_text: str) -> Finding | None:
    """Each result by its method's comparison, and then the `custom` ones together by the hook."""
    usual = problem.manifest.compare
    modes = {
        each.name: usual if each.compare == "exact" else each.compare for each in design.members
    }
    check = problem.hooks.check if "custom" in modes.values() else None
    if answer_text == case.answer and not check:
        return None
    arguments, answer, expected = case.arguments, json.loads(answer_text), case.expected
    if len(expected) != len(answer):
        raise InputError(f"{case.label} has {len(answer)} calls, but {len(expected)} results")
    for at, (name, got, wanted) in enumerate(zip(arguments[0], answer, expected, strict=True)):
        if got == wanted or (kind := design.by_name[name].result_kind) is None:
            continue
        levels = _unordered_levels(kind, modes[name])
        if _are_equal(got, wanted, levels):
            continue
        call = design.name_call(arguments, at)
        if modes[name] == "custom":
            if check:
                continue
            # The later results may follow from this one, so they decide nothing either.
            raise _no_verdict(problem, case, f"{call}: {first_difference(got, wanted)}")
        listing = design.listing(arguments, at, answer, f"← expected {brief(wanted, 30)}")
        cause = _explain(kind, got, wanted, levels, problem.is_bundled)
        return Finding("\n".join([f"{call}: {cause}", *listing]), call=at)
    finding = as_finding(check(arguments, answer, expected)) if check else None
    if finding is None or finding.call is None:
        return finding
    if finding.call not in range(len(answer)):
        raise InputError(f"the check hook names call {finding.call}, which {case.label} lacks")
    heading = f"{design.name_call(arguments, finding.call)}: {finding.message}"
    listing = design.listing(arguments, finding.call, answer, "← wrong")
    return replace(finding, message="\n".join([heading, *listing]))


def _unordered_levels(kind: Kind, mode: str) -> int:
    deepest = kind.sortable_levels
    return {"unordered": min(1, deepest), "unordered-deep": deepest}.get(mode, 0)


def _are_equal(got: Value, expected: Value, levels: int) -> bool:
    return first_difference(in_order(got, levels), in_order(expected, levels)) is None


def _differ_at_once(got: Value, expected: Value) -> bool:
    return not isinstance(got, list | str) or got[:1] != expected[:1]


def _explain(kind: Kind, got: Value, expected: Value, levels: int, is_bundled: bool) -> str:
    if levels:
        return describe_unordered(in_order(got, levels), in_order(expected, levels))
    message = describe(kind, got, expected)
    # A bundled problem that asks for an order means it, whereas a page may have been misread.
    levels = kind.sortable_levels
    if not is_bundled and in_order(got, levels) == in_order(expected, levels):
        message += "\nOnly the order differs. If any will do, change `compare` in problem.toml."
    return message


def _no_verdict(problem: Problem, case: Case, difference: str) -> InputError:
    return InputError(
        f"no verdict on {case.label}: {difference}, but other answers "
        f'may be right too (compare = "custom"). To decide, define '
        f"check(arguments, answer, expected) in {problem.folder / 'hooks.py'}"
    )
