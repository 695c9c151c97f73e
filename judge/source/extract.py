"""Finds the C++ in what was pasted: out of Markdown, and free of a web page's odd spaces."""

import re
from collections.abc import Container
from dataclasses import dataclass
from pathlib import PurePath

from judge.source.lexical import bare, literals, words
from judge.source.syntax import CLASSES, declared_name, descendants, items, names_in, parse

MARKDOWN_SUFFIXES = (".md", ".markdown")
_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u200b\u202f\u2060\u3000\ufeff"
_CREDIT = re.compile(r"(?:作者：|链接：|来源：|著作权归)(?!.*\*/).*")
_LINE_NUMBER = re.compile(r"^\s*(\d{1,5})[.:|]?")
_FENCE = re.compile(rb"^[ \t>]*```", re.MULTILINE)
_CPP_TAGS = ("cpp", "c++", "cc", "cxx", "hpp")


def is_markdown(name: str, text: str) -> bool:
    if PurePath(name).suffix.lower() in MARKDOWN_SUFFIXES:
        return "```" in text or "~~~" in text or "\n    " in text
    # A fence in a comment or a string is only quoted.
    return "```" in text and bool(_FENCE.search(bare(text.encode(errors="replace"))))


@dataclass(frozen=True)
class _Block:
    row: int  # of its first line of code, from 0
    code: str

    @property
    def words(self) -> set[str]:
        return words(self.code.encode(errors="replace"))


def code_from_markdown(text: str, methods: Container[str]) -> tuple[str, str]:
    """The last C++ solution and the blocks that it needs, on their own lines; and a note."""
    blocks = _cpp_blocks(text)
    if not blocks:
        return "", ""
    solutions = [block for block in blocks if any(name in methods for name in block.words)]
    in_class = [block for block in solutions if block.words & {"class", "struct"}]
    well_named = [block for block in solutions if "Solution" in block.words]
    solutions = well_named or in_class or solutions
    chosen = (solutions or blocks)[-1]
    code = ""
    for block in _with_helpers(chosen, [block for block in blocks if block not in solutions]):
        code += "\n" * (block.row - code.count("\n")) + block.code
    which = f"the last of {len(solutions)} C++ solutions" if len(solutions) > 1 else "the C++ block"
    return code, f"Judged {which}, from line {chosen.row + 1}."


def _cpp_blocks(text: str) -> list[_Block]:
    from markdown_it import MarkdownIt

    blocks = []
    # Without HTML, a fence right under a tag such as <details> still counts.
    for token in MarkdownIt("commonmark", {"html": False}).parse(text):
        if token.type in ("fence", "code_block") and token.map:
            tag = token.info.lower().replace("[", " ").strip("{. ").partition(" ")[0]
            is_untagged_cpp = tag in ("", "c") and _looks_like_cpp(token.content)
            if tag.rstrip("}") in _CPP_TAGS or is_untagged_cpp:
                blocks.append(_Block(token.map[0] + (token.type == "fence"), token.content))
    return blocks


def _with_helpers(solution: _Block, others: list[_Block]) -> list[_Block]:
    """The solution's block, and those that define what it uses, as a write-up's often do."""
    kept = [solution]
    for block in reversed(others):
        root = parse("".join(each.code for each in kept).encode())
        defined = set(map(declared_name, descendants(root, "function_definition", *CLASSES)))
        offered = items(parse(block.code.encode()))
        names = {item.name for item in offered if item.is_function or item.is_class}
        if block != solution and names & names_in(root) and not names & defined:
            kept.append(block)
    return sorted(kept, key=lambda block: block.row)


def _looks_like_cpp(code: str) -> bool:
    return any(sign in code for sign in ("public:", "vector<", "#include", "std::"))


def without_page_litter(text: str) -> str:
    """Blank what copying from a page adds: line numbers, and leetcode.cn's closing credit."""
    lines = ["" if _CREDIT.fullmatch(line) else line for line in text.split("\n")]
    filled = [line for line in lines if line.strip()]
    values = [int(number[1]) for line in filled if (number := _LINE_NUMBER.match(line))]
    # No C++ begins with a number. They stand before each line, or on lines of their own.
    if len(values) > 2 and _LINE_NUMBER.match(filled[0]) and values == sorted(set(values)):
        lines = [_LINE_NUMBER.sub(lambda number: " " * number.end(), line) for line in lines]
    return "\n".join(lines)


def plain_spaces(text: str) -> bytes:
    """Replace no-break and similar spaces, byte for byte, except inside literals."""
    original = text.encode(errors="replace")
    code = bytearray(original)
    for space in _ODD_SPACES:
        code = code.replace(space.encode(), b" " * len(space.encode()))
    if code != original:
        for start, end in literals(original):
            code[start:end] = original[start:end]
    return bytes(code)
