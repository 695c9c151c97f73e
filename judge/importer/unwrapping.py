"""Joins the lines that an editor's plug-in broke to fit its width, each by that plug-in's rule."""

import re
from collections.abc import Callable, Iterable, Sequence

from rich.cells import cell_len

from judge.importer.markup import is_chinese

Glue = Callable[[str, str, str], str | None]
"""Takes the line so far, its last piece and the next piece. Returns the joined line, or None."""

_NEW_LINE = re.compile(
    r"[\s*]*(?:(?:input|output|explanation|example \d+|输入|输出|解释)[\s*]*[:：]|```)"
    r"|\s*<(?:li|p|/?ul)>|\s*(?:-|\d+\.) ",
    re.IGNORECASE,
)
_JETBRAINS_WIDTH, _JETBRAINS_REACH = 80, 20
_JETBRAINS_WORD = re.compile("[A-Za-z\"']*")
_VSCODE_WIDTH = 77
_LEETGO_WIDTHS = (60, 100)  # in early versions, and since


def unwrapped(lines: Iterable[str], glue: Glue) -> list[str]:
    joined: list[str] = []
    last = ""
    for line in lines:
        may_join = last.strip() and not _NEW_LINE.match(line)
        whole = glue(joined[-1], last, line) if may_join else None
        if whole is None:
            joined.append(line)
        else:
            joined[-1] = whole
        last = line
    return joined


def jetbrains_glue(lines: Sequence[str], margin: int) -> Glue:
    """The glue for LeetCode Editor's lines. `margin` is the width of the comment's mark.

    That plug-in breaks at every 80th column of the whole line, or up to 20 earlier to spare a word.
    So it may break a number or a string.
    """
    # It leaves a space at the end of most paragraphs, unless an editor has trimmed the file.
    gaps = ("",) if any(line.endswith(" ") for line in lines) else ("", " ")

    def is_break(line: str, piece: str) -> bool:
        room = -(margin + len(line)) % _JETBRAINS_WIDTH
        if 0 < room < _JETBRAINS_REACH and _JETBRAINS_WORD.fullmatch(line[-1]):
            return False
        is_in_reach = room <= min(_JETBRAINS_REACH, len(piece))
        return is_in_reach and bool(_JETBRAINS_WORD.fullmatch(piece[:room]))

    def glue(line: str, _: str, piece: str) -> str | None:
        fitting = [gap for gap in gaps if is_break(line + gap, piece)]
        if len(fitting) < 2:
            return line + fitting[0] + piece if fitting else None
        if line.count('"') % 2:
            return None  # an example that is left out is better than one with a wrong string
        return line + piece if line.endswith(".") and piece[:1].islower() else f"{line} {piece}"

    return glue


def vscode_glue(line: str, last: str, piece: str) -> str | None:
    """The glue for vscode-leetcode, which breaks before a word that would not fit with a space."""
    if not piece.strip() or piece[0].isspace():
        return None
    is_full = len(last) + len(piece.split()[0]) + len("  ") > _VSCODE_WIDTH
    return f"{line} {piece}" if is_full else None


def leetgo_glue(text: str) -> Glue:
    """The glue for leetgo, which breaks English at a space or a hyphen, and Chinese anywhere."""
    lines = text.split("\n")
    # Only a line with nowhere to break may be wider than the limit.
    breakable = lines if is_chinese(text) else [line for line in lines if " " in line.strip()]
    widest = max(map(cell_len, breakable), default=0)
    width = next((each for each in _LEETGO_WIDTHS if widest <= each), _LEETGO_WIDTHS[-1])

    def by_character(line: str, last: str, piece: str) -> str | None:
        is_full = piece and cell_len(last + piece[0]) > width
        return line + piece if is_full else None

    def by_word(line: str, last: str, piece: str) -> str | None:
        if not piece.strip() or cell_len(f"{last} {re.split('[ -]', piece)[0]}") < width:
            return None
        return line + piece if re.fullmatch(r"\S-", last[-2:]) else f"{line} {piece}"

    return by_character if is_chinese(text) else by_word
