"""The parts of a problem page: its title, description, examples and constraints."""

import re
from dataclasses import dataclass
from itertools import pairwise, takewhile

from judge.cases.notation import find_blocks, uncommented
from judge.importer.markup import PICTURE, on_one_level

_NUMBERED_TITLE = re.compile(r"\[?([0-9]{1,5})(?:\. ?|\] |、)([^\d\s].{0,100}|\d.{0,60}[^\d.。])")
_SITE_SUFFIX = re.compile(r" [-|–] (?:LeetCode|力扣).*| 🔒$", re.IGNORECASE)
_EXAMPLE = re.compile(r"(?:example|示例|样例)\s*\d*\s*[:：]?", re.IGNORECASE)
_CONSTRAINTS = re.compile(
    r"(?:constraints?|提示|限制|约束|数据范围)(?:条件)?\s*[:：]?", re.IGNORECASE
)
_NOTES = re.compile(r"(?:notes?|注意|说明)\s*[:：]?", re.IGNORECASE)  # constraints, on older pages
_FOLLOW_UP = re.compile(
    r"follow[- ]?up|进阶|note\W+this \w+ is (?:the )?same as|注意\W*[本该此]题(?:目)?与",
    re.IGNORECASE,
)
# What comes after the statement: the site's furniture, code, or a write-up that would spoil it.
_AFTERWARDS = re.compile(
    r"(?:solutions?(?: \d.*)?|approach.{0,40}|editorial|accepted[\d,./ KM]*|topics|code|c\+\+"
    r"|companies|hint \d+|similar questions|discussion ?\(.*|discover more|解法|题解|思路|相关标签)"
    r"[:：]?$|seen this question|related topics|👍|copyright ©|通过次数|面试中遇到过|来源：力扣"
    r"|\d*(?:class|struct) \w+ *(?:[{:]|$)|#?include *<|definition for|@lc code",
    re.IGNORECASE,
)
_DIFFICULTIES = {"简单": "easy", "中等": "medium", "困难": "hard"}
_DIFFICULTIES |= {each: each for each in _DIFFICULTIES.values()}
# The site's buttons, and the counts of votes on them.
_FURNITURE = re.compile(
    "|".join(_DIFFICULTIES) + r"|solved|attempted|topics|companies|hint|description|add to list"
    r"|share|(?:premium lock )?icon|premium|[\d.,]+[KM]?|已解答|尝试过|相关标签|相关企业|提示"
    r"|题目描述|中文文档|english version",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"\s*/[/*]")
_LONGEST_TITLE = 100
_CASE_LABEL = re.compile(r"[\s*]*(?P<word>input|output|输入|输出)[*\s]*[:：;；]", re.IGNORECASE)
_NAMED_VALUE = re.compile(r"[\s*`]*[A-Za-z_]\w* *=")


@dataclass(frozen=True)
class Page:
    number: str
    title: str  # empty if it has none
    description: tuple[str, ...]
    examples: tuple[str, ...]  # as shown, with their explanations
    constraints: tuple[str, ...]
    follow_up: tuple[str, ...]
    blocks: tuple[tuple[int, str], ...]  # see notation.find_blocks
    difficulty: str = ""
    source: str = ""  # all of the visible text, with whatever surrounds the statement

    @property
    def prose(self) -> str:
        return _plain("\n".join(self.description + self.constraints))

    @property
    def whole(self) -> str:
        return _plain("\n".join(self.description + self.examples + self.constraints))


def read_page(text: str, is_titled: bool = True) -> Page:
    """The parts of a page's visible text, which begins with the description unless `is_titled`."""
    raw_lines = _with_mended_labels(uncommented(text).split("\n"))
    lines = [_plain(line).strip(" \t•") for line in raw_lines]
    first_input = next(find_blocks("\n".join(raw_lines)), (len(lines) + 1, ""))[0] - 1
    examples = next((at for at in range(first_input) if _EXAMPLE.fullmatch(lines[at])), first_input)
    first_case = first_input if first_input < len(lines) else examples
    end = _find(_AFTERWARDS, lines, first_case, len(lines))
    constraints = _constraints_heading(lines, first_case, end)
    end = _before_comments(text.split("\n"), constraints, end)
    follow_up = _find(_FOLLOW_UP, lines, constraints, end)
    number, title, start = _title(lines[:examples]) if is_titled else ("", "", 0)
    body = next((at for at in range(start, examples) if not _is_furniture(lines[at])), examples)
    levels = (_DIFFICULTIES.get(line.lower()) for line in lines[start:body])
    return Page(
        number=number,
        title=title,
        description=tuple(filter(None, lines[body:examples])),
        examples=tuple(filter(None, map(_without_bold, raw_lines[examples:constraints]))),
        constraints=tuple(
            line for line in lines[constraints + 1 : follow_up] if line not in ("", PICTURE)
        ),
        follow_up=tuple(filter(None, lines[follow_up:end])),
        blocks=tuple(find_blocks("\n".join(raw_lines[:end]).replace(f"\n{PICTURE}", "\n"))),
        difficulty=next(filter(None, levels), ""),
        source=text,
    )


