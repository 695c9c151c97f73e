"""Cases from `--case TEXT` and `--cases FILE`, in whichever forms they come.

Each line that is no comment ends up in a case, in a bad case, or named as text.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, pairwise

from judge.cases import notation
from judge.cases.bulk import LONG_TEXT, Validator, settled, unproven
from judge.cases.omissions import Omissions
from judge.cases.testbox import Checked, read_test_box
from judge.errors import InputError
from judge.problem.cases import CUSTOM, Case, make_case
from judge.problem.catalog import Problem
from judge.problem.comparison import as_finding
from judge.problem.raw_case import BadLine, RawCase, TextLine

MAX_LINES = 1_000_000

Entry = Case | BadLine | TextLine

_PROGRAM = re.compile(r"^[ \t]*(?:#include|(?:class|struct|def) \w|int main\b)", re.MULTILINE)
_EXPLANATION = re.compile(r"\W*(?:explanation|解释)", re.IGNORECASE)


def read_cases(
    problem: Problem,
    text: str,
    origin: str,
    omissions: Omissions | None = None,
    validator: Validator | None = None,
) -> Iterator[Case]:
    """The cases in a text, which `origin` names in errors and in the cases' names.

    What is left out is told to `omissions`. The validator is used only on a long text.
    """
    if text.count("\n") > MAX_LINES:
        raise InputError(f"{origin} is longer than the limit of {MAX_LINES:,} lines")
    omissions = omissions or Omissions()
    reader, is_empty = _Reader(problem, text, origin, validator), True
    for entry in reader.entries():
        if isinstance(entry, TextLine):
            omissions.add_text(origin, entry.line, reader.text_of(entry.line))
            continue
        is_empty = False
        if isinstance(entry, BadLine):
            omissions.add_bad_case(origin, entry)
        else:
            yield entry
    if is_empty:
        raise InputError(f"{origin} holds no case for {problem.interface}")


class _Reader:
    """One text: its Input blocks, and the cases without labels around them."""

    def __init__(
        self, problem: Problem, text: str, origin: str, validator: Validator | None
    ) -> None:
        self._problem, self._text, self._origin = problem, text, origin
        self._validator = validator
        self._lines = text.split("\n")
        self._is_program = _PROGRAM.search(text) is not None

    def text_of(self, line: int) -> str:
        return "".join(self._lines[line - 1 : line])

    def entries(self) -> Iterator[Entry]:
        blocks = notation.find_blocks(self._text)
        if (first := next(blocks, None)) is None:
            yield from self._unlabelled(1, self._lines, may_have_title=True)
            return
        yield from self._among_prose(1, self._lines[: first[0] - 1])
        after_last = (len(self._lines) + 1, "")
        for (line, block), (end, _) in pairwise(chain([first], blocks, [after_last])):
            yield from self._block(line, block, end)

    def _block(self, line: int, block: str, end: int) -> Iterator[Entry]:
        """The entries of a block, from its Input label on `line` to just before line `end`."""
        interface, lines = self._problem.interface, block.split("\n")[: end - line]
        if self.text_of(line) == notation.uncommented(self.text_of(line)):
            lines[1:] = self._lines[line : end - 1]  # outside a comment, comments stay comments
        cursor = notation.open_cursor(interface, line, block)
        try:
            arguments = notation.read_arguments(interface, cursor)
            input_end = cursor.line
            is_answered = notation.seek_answer(interface, cursor)
            between = range(input_end + 1, cursor.line)
            answer = notation.read_answer(interface, cursor, arguments) if is_answered else None
            yield self._checked(RawCase(line, arguments, answer))
        except BadLine as error:
            if notation.has_answer_label(block):
                yield error
                yield from (TextLine(each) for each in range(line, end) if each != error.line)
            else:  # the label may be a title above several cases, or above the problem's own form
                yield from list(self._unlabelled(line, lines)) or [error]
            return
        yield from map(TextLine, between)
        yield from self._among_prose(cursor.line + 1, lines[cursor.line + 1 - line :])

    def _among_prose(self, line: int, lines: list[str]) -> Iterator[Entry]:
        """The entries beside blocks. All but good cases is text, as are code and explanations."""
        if not any(map(str.strip, lines)):
            return
        explanations = (index for index, each in enumerate(lines) if _EXPLANATION.match(each))
        count = 0 if self._is_program else next(explanations, len(lines))
        try:
            entries = list(self._unlabelled(line, lines[:count], may_have_title=True))
        except InputError:  # a problem's own reader need not expect prose
            entries = []
        yield from (TextLine(each.line) if isinstance(each, BadLine) else each for each in entries)
        yield from map(TextLine, range(line + (count if entries else 0), line + len(lines)))

    def _unlabelled(
        self, line: int, lines: list[str], may_have_title: bool = False
    ) -> Iterator[Entry]:
        """The entries of a part that has no Input labels."""
        text = "\n".join(lines)
        read = partial(self._in_own_form_or_test_box, line, text, may_have_title)
        if self._validator is None or len(text) < LONG_TEXT:
            return read(self._checked)
        entries = read(partial(unproven, self._problem))
        return settled(entries, self._validator, self._name, self._checked)

    def _in_own_form_or_test_box(
        self, line: int, text: str, may_have_title: bool, check: Callable[[RawCase], Checked]
    ) -> Iterator[Checked | BadLine | TextLine]:
        """The entries as the problem's `read_cases` hook reads them, or else as a test box."""
        hook, shift = self._problem.hooks.read_cases, line - 1
        reached = 0
        try:
            if hook is None or (items := hook(text)) is None:
                yield from read_test_box(self._problem.interface, line, text, check, may_have_title)
                return
            for item in items:
                yield self._from_hook(item, shift, check)
                reached = item.line
        except BadLine as error:  # the hook has given up, so the rest stays unread
            yield self._from_hook(error, shift, check)
            unread = range(reached + 1, text.count("\n") + 2)
            yield from (TextLine(each + shift) for each in unread if each != error.line)

    def _from_hook(
        self, item: object, shift: int, check: Callable[[RawCase], Checked]
    ) -> Checked | BadLine | TextLine:
        """The entry for what a hook yielded, whose line counts from the start of its part."""
        if isinstance(item, TextLine):
            return TextLine(item.line + shift)
        if isinstance(item, BadLine):
            return BadLine(item.line + shift, str(item))
        if not isinstance(item, RawCase):
            folder = self._problem.folder
            raise InputError(f"{folder}: the read_cases hook gave {item!r}, not a RawCase")
        try:
            return check(replace(item, line=item.line + shift) if shift else item)
        except BadLine as error:
            return error

    def _name(self, raw: RawCase) -> str:
        return f"{self._origin}:{raw.line}"

    def _checked(self, raw: RawCase) -> Case:
        """The case. Raises BadLine unless the problem allows it, and any given answer is right."""
        problem = self._problem
        try:
            case = make_case(problem, self._name(raw), CUSTOM, raw.arguments, raw.answer)
        except ValueError as error:
            raise BadLine(raw.line, str(error)) from None
        # A mistake in the file must not become the solution's.
        if case.answer is not None and problem.hooks.check:
            expected = case.expected
            if finding := as_finding(problem.hooks.check(case.arguments, expected, expected)):
                cause = finding.message.removesuffix(":")
                raise BadLine(raw.line, f"the expected output is wrong: {cause}")
        return case
