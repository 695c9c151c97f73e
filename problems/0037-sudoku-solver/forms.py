"""Puzzles as people keep them: a line each or a row a line, with any frame, header or brackets.

Every line is a heading, a rule, whole puzzles, or rows that add up to one. A line that is none of
these is an error, so that no puzzle is passed over in silence.
"""

import re
from collections.abc import Iterator

from judge.hooks import BadLine, RawCase

_BLANKS = str.maketrans("0-_", "...")
_COMMENT = re.compile(r"(?:^|[ \t])(?:#|//).*|^[ \t]*(?:%|```).*", re.MULTILINE)
_SECTION = re.compile(r"\[([A-Za-z ]+)\]")
_DECLARATION = re.compile(r"^[A-Za-z][\w<>&:\[\] ]*=")
_SHORT_LIST = re.compile(r"[\[{][^\[\]{}A-Za-z]{1,400}[\]}]")
_QUOTES = "\"'‘’“”"
_PUNCTUATION = rf"\s,，;:|!+\[\]{{}}(){_QUOTES}\u2500-\u257f\u200b\ufeff"
_FIELD = re.compile(rf"[^{_PUNCTUATION}=#]{{20,}}")
_NOT_CELLS = re.compile(rf"[{_PUNCTUATION}]+")
_QUOTED_ROW = re.compile(rf"[{_QUOTES}]([^{_QUOTES},;\t]{{2,}})[{_QUOTES}]")
_RULE = re.compile(rf"[{_PUNCTUATION}.*]*[-=_~\u2500-\u257f][-=_~{_PUNCTUATION}.*]*")
_ROUNDED = re.compile(r"\d[eE]\+[5-8]\d")
_LONE_DIGIT = re.compile(r"(?<!\w)\d(?!\w)")
_NUMBERING = re.compile(r"\d{1,6}[.):]?")


def read_cases(text: str) -> Iterator[RawCase]:
    rows: list[str] = []
    first_line, is_preamble = 0, True
    for number, line in _lines(text):
        if grids := _whole_grids(number, line):
            _expect_no_rows(first_line, rows)
            yield from _paired(number, grids)
        elif _is_heading(line, is_preamble) and not (rows and _NUMBERING.fullmatch(line)):
            _expect_no_rows(first_line, rows)
            continue
        else:
            for row in _rows(line):
                if len(row) != 9:
                    raise BadLine(number, _misfit(line, row, len(rows) + 1))
                first_line = first_line if rows else number
                rows.append(row)
                if len(rows) == 9:
                    yield RawCase(first_line, (_board("".join(rows)),))
                    rows = []
        is_preamble = False
    _expect_no_rows(first_line, rows)


def _board(grid: str) -> list[list[str]]:
    cells = list(grid.translate(_BLANKS))
    return [cells[start : start + 9] for start in range(0, 81, 9)]


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that say something, numbered."""
    text = _SHORT_LIST.sub(_on_one_line, _COMMENT.sub("", text))
    lines = text.split("\n")
    # Nine dashes or nine empty fields are a row only where other rows write a blank that way.
    rows = (_cells(line) for line in lines if len(line) < 60 and re.search("[1-9]", line))
    blanks = {cell for row in rows if len(row) == 9 for cell in row}
    has_sections, is_wanted = "[puzzle]" in text.lower(), True
    for number, line in enumerate(lines, 1):
        # An .sdk file may go on to a player's progress, under [State].
        if has_sections and (section := _SECTION.fullmatch(line.strip())):
            is_wanted = section[1].lower() == "puzzle"
        elif is_wanted and not _is_filler(line, blanks):
            yield number, _DECLARATION.sub("", line).strip(" ")


def _on_one_line(match: re.Match[str]) -> str:
    """A formatter may have given each cell a line. The lines below keep their numbers."""
    if re.search(r"[\d.]{2}", match[0]):
        return match[0]
    return match[0].replace("\n", " ") + "\n" * match[0].count("\n")


def _cells(line: str) -> str:
    """A spreadsheet's empty field is spelled as a space."""
    for separator in ",;\t":
        if line.count(separator) == 8:
            fields = [field.strip(f" {_QUOTES}") for field in line.split(separator)]
            if all(re.fullmatch(r"[\d._-]?", field) for field in fields):
                return "".join(field or " " for field in fields)
    return _NOT_CELLS.sub("", line)


def _is_filler(line: str, blanks: set[str]) -> bool:
    if re.search("[1-9]", line):
        return False
    cells = _cells(_DECLARATION.sub("", line))
    if len(cells) == 9 and set(cells) <= blanks | {".", "0"} and "+" not in line:
        return False
    return not cells.strip() or _RULE.fullmatch(line) is not None


def _whole_grids(number: int, line: str) -> list[str]:
    """The fields that are long runs of cells. An id or a rating is never that long."""
    grids = [field for field in _FIELD.findall(line) if _is_mostly_cells(field)]
    for grid in grids:
        if len(grid) != 81:
            raise BadLine(number, f"the grid {grid[:12]}… has {len(grid)} cells, not 81")
    return grids


def _is_mostly_cells(field: str) -> bool:
    """A stray letter is reported later, with its place; a hash or a UUID has many."""
    letters = len(re.findall("[A-Za-z]", field))
    return letters <= len(field) // 20 - 1 and not (len(field) == 36 and field.count("-") == 4)


def _paired(number: int, grids: list[str]) -> Iterator[RawCase]:
    """A full grid beside a puzzle, on either side, is its solution."""
    puzzles = [grid for grid in grids if "." in grid.translate(_BLANKS)] or grids[:1]
    if len(puzzles) == 1 and len(grids) == 2:
        solution = grids[1] if grids[0] == puzzles[0] else grids[0]
        yield RawCase(number, (_board(puzzles[0]),), _board(solution))
    else:
        yield from (RawCase(number, (_board(puzzle),)) for puzzle in puzzles)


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


def _misfit(line: str, row: str, place: int) -> str:
    if _ROUNDED.search(line):
        return "a spreadsheet has rounded this puzzle to a number; import the column as text"
    if word := re.search("[A-Za-z]+", row):
        return f"row {place} holds {word[0][:20]!r}, which is not a digit or a blank"
    if place == 1 and len(row) > 18:
        return f"the line has {len(row)} cells, not 9 for a row or 81 for a puzzle"
    return f"row {place} has {len(row)} cells, not 9"


def _expect_no_rows(first_line: int, rows: list[str]) -> None:
    if rows:
        raise BadLine(first_line, f"the grid that starts here has {len(rows)} of its 9 rows")
