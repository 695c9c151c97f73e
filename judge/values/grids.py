"""Pictures of a list of rows that are all equally long."""

from collections.abc import Sequence

from judge.values.kind import MOST_DRAWN, Path, if_it_fits
from judge.values.model import Value
from judge.values.notation import dump

Grid = Sequence[Sequence[Value]]

_WINDOW_ROWS = 7
_WINDOW_COLUMNS = (5, 3)  # the first that fits


def grid_picture(grid: Grid, mark: Path) -> list[str]:
    """The whole grid or, if that is too large, the cells around the marked one."""
    widths = set(map(len, grid))
    if len(widths) != 1:
        return []
    height, width = len(grid), widths.pop()
    if max(height, width) <= MOST_DRAWN:
        if min(height, width) < 2:
            return []
        if whole := if_it_fits(_laid_out([list(map(_cell, row)) for row in grid], mark)):
            return whole
    if len(mark) != 2:
        return []
    windows = (if_it_fits(_window(grid, mark, columns)) for columns in _WINDOW_COLUMNS)
    return next(filter(None, windows), [])


def around(index: int, length: int, count: int) -> range:
    """At most `count` indices below `length`, with `index` as near their middle as it can be."""
    start = max(0, min(index - count // 2, length - count))
    return range(start, min(start + count, length))


def _window(grid: Grid, mark: Path, most_columns: int) -> list[str]:
    """The cells around the mark, with numbered rows and columns. One past a row's end is blank."""
    row, column = mark
    rows = around(row, len(grid), _WINDOW_ROWS)
    columns = around(column, max(len(grid[0]), column + 1), most_columns)
    cells = [list(map(str, columns))]
    cells += [[_cell(grid[y][x]) if x < len(grid[y]) else "" for x in columns] for y in rows]
    heading, *lines = _laid_out(cells, (1 + row - rows.start, column - columns.start))
    margin = len(str(rows[-1]))
    return [
        f"{'':{margin}}  {heading}",
        *(f"{number:{margin}} │{line}" for number, line in zip(rows, lines, strict=True)),
    ]


def _laid_out(cells: list[list[str]], mark: Path) -> list[str]:
    width = max(len(cell) for row in cells for cell in row)
    return [
        "".join(
            f"[{cell:>{width}}]" if (y, x) == mark else f" {cell:>{width}} "
            for x, cell in enumerate(row)
        ).rstrip()
        for y, row in enumerate(cells)
    ]


def _cell(leaf: Value) -> str:
    return leaf if isinstance(leaf, str) and leaf.isprintable() else dump(leaf)
