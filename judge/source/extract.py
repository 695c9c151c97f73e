"""Finds the C++ in what was pasted: out of Markdown, and free of a web page's odd spaces."""

from collections.abc import Collection
from pathlib import PurePath

from judge.source.syntax import LITERALS, descendants, parse

MARKDOWN_SUFFIXES = (".md", ".markdown")
_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u200b\u202f\u2060\u3000\ufeff"
_CPP_TAGS = ("cpp", "c++", "cc", "cxx", "hpp")


def is_markdown(name: str, text: str) -> bool:
    if PurePath(name).suffix.lower() in MARKDOWN_SUFFIXES:
        return "```" in text or "~~~" in text or "\n    " in text
    if "```" not in text:
        return False
    # A fence inside a comment is only a quoted statement.
    code = text.encode()
    fence = code.index(b"```")
    inside = parse(code).descendant_for_byte_range(fence, fence + 1)
    return inside is not None and inside.type not in ("comment", "raw_string_content")


def code_from_markdown(text: str, methods: Collection[str]) -> tuple[str, str]:
    """Blank all but the last C++ block that defines one of the methods. Also returns a note."""
    from markdown_it import MarkdownIt

    # Without HTML, a fence right under a tag such as <details> still counts.
    tokens = MarkdownIt("commonmark", {"html": False}).parse(text)
    blocks = []
    for token in tokens:
        if token.type in ("fence", "code_block") and token.map:
            tag = token.info.lower().replace("[", " ").strip("{. ").partition(" ")[0]
            is_untagged_cpp = tag in ("", "c") and _looks_like_cpp(token.content)
            if tag.rstrip("}") in _CPP_TAGS or is_untagged_cpp:
                blocks.append((token.map[0] + (token.type == "fence"), token.content))
    solutions = [block for block in blocks if any(name in block[1] for name in methods)]
    whole = [block for block in solutions if "Solution" in block[1]]
    if not blocks:
        return "", ""
    skipped_lines, code = (whole or solutions or blocks)[-1]
    count = len(whole or solutions)
    which = f"the last of {count} C++ solutions" if count > 1 else "the C++ block"
    return "\n" * skipped_lines + code, f"Judged {which}, from line {skipped_lines + 1}."


def _looks_like_cpp(code: str) -> bool:
    return any(sign in code for sign in ("public:", "vector<", "#include", "std::"))


def plain_spaces(text: str) -> bytearray:
    """Replace no-break and similar spaces, byte for byte, except inside literals."""
    original = text.encode(errors="replace")
    code = bytearray(original)
    for space in _ODD_SPACES:
        code = code.replace(space.encode(), b" " * len(space.encode()))
    if code != original:
        for literal in descendants(parse(bytes(code)), *LITERALS):
            span = slice(literal.start_byte, literal.end_byte)
            code[span] = original[span]
    return code
