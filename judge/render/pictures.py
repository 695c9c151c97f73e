"""Inputs and boards as lines of plain text."""

from judge import values
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.values.grids import around
from judge.values.kind import MOST_DRAWN
from judge.values.model import Mark, Picture


def draw(picture: Picture) -> list[str]:
    """The picture's lines, with marked cells in brackets and their notes beside the row.

    Of a large picture, only the part around its first mark is drawn.
    """
    marked = {(mark.row, mark.column) for mark in picture.marks}
    centre = picture.marks[0] if picture.marks else Mark(0, 0)
    height, width = len(picture.rows), max(map(len, picture.rows), default=0)
    rows, columns = around(centre.row, height, MOST_DRAWN), around(centre.column, width, MOST_DRAWN)
    box, lines = picture.box, []
    for row in rows:
        line, cells = "", picture.rows[row].ljust(width)
        for column in columns:
            line += "|" if box and column and column % box == 0 else ""
            shown = cells[column] if cells[column].isprintable() else "?"
            line += f"[{shown}]" if (row, column) in marked else f" {shown} "
        if box and row and row % box == 0:
            lines.append(" " + "+".join(["---" * box] * (len(columns) // box)))
        notes = [mark.note for mark in picture.marks if mark.row == row and mark.note]
        lines.append(f" {line}  ← {'; '.join(notes)}" if notes else f" {line}".rstrip())
    if (len(rows), len(columns)) != (height, width):
        lines.append(f"  (rows {_part(rows, height)}, columns {_part(columns, width)})")
    return lines


def _part(shown: range, total: int) -> str:
    return f"{shown.start + 1} to {shown.stop} of {total}"


def assignments(problem: Problem, case: Case) -> list[str]:
    pairs = zip(problem.interface.parameters, case.arguments, strict=True)
    return [f"{parameter.name} = {values.brief(value, 200)}" for parameter, value in pairs]


def shown_input(problem: Problem, case: Case) -> list[str]:
    if problem.hooks.draw:
        return draw(problem.hooks.draw(case.arguments))
    return [f"  {line}" for line in assignments(problem, case)] + input_pictures(problem, case)


def input_pictures(problem: Problem, case: Case) -> list[str]:
    """The trees, grids and graphs among the arguments, if they are small enough to draw."""
    lines = []
    for parameter, value in zip(problem.interface.parameters, case.arguments, strict=True):
        picture = parameter.type.kind.picture(value)
        if len(picture) > 1:
            lines += [f"  {parameter.name}:", *(f"    {line}" for line in picture)]
    return lines
