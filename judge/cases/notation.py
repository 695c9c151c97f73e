"""How one case of any problem is written: its values, and the labels of its input and output."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from judge.problem.interface import Interface, Signature
from judge.problem.raw_case import BadLine, RawCase
from judge.problem.shapes.links import Join
from judge.values.literal import LiteralError, found_at, scan, starts_value
from judge.values.model import Arguments, Value

_COMMENT_MARKS = re.compile(
    r"^[ \t\xa0]*(?:(?://+!?|/\*+|\*+/?|#+|>|--?(?=\s)|```\w*)[ \t\xa0]*)+", re.MULTILINE
)
# `test1 = 5` is no heading, but a parameter's value.
_HEADING = (
    r"(?:example|(?:test ?)?case|test|示例|用例)[ \xa0#]*\d++(?!\w*[*` \t\xa0]*=)[ *]*[:：.]?"
)


def _label(words: str) -> str:
    """A pattern for a label: before a colon or alone on its line, perhaps numbered or in bold."""
    return rf"(?:{words})[ \xa0]*\d*[*_]*[ \t\xa0]*(?:[:：][*_]*|$)"


_FLAGS = re.IGNORECASE | re.MULTILINE
_INPUT = re.compile(rf"^[ \t\xa0]*(?:{_HEADING} *)?[*_]*{_label('(?:sample )?input|输入')}", _FLAGS)
_OUTPUT_WORDS = "output|输出"
_EXPECTED_WORDS = "expected(?: output| answer)?|预期结果|预期输出"
_OUTPUT = re.compile(rf"(?<![a-z]){_label(_OUTPUT_WORDS)}", _FLAGS)
_EXPECTED = re.compile(rf"^[ \t]*{_label(_EXPECTED_WORDS)}", _FLAGS)
_EXPLANATION = re.compile(_label("explanation|解释"), _FLAGS)
_ANSWER_LABEL = re.compile(
    rf"[*_]*{_label(f'(?:sample )?(?:{_EXPECTED_WORDS}|{_OUTPUT_WORDS})')}", _FLAGS
)
_NAME = re.compile(r"(?:[a-z][\w<>*&: ]{0,80}[ >*&])?([a-z_]\w*)[*` \t\xa0]*=", re.I | re.ASCII)
_GAP = re.compile(rf"(?:[\s\u200b\ufeff,，;`]+|```\w+|(?://|#).*|-{{3,}}|{_HEADING})*+", _FLAGS)
_LINE_END = re.compile(r"[^\S\n]*[`*,，;.。\u200b]*[^\S\n]*(?:$|//|#|\*/)", _FLAGS)
_REMARK = re.compile(r"[ ,.`]*(?:[(（]|explanation|解释)", _FLAGS)
_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"|“[^“”\n]*+”')
_PLACEHOLDERS = re.compile(r"(?:,\s*_\s*)+(?=\])|(?<=\[)_(?:\s*,\s*_)*(?=\])")

# The site's words for a node that is the answer.
_NODE_AT = re.compile(
    r"(?:tail connects to node index|返回索引为) *(\d{1,9})(?: *的链表节点)?", _FLAGS
)
_SHARED_NODE = re.compile(r"intersected at *['‘]?(-?\d{1,10})['’]?", _FLAGS)
_NO_NODE = re.compile(r"no (?:cycle|intersection)|(?:返回 *)?null\b", _FLAGS)


class Cursor:
    """A place in a text, which knows its line."""

    def __init__(self, text: str, first_line: int = 1) -> None:
        self.text = text
        self.position = 0
        self._counted = (0, first_line)

    @property
    def line(self) -> int:
        position, line = self._counted
        line += self.text.count("\n", position, self.position)
        line -= self.text.count("\n", self.position, position)
        self._counted = (self.position, line)
        return line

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
        return self.sees_name() or starts_value(self.text, self.position)

    def sees_name(self) -> bool:
        return bool(self.sees(_NAME))

    def sees_line_end(self) -> bool:
        return bool(self.sees(_LINE_END))

    def take_answer_label(self) -> bool:
        """Step over `Output:` or `Expected:`, if one comes next."""
        start = self.position
        if self.has_more() and self.take(_ANSWER_LABEL):
            return True
        self.position = start
        return False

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
    """The text without the comment, quotation and list marks that open its lines."""
    return _COMMENT_MARKS.sub("", text)


def find_blocks(text: str) -> Iterator[tuple[int, str]]:
    """The line of each `Input:` label, and the text from there to the next one."""
    if "input" not in text.lower() and "输入" not in text:
        return
    cursor = Cursor(uncommented(text))
    for label, following in pairwise(chain(_INPUT.finditer(cursor.text), [None])):
        assert label
        cursor.position = label.start()
        yield cursor.line, cursor.text[label.end() : following.start() if following else None]


def read_block(interface: Interface, line: int, block: str) -> RawCase:
    """The case in a block of `find_blocks`. Whatever follows the output is ignored."""
    cursor = open_cursor(interface, line, block)
    arguments = read_arguments(interface, cursor)
    is_answered = seek_answer(interface, cursor)
    return RawCase(
        line, arguments, read_answer(interface, cursor, arguments) if is_answered else None
    )


def open_cursor(interface: Interface, line: int, text: str) -> Cursor:
    """A cursor on a case, less the `_` that a page writes for the items past a returned length."""
    return Cursor(_PLACEHOLDERS.sub("", text) if interface.returns_length else text, line)


def has_answer_label(block: str) -> bool:
    text = without_strings(block)
    return bool(_OUTPUT.search(text) or _EXPECTED.search(text))


def without_later_expected(block: str) -> str:
    """The block up to an `expected:` below its `Output`, which on a page is only prose."""
    text = without_strings(block)
    output = _OUTPUT.search(text)
    expected = _EXPECTED.search(text, output.end()) if output else None
    return block[: expected.start()] if expected else block


def from_output(block: str) -> str:
    """The block from its `Output` label on, or nothing if it has none."""
    output = _OUTPUT.search(without_strings(block))
    return block[output.start() :] if output else ""


def without_strings(text: str) -> str:
    """The text with its strings masked, so that none can pass for a label. Nothing moves."""
    return _STRING.sub(lambda string: '"' * len(string[0]), text)


def seek_answer(interface: Interface, cursor: Cursor) -> bool:
    """Move from a block's arguments to its answer, or stay if it has none."""
    start = cursor.position
    if cursor.has_more() and cursor.sees_field() and not cursor.sees(_OUTPUT):
        raise surplus(interface, cursor)
    text = without_strings(cursor.text)
    output = _OUTPUT.search(text, cursor.position)
    expected = _EXPECTED.search(text, cursor.position)
    if output and expected:
        between = slice(output.end(), expected.start())
        if _EXPLANATION.search(text[between]) or _holds_case(interface, cursor.text[between]):
            expected = None
    # In a copy of the site's result panel, "Output" is what a wrong solution returned.
    label = expected or output
    cursor.position = label.end() if label else start
    return label is not None


