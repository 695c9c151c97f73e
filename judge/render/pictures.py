"""Inputs and boards as lines of plain text."""

from judge import values
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.values.model import Picture


def draw(picture: Picture) -> list[str]:
    """Marked cells stand in brackets, and their notes beside the row."""
    marked = {(mark.row, mark.column) for mark in picture.marks}
    box, lines = picture.box, []
    width = max(map(len, picture.rows), default=0)
    for row, cells in enumerate(picture.rows[:40]):
        line = ""
        for column, cell in enumerate(cells[:40].ljust(min(width, 40))):
            line += "|" if box and column and column % box == 0 else ""
            shown = cell if cell.isprintable() else "?"
            line += f"[{shown}]" if (row, column) in marked else f" {shown} "
        if box and row and row % box == 0:
            lines.append(" " + "+".join(["---" * box] * (width // box)))
        notes = [mark.note for mark in picture.marks if mark.row == row and mark.note]
        lines.append(f" {line}  ← {'; '.join(notes)}" if notes else f" {line}".rstrip())
    return lines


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
