"""Finds the sentences that were pasted along with the code."""

import re
from collections.abc import Iterator

from judge.source.lexical import Span, bare

_CODE = re.compile(
    r"""
    \s*\#\s*(include|define|undef|pragma|if|ifdef|ifndef|elif|else|endif|error|line)\b
    | \s*(class|struct|union|enum|template|typedef|using|namespace|extern|static|inline|const
        |constexpr|auto|void|bool|char|short|int|long|float|double|signed|unsigned)\b
    | \s*(\w+::)*\w+(<.*>)?[\s*&]+[\w:]+\s*(\(|=|\[)  # a declaration with another type
    | \s*[{}:]
    | .*[;{}]\s*$
    """,
    re.VERBOSE,
)
# Three words in a row, another script, a heading or an item of a list.
_SENTENCE = re.compile(r"[A-Za-z]+,? [A-Za-z]+,? [A-Za-z]+|[^\x00-\x7f]|\w:(\s|$)|^(#+|\d+\.) \w")


def passages(code: bytes) -> list[Span]:
    """Runs of lines between declarations that read as text."""
    runs: list[list[tuple[Span, str]]] = [[]]
    for span, line, is_code in _lines(code):
        if is_code:
            runs.append([])
        else:
            runs[-1].append((span, line))
    return [
        (run[0][0][0], run[-1][0][1])
        for run in runs
        if any(_SENTENCE.search(line) for _, line in run)
    ]


def _lines(code: bytes) -> Iterator[tuple[Span, str, bool]]:
    """Each line that is more than a comment, and whether it begins or continues a declaration."""
    depth, is_unfinished, is_continued = 0, False, False
    for match in re.finditer(rb"[^\n]+", bare(code)):
        line = match[0].decode(errors="replace").rstrip()
        if not line:
            continue
        is_code = depth > 0 or is_unfinished or is_continued or bool(_CODE.match(line))
        yield match.span(), line, is_code
        if is_continued or line.lstrip().startswith("#"):
            is_continued = line.endswith("\\")
        elif is_code:
            depth = max(depth + line.count("{") - line.count("}"), 0)
            is_unfinished = not line.endswith((";", "}"))
