"""The files of vscode-leetcode, leetgo, leetcode.nvim and JetBrains' LeetCode Editor.

Each marks the code that it submits. The statement is in a comment, in another file, or nowhere.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePath

from judge.cases.notation import find_blocks
from judge.importer import unwrapping
from judge.importer.clipping import Clipping, Extras, Form, Label, slug_in
from judge.importer.markup import visible_text
from judge.importer.page import Page, read_page
from judge.importer.unwrapping import unwrapped

LEETGO_CASES = "testcases.txt"
_LEETGO_FILES = ("question.md", "solution.cpp", LEETGO_CASES)
_JETBRAINS_PAGES = PurePath("doc", "content")

_CODE_BEGINS = re.compile(
    r"^[ \t]*//+ ?(?:@lc code=(?:start|begin)|@leet start|leetcode submit region begin).*\n", re.M
)
_CODE_ENDS = re.compile(r"//+ ?(?:@lc code=end|@leet end|leetcode submit region end)")
_MARK_LINE = re.compile(r"^[ \t]*//+ ?(?:@lc|@leet|leetcode submit region) .*", re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*/\*+(?P<block>(?s:.*?))(?:\*/|\Z)|(?:^[ \t]*//.*\n)+", re.MULTILINE)

_VSCODE_MARKER = re.compile(r"@lc app=\S+ id=(.{1,40}?) lang=")
_VSCODE_TITLE = re.compile(r"^\[[^\]\n]+\] (.+)", re.MULTILINE)
_VSCODE_DIFFICULTY = re.compile(r"^(Easy|Medium|Hard) \(", re.MULTILINE)
_VSCODE_HEADER_END = re.compile(r"^Testcase Example:.*\n(?: +['\"`].*\n)*", re.MULTILINE)

_LEETGO_HEADING = r"(?P<id>[^\n\]]{1,30}?)\. (?P<title>.+?)"
_LEETGO_DIFFICULTY = r" \((?P<difficulty>Easy|Medium|Hard)\)\n"
_LEETGO_PAGE = re.compile(
    rf"\s*# \[{_LEETGO_HEADING}\]\[link\]{_LEETGO_DIFFICULTY}\s*\[link\]: (?P<address>.*)"
)
_LEETGO_COMMENT = re.compile(rf"\s*{_LEETGO_HEADING}{_LEETGO_DIFFICULTY}")


def read_plug_in_file(text: str, path: PurePath) -> Clipping | None:
    """What a plug-in's file holds of a problem, or None if no plug-in wrote it."""
    named = Label.from_path(path)
    if heading := _LEETGO_PAGE.match(_trimmed(text)):
        return _leetgo_page(Form.PAGE, heading, slug_in(heading["address"]), "")
    if path.name == LEETGO_CASES and text.lstrip().startswith("input:"):
        return Clipping(Form.PLUG_IN, Label(), cases=tuple(case for _, case in find_blocks(text)))
    if path.parent.parts[-2:] == _JETBRAINS_PAGES.parts:
        return Clipping(Form.PAGE, named, read_page(visible_text(text), is_titled=False))
    clipping = _code_file(text, named)
    if clipping is None or clipping.has_statement:
        return clipping
    # Where the plug-in saves no statement, the user may have put one in a comment.
    comments = _COMMENT.finditer(_MARK_LINE.sub("", text))
    page = _commented_page([line for comment in comments for line in _comment_lines(comment)])
    return _with_page(clipping, page) if page.examples else clipping


def _code_file(text: str, named: Label) -> Clipping | None:
    begins = _CODE_BEGINS.search(text)
    if not begins:
        return _vscode_without_code_marks(text, named)
    ends = _CODE_ENDS.search(text, begins.end())
    code = text[begins.end() : ends.start() if ends else None]
    around = text[: begins.start()] + "\n" + (text[ends.start() :] if ends else "")
    comments = list(_COMMENT.finditer(around))
    if header := next((each for each in comments if _VSCODE_MARKER.search(each[0])), None):
        return _vscode(header, code, named)
    clipping = Clipping(Form.PLUG_IN, named, code=code)
    if "submit region" in begins[0]:
        # The user's template decides where the statement stands, and what other comments there are.
        pages = (page for page in map(_jetbrains_page, comments) if page.description)
        return next((_with_page(clipping, page) for page in pages if page.examples), clipping)
    for comment in comments:
        if heading := _LEETGO_COMMENT.match(_trimmed(comment["block"] or "")):
            return _leetgo_page(Form.PLUG_IN, heading, slug_in(around), code)
    # In a contest, leetgo numbers its folders by their place, so the address alone tells.
    slug = slug_in(around) if "code=begin" in begins[0] else ""
    return replace(clipping, label=Label(slug=slug)) if slug else clipping