def _with_mended_labels(lines: list[str]) -> list[str]:
    """The lines, mended where an example's input and output were given the same label."""
    labels = [(at, label) for at, line in enumerate(lines) if (label := _CASE_LABEL.match(line))]
    mended = list(lines)
    for (first, above), (second, below) in pairwise(labels):
        names = [bool(_NAMED_VALUE.match(each.string, each.end())) for each in (above, below)]
        is_next = not "".join(lines[first + 1 : second]).strip()
        is_slip = above["word"] == below["word"] or below[0].endswith((";", "；"))
        if is_slip and is_next and names == [True, False]:
            words = ("Input: ", "Output: ") if above["word"].isascii() else ("输入：", "输出：")
            for at, word, label in zip((first, second), words, (above, below), strict=True):
                mended[at] = word + lines[at][label.end() :].lstrip("* ")
    return mended


def _is_furniture(line: str) -> bool:
    shown = "".join(filter(str.isprintable, line))
    return shown in ("", PICTURE) or bool(_FURNITURE.fullmatch(shown))


def _plain(text: str) -> str:
    text = re.sub(r"(?<=\d)\*\*(?=\d)", "^", text)  # a power, as in Python, and not bold
    return on_one_level(re.sub(r"\*\*|`|(?<!\w)_(?=\w)|(?<=\w)_(?!\w)", "", text))


def _without_bold(line: str) -> str:
    return re.sub(r"^([^:：\"]{1,20}?)(?:\*\*([:：])|([:：])\*\*)", r"\1\2\3", line.rstrip())


def _find(pattern: re.Pattern[str], lines: list[str], start: int, end: int) -> int:
    return next((at for at in range(start, end) if pattern.match(lines[at])), end)


def _constraints_heading(lines: list[str], start: int, end: int) -> int:
    """The index of the line that heads the constraints, or `end` if there is none."""
    backwards = range(end - 1, start - 1, -1)
    below_cases = takewhile(lambda at: not _CASE_LABEL.match(lines[at]), backwards)
    headings = [at for at in backwards if _CONSTRAINTS.fullmatch(lines[at])]
    headings += [at for at in below_cases if _NOTES.fullmatch(lines[at])]
    return headings[0] if headings else end


def _before_comments(lines: list[str], constraints: int, end: int) -> int:
    """The page's end: a comment below the constraints opens the code, unless they are in one."""
    if constraints == end or _COMMENT.match(lines[constraints]):
        return end
    return _find(_COMMENT, lines, constraints, end)


def _title(lines: list[str]) -> tuple[str, str, int]:
    """The number, the title and the line after it.

    Menus may come first, but no sentence, unless the site's badge of difficulty follows the title.
    """
    candidates = [
        (at, _SITE_SUFFIX.sub("", "".join(filter(str.isprintable, line))))
        for at, line in enumerate(lines)
        if not _is_furniture(line)
    ]
    badged = [
        (at, line)
        for (at, line), (following, _) in pairwise([*candidates, (len(lines), "")])
        if any(each.lower() in _DIFFICULTIES for each in lines[at + 1 : following])
    ]
    leading = list(takewhile(lambda each: not _is_sentence(each[1]), candidates))
    for at, line in badged[-1:] + leading:
        if numbered := _NUMBERED_TITLE.fullmatch(line):
            return numbered[1].lstrip("0"), numbered[2], at + 1
    titles = [each for each in badged[-1:] if each in leading] or leading
    return ("", titles[0][1], titles[0][0] + 1) if titles else ("", "", 0)


def _is_sentence(line: str) -> bool:
    return len(line) > _LONGEST_TITLE or line.endswith((".", "。", ":", "："))


def statement(page: Page, heading: str, declaration: str) -> str:
    """The page as Markdown, in which its own text has no special meaning."""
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
