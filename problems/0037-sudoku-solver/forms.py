"""Puzzles as people keep them: a line each or a row a line, with any frame, header or brackets.

Every line is a heading, a rule, whole puzzles, or rows that add up to one. Headings are reported,
and a line that is none of these is a bad case, so that no puzzle is passed over in silence.
"""

import re
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from judge.hooks import BadLine, RawCase, TextLine

_BLANKS = str.maketrans("0-_xX", ".....")
_WIDE_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")
_CROSSES = re.compile(r"(?<![a-z])x++(?![a-z]| *=)", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^|[ \t])(?:#|//).*|^[ \t]*(?:%|```).*", re.MULTILINE)
_SECTION = re.compile(r"\[([A-Za-z ]+)\]")
_DECLARATION = re.compile(r"^(?![^=]*\d{9})[A-Za-z][\w<>&:\[\] ]*=")
_SHORT_LIST = re.compile(r"[\[{][^\[\]{}A-Za-z]{1,400}[\]}]")
_LIST = re.compile(r"[\[{](?:[^\[\]{}]|[\[{][^\[\]{}]*+[\]}])*+[\]}]")
_QUOTES = "\"'‘’“”"
_PUNCTUATION = rf"\s,，;:|!+\[\]{{}}(){_QUOTES}\u2500-\u257f\u200b\ufeff"
_FIELD = re.compile(rf"[^{_PUNCTUATION}=#]{{20,}}")
_NOT_CELLS = re.compile(rf"[{_PUNCTUATION}]+")
_QUOTED_ROW = re.compile(rf"[{_QUOTES}]([^{_QUOTES},;\t]{{2,}})[{_QUOTES}]")
_RULE = re.compile(rf"[{_PUNCTUATION}.*]*[-=_~\u2500-\u257f][-=_~{_PUNCTUATION}.*]*")
_ROUNDED = re.compile(r"\d[eE]\+[5-8]\d")
_LONE_DIGIT = re.compile(r"(?<!\w)\d(?!\w)")
_NUMBERING = re.compile(r"\d{1,6}[.):]?")
_PLAIN_PUZZLE = re.compile(r"[0-9.]{81}")  # most of a long file, so it is tried first
_LONGEST_BAD_ROW = 18
_NINE_ROWS = itemgetter(*(slice(start, start + 9) for start in range(0, 81, 9)))


class _Row(NamedTuple):
    line: int
    cells: str


def read_cases(text: str) -> Iterator[RawCase | BadLine | TextLine]:
    paragraphs: list[list[_Row]] = [[]]  # the rows since the last line of another kind
    is_preamble = True
    for number, line in _lines(text):
        if line == "":
            paragraphs.append([])
            continue
        if line and _PLAIN_PUZZLE.fullmatch(line) and not any(paragraphs):
            yield RawCase(number, (_board(line),))
            is_preamble = False
            continue
        is_in_grid = _NUMBERING.fullmatch(line or "") and sum(map(len, paragraphs)) % 9 != 0
        entries: list[RawCase | BadLine | TextLine]
        if line is None:
            entries = [TextLine(number)]
        elif grids := _whole_grids(line):
            entries = [*_paired(number, grids)]
        elif _is_heading(line, is_preamble) and not is_in_grid:
            entries = [TextLine(number)]
        elif complaint := _damaged_puzzle(line):
            entries = [BadLine(number, complaint)]
        else:
            paragraphs[-1] += [_Row(number, cells) for cells in _rows(line)]
            is_preamble = False
            continue
        yield from _grids(paragraphs)
        yield from entries
        paragraphs = [[]]
        is_preamble = is_preamble and isinstance(entries[0], TextLine)
    yield from _grids(paragraphs)


def _grids(paragraphs: list[list[_Row]]) -> Iterator[RawCase | BadLine]:
    """Nine rows at a time. Nine between blank lines are a grid, however many came before."""
    runs: list[list[_Row]] = [[]]
    for rows in paragraphs:
        if len(rows) == 9:
            runs += [rows, []]
        else:
            runs[-1] += rows
    for run in runs:
        yield from (_grid(run[start : start + 9]) for start in range(0, len(run), 9))


def _grid(rows: list[_Row]) -> RawCase | BadLine:
    for place, row in enumerate(rows, 1):
        if len(row.cells) != 9:
            return BadLine(row.line, f"row {place} {_misfit(row.cells, '9')}")
    if len(rows) != 9:
        return BadLine(rows[0].line, f"the grid that starts here has {len(rows)} of its 9 rows")
    return RawCase(rows[0].line, (_board("".join(row.cells for row in rows)),))


def _board(grid: str) -> list[list[str]]:
    return list(_NINE_ROWS(list(grid.translate(_BLANKS))))


def _lines(text: str) -> Iterator[tuple[int, str | None]]:
    """Numbered, without rules. A line of a section that holds no puzzle is None."""
    text = _COMMENT.sub("", text).translate(_WIDE_DIGITS)
    text = _CROSSES.sub(lambda crosses: "." * len(crosses[0]), text)
    text = _SHORT_LIST.sub(_on_one_line, text)
    lines = text.split("\n")
    # Nine dashes or nine empty fields are a row only where other rows write a blank that way.
    rows = (_cells(line) for line in lines if len(line) < 60 and re.search("[1-9]", line))
    blanks = {cell for row in rows if len(row) == 9 for cell in row}
    has_sections, is_wanted = "[puzzle]" in text.lower(), True
    for number, line in enumerate(lines, 1):
        if is_wanted and _PLAIN_PUZZLE.fullmatch(line):
            yield number, line
        # An .sdk file may go on to a player's progress, under [State].
        elif has_sections and (section := _SECTION.fullmatch(line.strip())):
            is_wanted = section[1].lower() == "puzzle"
        elif not line.strip(" "):
            yield number, ""
        elif not _is_filler(line, blanks):
            yield number, _DECLARATION.sub("", line).strip(" ") if is_wanted else None


def _on_one_line(match: re.Match[str]) -> str:
    """A formatter may have given each cell a line. The lines below keep their numbers."""
    if re.search(r"[\d.]{2}", match[0]):
        return match[0]
    return match[0].replace("\n", " ") + "\n" * match[0].count("\n")


def _cells(line: str) -> str:
    """A spreadsheet's empty field is spelled as a space. It may write 5 as 5.0."""
    for separator in ",;\t":
        if line.count(separator) == 8:
            fields = [field.strip(f" {_QUOTES}") for field in line.split(separator)]
            if all(re.fullmatch(r"[\d._-]?|\d\.0", field) for field in fields):
                return "".join(field[:1] or " " for field in fields)
    return _NOT_CELLS.sub("", line)


def _is_filler(line: str, blanks: set[str]) -> bool:
    if re.search("[1-9]", line):
        return False
    cells = _cells(_DECLARATION.sub("", line))
    if len(cells) == 9 and set(cells) <= blanks | {".", "0"} and "+" not in line:
        return False
    return not cells.strip() or _RULE.fullmatch(line) is not None


def _whole_grids(line: str) -> list[str]:
    """The fields that are whole boards or long runs of cells. An id or a rating is neither."""
    fields = _FIELD.findall(_LIST.sub(_as_run, line))
    return [field for field in fields if _is_mostly_cells(field)]


def _as_run(match: re.Match[str]) -> str:
    """A list that holds a whole board, as 81 cells in a row."""
    rows = list(_rows(match[0]))
    is_board = len(rows) == 9 and all(len(row) == 9 for row in rows)
    return f" {''.join(rows)} " if is_board else match[0]


def _is_mostly_cells(field: str) -> bool:
    """A stray letter is reported later, with its place; a hash or a UUID has many kinds."""
    letters = re.findall("[A-Za-z]", field)
    if len(field) == 81 and len(set(letters)) == 1:
        return True
    is_uuid = len(field) == 36 and field.count("-") == 4
    return len(letters) <= len(field) // 20 - 1 and not is_uuid


def _paired(number: int, grids: list[str]) -> Iterator[RawCase | BadLine]:
    """A full grid beside a puzzle, on either side, is its solution."""
    full = [grid for grid in grids if re.fullmatch("[1-9]{81}", grid)]
    if len(grids) == 2 and full and all(len(grid) == 81 for grid in grids):
        puzzle = grids[0] if grids[1] in full else grids[1]
        yield RawCase(number, (_board(puzzle),), _board(full[-1]))
        return
    for grid in [each for each in grids if each not in full] or full:
        if len(grid) == 81:
            yield RawCase(number, (_board(grid),))
        else:
            yield BadLine(number, f"the grid {grid[:12]}… has {len(grid)} cells, not 81")


def _is_heading(line: str, is_preamble: bool) -> bool:
    cells = _NOT_CELLS.sub("", line)
    letters = sum(map(str.isalpha, cells))
    is_damaged_data = len(cells) in (9, 81) and letters <= len(cells) // 9
    if is_damaged_data or _ROUNDED.search(line) or len(_LONE_DIGIT.findall(line)) > 6:
        return False
    if letters > 1:
        return is_preamble or not line.lstrip(_QUOTES)[0].isdigit()
    return _NUMBERING.fullmatch(line.strip()) is not None


def _rows(line: str) -> Iterator[str]:
    for piece in re.split(r"[\]}]", line):
        for row in _QUOTED_ROW.findall(piece) or [piece]:
            cells = _cells(row).replace(" ", ".")
            size = 9 if len(cells) == 81 else len(cells)
            yield from (cells[start : start + size] for start in range(0, len(cells), size or 1))


def _damaged_puzzle(line: str) -> str | None:
    """The fault of a line that is too long for a row, but is no puzzle."""
    if _ROUNDED.search(line):
        return "a spreadsheet has rounded this puzzle to a number; import the column as text"
    cells = next(_rows(line), "")
    if len(cells) <= _LONGEST_BAD_ROW:
        return None
    return f"the line {_misfit(cells, '9 for a row or 81 for a puzzle')}"


def _misfit(cells: str, wanted: str) -> str:
    if word := re.search("[A-Za-z]+", cells):
        return f"holds {word[0][:20]!r}, which is not a digit or a blank"
    return f"has {len(cells)} cells, not {wanted}"
