"""Checks the cases of a long file many at a time, with the help of the problem's validator."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from judge import values
from judge.problem.cases import CUSTOM, Case
from judge.problem.catalog import Problem
from judge.problem.raw_case import BadLine, RawCase, TextLine

LONG_TEXT = 100_000  # characters. A shorter one is checked sooner than a validator is compiled.
CHUNK = 5000

Validator = Callable[[Sequence[str]], list[str | None]]
"""For each input, its answer if the validator has proved that the problem allows it."""


class Unproven(NamedTuple):
    """A case that keeps to the manifest, but has not been through the `validate` hook."""

    raw: RawCase
    input: str


def unproven(problem: Problem, raw: RawCase) -> Unproven:
    """Raises BadLine if the case breaks the manifest's types or constraints."""
    try:
        arguments = problem.interface.check(raw.arguments)
    except ValueError as error:
        raise BadLine(raw.line, str(error)) from None
    return Unproven(raw, "\n".join(map(values.dump, arguments)))


def settled(
    entries: Iterator[Unproven | BadLine | TextLine],
    validator: Validator,
    name_of: Callable[[RawCase], str],
    check_alone: Callable[[RawCase], Case],
) -> Iterator[Case | BadLine | TextLine]:
    """The same entries, with each unproven one turned into a case or a bad line.

    The validator only ever accepts. A case that it does not, or that came with another answer,
    goes to `check_alone`, so every refusal and its message are those of a short file.
    """

    def settle(entry: Unproven, answer: str | None) -> Case | BadLine:
        given = entry.raw.answer
        if answer is not None and (given is None or values.dump(given) == answer):
            return Case(name_of(entry.raw), CUSTOM, entry.input, answer)
        try:
            return check_alone(entry.raw)
        except BadLine as error:
            return error

    while chunk := list(islice(entries, CHUNK)):
        inputs = [entry.input for entry in chunk if isinstance(entry, Unproven)]
        answers = iter(validator(inputs) if inputs else ())
        for entry in chunk:
            yield settle(entry, next(answers)) if isinstance(entry, Unproven) else entry
