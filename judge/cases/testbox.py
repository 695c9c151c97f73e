"""The site's test box: one value for each parameter, case after case, perhaps with outputs."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from judge.cases import notation
from judge.cases.notation import Cursor
from judge.problem.interface import Interface
from judge.problem.raw_case import BadLine, RawCase, TextLine
from judge.values.literal import LiteralError, scan

Checked = TypeVar("Checked")
Check = Callable[[RawCase], Checked]  # raises BadLine

_TITLE = re.compile(r"(?![\[{\"'“‘])[^=\n]*?(?:\b[a-z]|[^\W\x00-\x7f]).*|={3,}.*", re.IGNORECASE)
_ANYTHING = re.compile(r"\S")
_LINE = re.compile(r".*")
# A list goes on while a line ends in a comma or an opening bracket, or the next one closes it.
_LONG_LIST = re.compile(r"(?:.*[,\[{][ \t]*\n|.*\n(?=\s*[\]}]))*.*")


def read_test_box(
    interface: Interface, line: int, text: str, check: Check[Checked], may_have_title: bool
) -> Iterator[Checked | BadLine | TextLine]:
    """The entries of a text in which every case ends a line. Reading goes on after a bad one."""
    cursor = notation.open_cursor(interface, line, text)
    while may_have_title and cursor.has_more() and _is_title(cursor):
        yield TextLine(cursor.line)
        cursor.take(_LINE)
    while cursor.has_more():
        start = cursor.position
        try:
            yield check(_read_case(interface, cursor))
        except BadLine as error:
            yield error
            cursor.position = start
            lines = _skip_case(interface, cursor, check)
            yield from (TextLine(each) for each in lines if each != error.line)


def _read_case(interface: Interface, cursor: Cursor) -> RawCase:
    line, arguments = cursor.line, notation.read_arguments(interface, cursor)
    if not cursor.take_answer_label():
        if not cursor.sees_line_end():
            raise notation.surplus(interface, cursor)
        return RawCase(line, arguments)
    return RawCase(line, arguments, notation.read_answer(interface, cursor, arguments))


def _is_title(cursor: Cursor) -> bool:
    """Whether words come next. The last line is never a title, so that it gets an error."""
    title = cursor.sees(_TITLE)
    if title is None or cursor.sees_name() or not _ANYTHING.search(cursor.text, title.end()):
        return False
    try:
        end = scan(cursor.text, cursor.position)[1]
    except LiteralError:
        return True
    rest = cursor.text[end : title.end()]
    is_prose = re.match(r" +[^\W\d]+\b(?<!true)(?<!false)", rest) is not None
    return is_prose and not notation.has_answer_label(rest)


def _skip_case(interface: Interface, cursor: Cursor, check: Check[object]) -> range:
    """Step over a bad case, so that no value of it joins the next one. Return its lines."""
    first = cursor.line
    values = _skip_values(cursor)
    last = cursor.line
    while values < len(interface.parameters) and cursor.has_more():
        if _sees_case(interface, cursor, check):
            break
        values += _skip_values(cursor)
        last = cursor.line
    if cursor.take_answer_label():
        cursor.has_more()
        _skip_values(cursor)
        last = cursor.line
    return range(first, last + 1)


def _skip_values(cursor: Cursor) -> int:
    """Step over a line, and any more that its last list takes. Return how many values it has."""
    line = cursor.sees(_LINE)
    assert line
    is_open = len(re.findall(r"[\[{]", line[0])) > len(re.findall(r"[\]}]", line[0]))
    skipped = cursor.take(_LONG_LIST if is_open else _LINE)
    assert skipped
    values, depth = 1, 0
    for mark in re.findall(r"[\[\]{},]", notation.without_strings(skipped[0]).rstrip(" ,")):
        if mark != ",":
            depth += 1 if mark in "[{" else -1
        elif depth == 0:
            values += 1
    return values


def _sees_case(interface: Interface, cursor: Cursor, check: Check[object]) -> bool:
    """Whether a good case starts here that cannot be the ends of two others."""
    start, line, is_named = cursor.position, cursor.line, cursor.sees_name()
    try:
        check(RawCase(line, notation.read_arguments(interface, cursor)))
        is_on_one_line = cursor.line == line
    except BadLine:
        return False
    finally:
        cursor.position = start
    types_differ = len({each.type for each in interface.parameters}) > 1
    return is_named or is_on_one_line or types_differ
