"""The user's files as one run of numbered rows, which is how a recording names a line."""

import re
from itertools import accumulate

from judge.source.model import UNIT_PREFIX, Location, Source

_MARK = re.compile(rf'#line (\d+) "{UNIT_PREFIX}(\d+)"')


class Listing:
    """The lines of a solution and then of its headers. In the solution, a row is its line."""

    def __init__(self, source: Source) -> None:
        self.lines = [
            Location(file.name, number, 0, text)
            for file in source.files
            for number, text in enumerate(_lines(file.text), 1)
        ]
        lengths = [len(_lines(file.text)) for file in source.files]
        self._rows_before = [0, *accumulate(lengths)]

    def __getitem__(self, row: int) -> Location:
        return self.lines[row - 1]

    def row_of(self, location: Location) -> int | None:
        place = (location.file, location.line)
        rows = (row for row, each in enumerate(self.lines, 1) if (each.file, each.line) == place)
        return next(rows, None)

    def rows_of(self, text: str) -> list[int]:
        """The row of each line of a text that has `#line` marks."""
        rows, following = [], 1
        for line in text.split("\n"):
            rows.append(min(following, len(self.lines)))
            mark = _MARK.match(line)
            if mark and int(mark[2]) < len(self._rows_before):
                following = self._rows_before[int(mark[2])] + int(mark[1])
            else:
                following += 1
        return rows


def _lines(text: str) -> list[str]:
    return text.rstrip().split("\n")