def companions(path: Path) -> Iterator[Path]:
    """The other files in which a plug-in may keep the same problem. They need not exist."""
    if path.name in _LEETGO_FILES and path.with_name("question.md").is_file():
        yield from (path.with_name(name) for name in _LEETGO_FILES if name != path.name)
    elif path.parent.parts[-2:] == _JETBRAINS_PAGES.parts:
        yield path.parents[2] / f"{path.stem}.cpp"
    else:
        yield path.parent / _JETBRAINS_PAGES / f"{path.stem}.md"


def _trimmed(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.split("\n"))


def _comment_lines(comment: re.Match[str]) -> list[str]:
    if comment["block"] is None:
        return [line.lstrip()[len("//") :] for line in comment[0].splitlines()]
    return [re.sub(r"^[ \t]+\*(?: |$)", "", line) for line in comment["block"].split("\n")]


def _vscode_without_code_marks(text: str, named: Label) -> Clipping | None:
    """The clipping in a file of early vscode-leetcode, which wrote only the header."""
    header = _COMMENT.search(text)
    if header and _VSCODE_MARKER.search(header[0]):
        return _vscode(header, text[: header.start()] + text[header.end() :], named)
    return None


def _vscode(header: re.Match[str], code: str, named: Label) -> Clipping:
    """The clipping in a vscode-leetcode file, which has a statement under `showDescription`."""
    text = "\n".join(_comment_lines(header)).replace("\u2060", " ")
    marker, title = _VSCODE_MARKER.search(header[0]), _VSCODE_TITLE.search(text)
    assert marker
    head, *statement = _VSCODE_HEADER_END.split(text, maxsplit=1)
    label = Label.from_site(marker[1], title[1].strip() if title else "", slug_in(head))
    lines = unwrapped(_trimmed("".join(statement)).split("\n"), unwrapping.vscode_glue)
    page = read_page(visible_text("\n".join(lines)), is_titled=False) if statement else None
    difficulty = _VSCODE_DIFFICULTY.search(head)
    extras = Extras(difficulty[1].lower() if difficulty else "")
    label = label.completed_by(named) if label.number else label
    return Clipping(Form.PLUG_IN, label, page, code, extras=extras)


def _jetbrains_page(comment: re.Match[str]) -> Page:
    lines = _comment_lines(comment)
    # With the setting "HTML content", it leaves the lines whole.
    if "</p>" not in comment[0]:
        margin = len("//") if comment["block"] is None else 0
        lines = unwrapped(lines, unwrapping.jetbrains_glue(lines, margin))
    return _commented_page(lines)


def _commented_page(lines: list[str]) -> Page:
    """The page in a comment. Its first line is taken for a title only if it has a number."""
    text = visible_text("\n".join(lines))
    page = read_page(text)
    return page if page.number else read_page(text, is_titled=False)


def _with_page(clipping: Clipping, page: Page) -> Clipping:
    label = Label(page.number, page.title).completed_by(clipping.label)
    return replace(clipping, label=label, page=page)


def _leetgo_page(form: Form, heading: re.Match[str], slug: str, code: str) -> Clipping:
    text = heading.string[heading.end() :]
    glue = unwrapping.leetgo_glue(text)
    statement = visible_text("\n".join(unwrapped(text.split("\n"), glue)))
    label = Label.from_site(heading["id"], heading["title"], slug)
    extras = Extras(heading["difficulty"].lower())
    return Clipping(form, label, read_page(statement, is_titled=False), code, extras=extras)
