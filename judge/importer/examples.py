"""A page's examples: as they are written, and as cases of an interface."""

import re
from contextlib import suppress
from typing import NamedTuple

from judge.cases.notation import Cursor, read_block
from judge.importer.page import Page
from judge.importer.refusal import Refusal
from judge.problem.interface import Interface
from judge.problem.raw_case import BadLine, RawCase
from judge.values.model import Value

# The site writes a tree of characters without quotes: [+,a,b].
_BARE_LETTER = re.compile(r"""(?<=[\[,]) ?([^\s,\[\]"'\\]) ?(?=[,\]])""")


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
    """Each as far as it can be read."""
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


def read_examples(page: Page, interface: Interface) -> tuple[list[RawCase], list[str]]:
    """The cases, and why each of the other examples is left out."""
    if not page.blocks:
        raise Refusal(
            "it has no example; one begins with `Input:` or `输入：` on a line of its own"
        )
    examples, skipped = [], []
    has_letters = any(kind.leaf.is_letter for kind in interface.node_kinds)
    for number, (line, block) in enumerate(page.blocks, 1):
        try:
            quoted = _BARE_LETTER.sub(r'"\1"', block) if has_letters else block
            raw = read_block(interface, line, quoted)
            arguments = interface.check(raw.arguments)
            if raw.answer is None:
                raise ValueError("it has no output")
            answer = interface.check_answer(arguments, raw.answer)
            # A case spells the null pointer as [], since None means that it has no answer.
            examples.append(RawCase(raw.line, arguments, [] if answer is None else answer))
        except (BadLine, ValueError) as error:
            skipped.append(f"example {number}: {error}")
    if len(skipped) > len(examples):
        raise Misfit(f"its examples do not fit `{interface}`; {skipped[0]}")
    return examples, skipped
