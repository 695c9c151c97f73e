"""The parts of a problem page: its title, description, examples and constraints."""

import re
from dataclasses import dataclass

from judge.cases.notation import find_blocks, uncommented
from judge.importer.markup import with_carets

_NUMBERED_TITLE = re.compile(r"\[?(\d{1,5})(?:\. ?|\] |、)([^\d\s].{0,100}|\d.{0,60}[^\d.。])")
_SITE_SUFFIX = re.compile(r" [-|–] (?:LeetCode|力扣).*", re.IGNORECASE)
_EXAMPLE = re.compile(r"(?:example|示例|样例)\s*\d*\s*[:：]?", re.IGNORECASE)
_CONSTRAINTS = re.compile(
    r"(?:constraints?|提示|限制|约束|数据范围)(?:条件)?\s*[:：]?", re.IGNORECASE
)
_FOLLOW_UP = re.compile(r"follow[- ]?up|进阶", re.IGNORECASE)
# What comes after the statement: the site's furniture, code, or a write-up that would spoil it.
_AFTERWARDS = re.compile(
    r"(?:solutions?(?: \d.*)?|approach.{0,40}|editorial|accepted|topics|code|c\+\+|解法|题解|思路)"
    r"[:：]?$|seen this question|通过次数|面试中遇到过|\d*(?:class|struct) \w+ *[{:]|#?include *<"
    r"|definition for|@lc code",
    re.IGNORECASE,
)
_FURNITURE = re.compile(
    r"easy|medium|hard|solved|attempted|topics|companies|hint|description|premium lock icon"
    r"|简单|中等|困难|已解答|相关标签|相关企业|提示|题目描述|中文文档|english version",
    re.IGNORECASE,
)
_LONGEST_TITLE = 100


@dataclass(frozen=True)
class Page:
    number: str
    title: str  # empty if it has none
    description: tuple[str, ...]
    examples: tuple[str, ...]  # as shown, with their explanations
    constraints: tuple[str, ...]
    follow_up: tuple[str, ...]
    blocks: tuple[tuple[int, str], ...]  # see notation.find_blocks

    @property
    def prose(self) -> str:
        return _plain("\n".join(self.description + self.constraints))

    @property
    def whole(self) -> str:
        return _plain("\n".join(self.description + self.examples + self.constraints))


def read_page(text: str) -> Page:
    """From the visible text."""
    raw_lines = uncommented(text).split("\n")
    lines = [_plain(line).strip(" \t•") for line in raw_lines]
    first_input = next(find_blocks(text), (len(lines) + 1, ""))[0] - 1
    end = _find(_AFTERWARDS, lines, first_input, len(lines))
    examples = next(
        (at for at in range(first_input) if _EXAMPLE.fullmatch(lines[at])), min(first_input, end)
    )
    headings = [at for at in range(first_input, end) if _CONSTRAINTS.fullmatch(lines[at])]
    constraints = headings[-1] if headings else end
    follow_up = _find(_FOLLOW_UP, lines, constraints, end)
    number, title, start = _title(lines[:examples])
    return Page(
        number=number,
        title=title,
        description=tuple(
            line for line in lines[start:examples] if line and not _FURNITURE.fullmatch(line)
        ),
        examples=tuple(filter(None, map(_without_bold, raw_lines[examples:constraints]))),
        constraints=tuple(filter(None, lines[constraints + 1 : follow_up])),
        follow_up=tuple(filter(None, lines[follow_up:end])),
        blocks=tuple(find_blocks("\n".join(raw_lines[:end]))),
    )


def _plain(text: str) -> str:
    return with_carets(re.sub(r"\*\*|`|(?<!\w)_(?=\w)|(?<=\w)_(?!\w)", "", text))


def _without_bold(line: str) -> str:
    return re.sub(r"^([^:：\"]{1,20}?)(?:\*\*([:：])|([:：])\*\*)", r"\1\2\3", line.rstrip())


def _find(pattern: re.Pattern[str], lines: list[str], start: int, end: int) -> int:
    return next((at for at in range(start, end) if pattern.match(lines[at])), end)


def _title(lines: list[str]) -> tuple[str, str, int]:
    """The number, the title and the line after it. Menus may come first, but no sentence."""
    candidates = []
    for at, line in enumerate(lines):
        if len(line) > _LONGEST_TITLE or line.endswith((".", "。", ":", "：")):
            break
        if (shown := "".join(filter(str.isprintable, line))) and not _FURNITURE.fullmatch(shown):
            candidates.append((at, _SITE_SUFFIX.sub("", shown)))
    for at, line in candidates:
        if numbered := _NUMBERED_TITLE.fullmatch(line):
            return numbered[1].lstrip("0"), numbered[2], at + 1
    return ("", candidates[0][1], candidates[0][0] + 1) if candidates else ("", "", 0)


def statement(page: Page, heading: str, declaration: str) -> str:
    """As Markdown, in which the page's own text has no special meaning."""
    examples = "\n".join(
        f"\n{line}" if at and _EXAMPLE.fullmatch(line.strip()) else line
        for at, line in enumerate(page.examples)
    )
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", examples))])
    parts = [f"# {_escaped(heading)}", *map(_escaped, page.description)]
    parts += [f"```cpp\n{declaration}\n```", "## Examples", f"{fence}\n{examples}\n{fence}"]
    if page.constraints:
        parts += ["## Constraints", "\n".join(f"- {_escaped(line)}" for line in page.constraints)]
    return "\n\n".join([*parts, *map(_escaped, page.follow_up)]) + "\n"


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_]|<(?=[\w/!?])|&(?=[\w#])|(?<=\])[(:]|^[#>+=~-]", r"\\\g<0>", text)
