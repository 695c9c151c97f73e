"""A page's examples: as they are written, and as cases of an interface."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from judge.cases.notation import Cursor, from_output, read_block
from judge.importer.example_wording import in_plain_notation
from judge.importer.page import Page
from judge.importer.refusal import Refusal
from judge.problem.interface import Interface
from judge.problem.raw_case import BadLine, RawCase
from judge.values import dump
from judge.values.model import Value


class Field(NamedTuple):
    name: str  # empty if the page gives none
    value: Value


class Shown(NamedTuple):
    """An example, read with no interface in mind."""

    inputs: list[Field]
    output: Value  # None if it is null, or no value


class Misfit(Refusal):
    """Most of the examples are no cases of the interface."""


def shown_examples(page: Page) -> list[Shown]:
    """The page's examples, each as far as it can be read."""
    examples = []
    for line, block in page.blocks:
        cursor, inputs, output = Cursor(block, line), [], None
        with suppress(BadLine):
            while cursor.has_more() and cursor.sees_field():
                name, value = cursor.field()
                inputs.append(Field(name or "", value))
            if cursor.take_answer_label():
                output = cursor.field()[1]
        examples.append(Shown(inputs, output))
    return examples


def input_names(page: Page) -> list[str]:
    """What the first example calls its inputs."""
    return [field.name for example in shown_examples(page)[:1] for field in example.inputs]


def read_examples(
    page: Page, interface: Interface, exact_cases: Sequence[str] = ()
) -> tuple[list[RawCase], list[str]]:
    """The cases, and why each of the other examples is left out.

    `exact_cases` are as the site's test box has them. They stand in for an example's input that is
    unreadable or has lost a space, and those with an output of their own are added.
    """
    if not page.blocks:
        raise Refusal(
            "it has no example; one begins with `Input:` or `输入：` on a line of its own"
        )
    outcomes = [_case_or_reason(interface, line, block) for line, block in page.blocks]
    exact = [_exact_case(interface, text) for text in exact_cases]
    _correct_inputs(page, interface, outcomes, exact)
    examples = [each for each in outcomes if isinstance(each, RawCase)]
    skipped = [
        f"example {number}: {each}"
        for number, each in enumerate(outcomes, 1)
        if isinstance(each, str)
    ]
    if len(skipped) > len(examples):
        raise Misfit(f"its examples do not fit `{interface}`; {skipped[0]}")
    known = {dump(list(each.arguments)) for each in examples}
    further = {dump(list(each.arguments)): each for each in exact if each}
    examples += [one for key, one in further.items() if key not in known and one.answer is not None]
    return examples, skipped


def _case_or_reason(interface: Interface, line: int, block: str) -> RawCase | str:
    try:
        case = _read_case(interface, line, in_plain_notation(interface, block))
    except (BadLine, ValueError) as error:
        return str(error)
    return "it has no output" if case.answer is None else case


def _exact_case(interface: Interface, text: str) -> RawCase | None:
    """A test box's case, or None if its input is unreadable. An unreadable output is dropped."""
    for block in text, text.removesuffix(from_output(text)):
        with suppress(BadLine, ValueError):
            return _read_case(interface, 0, block)
    return None


def _read_case(interface: Interface, line: int, block: str) -> RawCase:
    raw = read_block(interface, line, block)
    arguments = interface.check(raw.arguments)
    if raw.answer is None:
        return RawCase(raw.line, arguments)
    answer = interface.check_answer(arguments, raw.answer)
    # A case spells the null pointer as [], since None means that it has no answer.
    return RawCase(raw.line, arguments, [] if answer is None else answer)


def _correct_inputs(
    page: Page, interface: Interface, outcomes: list[RawCase | str], exact: list[RawCase | None]
) -> None:
    """Put the exact cases' inputs into `outcomes`, if they are the page's examples in order."""
    pairs = list(zip(outcomes, exact, strict=False))
    are_same = [
        _squeezed(shown) == _squeezed(case)
        for shown, case in pairs
        if case and isinstance(shown, RawCase)
    ]
    # With no readable example to go by, only their number shows it.
    are_enough = len(exact) >= len(outcomes) if are_same else len(exact) == len(outcomes)
    if not (are_enough and all(are_same)):
        return
    for at, ((line, block), (_, case)) in enumerate(zip(page.blocks, pairs, strict=True)):
        if case:
            text = "\n".join([*map(dump, case.arguments), from_output(block)])
            corrected = _case_or_reason(interface, line, text)
            outcomes[at] = corrected if isinstance(corrected, RawCase) else outcomes[at]


def _squeezed(case: RawCase) -> str:
    return dump(list(case.arguments)).replace(" ", "")
