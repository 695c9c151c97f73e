"""The notations that any problem's cases may come in: the test box, and Input/Output blocks."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from judge.problem.interface import Interface
from judge.problem.raw_case import BadLine, RawCase
from judge.values.literal import LiteralError, found_at, scan, starts_value
from judge.values.model import Arguments, Value

_COMMENT_MARKS = re.compile(
    r"^[ \t\xa0]*(?:(?://+!?|/\*+|\*+/?|#+|>|--?(?=\s)|```\w*)[ \t\xa0]*)+", re.MULTILINE
)
_HEADING = r"(?:example|(?:test ?)?case|test|示例|用例)[ \xa0#]*\d+[ *]*[:：.]?"


def _label(words: str) -> str:
    """Followed by a colon or alone on its line, perhaps numbered or in bold."""
    return rf"(?:{words})[ \xa0]*\d*[*_]*[ \t\xa0]*(?:[:：][*_]*|$)"


_FLAGS = re.IGNORECASE | re.MULTILINE
_INPUT = re.compile(rf"^[ \t\xa0]*(?:{_HEADING} *)?[*_]*{_label('(?:sample )?input|输入')}", _FLAGS)
_OUTPUT = re.compile(rf"(?<![a-z]){_label('output|输出')}", _FLAGS)
_EXPECTED = re.compile(
    rf"^[ \t]*{_label('expected(?: output| answer)?|预期结果|预期输出')}", _FLAGS
)
_NAME = re.compile(r"(?:[a-z][\w<>*&: ]{0,80}[ >*&])?([a-z_]\w*)[*` \t\xa0]*=", re.I | re.ASCII)
_GAP = re.compile(rf"(?:[\s\u200b\ufeff,，;`]+|```\w+|(?://|#).*|-{{3,}}|{_HEADING})*+", _FLAGS)
_LINE_END = re.compile(r"[^\S\n]*[`*,，;.。\u200b]*[^\S\n]*(?:$|//|#|\*/)", _FLAGS)
_REMARK = re.compile(r"[ ,.`]*(?:[(（]|explanation|解释)", _FLAGS)
_TITLE = re.compile(r"(?![\[{\"'“‘])[^=\n]*?(?:[a-z]{2}|[^\W\x00-\x7f]).*|={3,}.*", _FLAGS)
_ANYTHING = re.compile(r"\S")
_PLACEHOLDERS = re.compile(r"(?:,\s*_\s*)+(?=\])|(?<=\[)_(?:\s*,\s*_)*(?=\])")


class _Cursor:
    """A place in a text, which knows its line."""

    def __init__(self, text: str, first_line: int = 1) -> None:
        self.text = text
        self.position = 0
        self._counted = (0, first_line)

    @property
    def line(self) -> int:
        position, line = self._counted
        self._counted = (self.position, line + self.text.count("\n", position, self.position))
        return self._counted[1]

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.position)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := self.sees(pattern):
            self.position = match.end()
        return match

    def has_more(self) -> bool:
        self.take(_GAP)
        return self.position < len(self.text)

    def sees_field(self) -> bool:
        return bool(self.sees(_NAME)) or starts_value(self.text, self.position)

    def field(self) -> tuple[str | None, Value]:
        """A value, and its name if it is written `name = value`."""
        name = self.take(_NAME)
        self.take(_GAP)
        try:
            value, self.position = scan(self.text, self.position)
        except LiteralError as error:
            self.position = error.position
            raise BadLine(self.line, str(error)) from None
        return name[1] if name else None, value

    def unexpected(self, after: str) -> BadLine:
        self.take(_GAP)
        return BadLine(self.line, f"found {found_at(self.text, self.position)} after {after}")


def uncommented(text: str) -> str:
    """Without the comment, quotation and list marks that open its lines."""
    return _COMMENT_MARKS.sub("", text)


def find_blocks(text: str) -> Iterator[tuple[int, str]]:
    """The line of each `Input:` label, and the text from there to the next one."""
    if "input" not in text.lower() and "输入" not in text:
        return
    cursor = _Cursor(uncommented(text))
    for label, following in pairwise(chain(_INPUT.finditer(cursor.text), [None])):
        assert label
        cursor.position = label.start()
        yield cursor.line, cursor.text[label.end() : following.start() if following else None]


def read_block(interface: Interface, line: int, block: str) -> RawCase:
    """Whatever follows the output, such as an explanation, is ignored."""
    cursor = _Cursor(_PLACEHOLDERS.sub("", block) if interface.returns_length else block, line)
    arguments = _read_arguments(interface, cursor)
    if cursor.has_more() and cursor.sees_field() and not cursor.sees(_OUTPUT):
        raise cursor.unexpected(_all_values(interface))
    # In a copy of the site's result panel, "Output" is what a wrong solution returned.
    for label in (_EXPECTED, _OUTPUT):
        if match := label.search(cursor.text, cursor.position):
            cursor.position = match.end()
            return RawCase(line, arguments, _read_answer(interface, cursor))
    return RawCase(line, arguments)


def read_test_box(interface: Interface, text: str) -> Iterator[RawCase]:
    """One value for each parameter, case after case. Every case ends a line."""
    cursor = _Cursor(text)
    while cursor.has_more() and _is_title(cursor):
        cursor.take(_TITLE)
    while cursor.has_more():
        line = cursor.line
        arguments = _read_arguments(interface, cursor)
        if not cursor.sees(_LINE_END):
            raise cursor.unexpected(_all_values(interface))
        yield RawCase(line, arguments)


def _is_title(cursor: _Cursor) -> bool:
    """Words above the first case. The last line is never one, so that it gets an error."""
    title = cursor.sees(_TITLE)
    if title is None or cursor.sees(_NAME) or not _ANYTHING.search(cursor.text, title.end()):
        return False
    try:
        end = scan(cursor.text, cursor.position)[1]
    except LiteralError:
        return True
    return re.match(r" +[^\W\d]+\b(?<!true)(?<!false)", cursor.text[end : title.end()]) is not None


def _all_values(interface: Interface) -> str:
    names = ", ".join(parameter.name for parameter in interface.parameters)
    return f"all that {interface.method} takes ({names})"


def _read_arguments(interface: Interface, cursor: _Cursor) -> Arguments:
    """By name if they all have their parameter's name, else in order."""
    names, line = [parameter.name for parameter in interface.parameters], cursor.line
    fields = []
    for name in names:
        if not cursor.has_more() or cursor.sees(_OUTPUT):
            raise BadLine(line, f"this case has no value for {name}")
        fields.append(cursor.field())
    by_name = dict(fields)
    if by_name.keys() == set(names):
        return tuple(by_name[name] for name in names)
    for name, (given, _) in zip(names, fields, strict=True):
        if given != name and given in names:
            raise BadLine(line, f"expected a value for {name}, but found one for {given}")
    return tuple(value for _, value in fields)


def _read_answer(interface: Interface, cursor: _Cursor) -> Value:
    """None if the output is left blank."""
    if not cursor.has_more() or cursor.sees(_REMARK):
        return None
    answer = cursor.field()[1]
    if interface.returns_length and type(answer) is int:
        if not (cursor.has_more() and cursor.sees_field()):
            form = f"{answer}, {interface.in_place} = [...]"
            raise BadLine(cursor.line, f"the output needs the elements too, as in {form}")
        length, answer = answer, cursor.field()[1]
        answer = answer[:length] if isinstance(answer, list) else answer
    if not (cursor.sees(_LINE_END) or cursor.sees(_REMARK)):
        raise cursor.unexpected("the output")
    return [] if answer is None else answer  # an empty list or tree, written as null
