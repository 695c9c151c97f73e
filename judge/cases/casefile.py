"""Cases from `--case TEXT` and `--cases FILE`, in whichever form they come."""

from collections.abc import Iterable, Iterator
from itertools import chain

from judge.cases import notation
from judge.errors import InputError
from judge.problem.cases import CUSTOM, Case, make_case
from judge.problem.catalog import Problem
from judge.problem.comparison import as_finding
from judge.problem.raw_case import BadLine, RawCase

MAX_LINES = 1_000_000


def read_cases(problem: Problem, text: str, origin: str) -> Iterator[Case]:
    """`origin` names the text in errors and in the cases' names."""
    if text.count("\n") > MAX_LINES:
        raise InputError(f"{origin} is longer than the limit of {MAX_LINES:,} lines")
    raw = None
    try:
        for raw in _raw_cases(problem, text):
            yield _checked(problem, raw, origin)
    except BadLine as error:
        raise InputError(f"{origin}:{error.line}: {error}") from None
    if raw is None:
        raise InputError(f"{origin} holds no case for {problem.interface}")


def _raw_cases(problem: Problem, text: str) -> Iterable[RawCase]:
    interface, blocks = problem.interface, notation.find_blocks(text)
    if first := next(blocks, None):
        return (notation.read_block(interface, *block) for block in chain([first], blocks))
    own_form = problem.hooks.read_cases(text) if problem.hooks.read_cases else None
    return notation.read_test_box(interface, text) if own_form is None else own_form


def _checked(problem: Problem, raw: RawCase, origin: str) -> Case:
    if not isinstance(raw, RawCase):
        raise InputError(f"{problem.folder}: the read_cases hook gave {raw!r}, not a RawCase")
    try:
        case = make_case(problem, f"{origin}:{raw.line}", CUSTOM, raw.arguments, raw.answer)
    except ValueError as error:
        raise BadLine(raw.line, str(error)) from None
    # A mistake in the file must not become the solution's.
    if case.answer is not None and problem.hooks.check:
        expected = case.expected
        if finding := as_finding(problem.hooks.check(case.arguments, expected, expected)):
            cause = finding.message.removesuffix(":")
            raise BadLine(raw.line, f"the expected output is wrong: {cause}")
    return case