def _holds_case(interface: Interface, output: str) -> bool:
    """Whether an output's text goes on to another case, to which any later label belongs."""
    cursor = Cursor(output)
    try:
        read_answer(interface, cursor)
    except BadLine:
        return False
    return any(Cursor(line.strip()).sees_field() for line in output[cursor.position :].split("\n"))


def surplus(interface: Interface, cursor: Cursor) -> BadLine:
    """The error for whatever follows a case's last argument."""
    names = ", ".join(parameter.name for parameter in interface.parameters)
    return cursor.unexpected(f"all that {interface.method} takes ({names})")


def read_arguments(interface: Interface, cursor: Cursor) -> Arguments:
    """A case's arguments: by name if they all have their parameter's name, else in order."""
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


def read_answer(interface: Interface, cursor: Cursor, arguments: Arguments = ()) -> Value:
    """The answer at the cursor, or None if the output is left blank."""
    start = cursor.position
    if not cursor.has_more() or cursor.sees(_REMARK) or _sees_next_case(interface, cursor, start):
        cursor.position = start
        return None
    if (index := _read_worded_node(interface, cursor, arguments)) is not None:
        return index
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


def _read_worded_node(interface: Interface, cursor: Cursor, arguments: Arguments) -> int | None:
    """The position of a node that the output tells in words, as the site's does."""
    if not (isinstance(interface, Signature) and interface.answer == "node index"):
        return None
    if cursor.take(_NO_NODE):
        return -1
    if index := cursor.take(_NODE_AT):
        return int(index[1])
    named = {each.name: value for each, value in zip(interface.parameters, arguments, strict=False)}
    for link in interface.links:
        if isinstance(link, Join) and (shared := cursor.sees(_SHARED_NODE)):
            _, skip, _, _, value = map(named.get, link.operands)
            if value == int(shared[1]) and isinstance(skip, int):
                cursor.position = shared.end()
                return skip
    return None


def _sees_next_case(interface: Interface, cursor: Cursor, label_end: int) -> bool:
    """Whether an input's name comes on a later line, and so begins a case and no output."""
    name = cursor.sees(_NAME)
    inputs = {each.name for each in interface.parameters} - {interface.in_place}
    is_later_line = "\n" in cursor.text[label_end : cursor.position]
    return name is not None and name[1] in inputs and is_later_line
