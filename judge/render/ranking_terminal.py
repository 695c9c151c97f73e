"""A comparison on a terminal."""

from rich.console import Console
from rich.text import Text

from judge.ranking.growth import Growth, growth
from judge.ranking.samples import Comparison, Entrant
from judge.render import ranking
from judge.render.complexity import class_headings, class_rows
from judge.render.diff import side_by_side, source_lines
from judge.render.terminal import make_table, print_lines, print_notes, print_result
from judge.render.text import escape_controls, one_line, wrapped

GROWTH_COLUMNS = 6
CONTEXT = 3  # lines kept around a difference


def print_comparison(console: Console, comparison: Comparison) -> None:
    print_lines(console, [one_line(comparison.problem.heading)], "bold")
    if comparison.ranked:
        table = make_table(ranking.HEADINGS[:2], ranking.HEADINGS[2:])
        for entrant in comparison.ranked:
            table.add_row(*ranking.ranking_row(comparison, entrant), style=_style(entrant))
        console.print(table)
        print_lines(console, wrapped(ranking.method(comparison)), "dim")
    if curves := growth(comparison):
        console.line()
        _print_growth(console, comparison, curves)
    if rows := class_rows(comparison):
        console.line()
        table = make_table(class_headings(comparison))
        for owner, cells in rows:
            table.add_row(*cells, style=_style(owner) if owner else "dim")
        console.print(table)
    findings = [line for each in ranking.findings(comparison) for line in wrapped(each, "  ")]
    print_lines(console, ["", *findings] if findings else [])
    print_notes(console, ranking.caveats(comparison))
    for entrant in comparison.unranked:
        heading = f"{one_line(entrant.name)} is not ranked"
        if entrant.result.accepted:
            print_lines(console, wrapped(f"{heading}: it {ranking.why_unranked(entrant)}."))
        else:
            print_lines(console, ["", heading], "bold")
            print_result(console, entrant.result)


def _style(entrant: Entrant) -> str:
    return "" if entrant.rung else "bold cyan"


def _print_growth(console: Console, comparison: Comparison, curves: Growth) -> None:
    """Print the time by size. Only the largest sizes that any solution reached fit the terminal."""
    reached = [
        level
        for level in range(len(curves.levels))
        if any(ranking.growth_cell(comparison, each, level) for each in curves.curves)
    ]
    columns = GROWTH_COLUMNS - 1 if curves.has_factors else GROWTH_COLUMNS
    headings, rows = ranking.growth_table(comparison, curves, reached[-columns:])
    table = make_table(headings[:1], headings[1:])
    for curve, cells in zip(curves.curves, rows, strict=True):
        table.add_row(*cells, style=_style(curve.entrant))
    console.print(table)


def print_diff(console: Console, first: Entrant, second: Entrant) -> None:
    left, right = source_lines(first.source), source_lines(second.source)
    rows = side_by_side(left, right)
    console.line()
    if not any(row.differs for row in rows):
        print_lines(console, ["The two sources are the same."])
        return

    def half(lines: list[str], index: int | None, style: str) -> tuple[Text, Text]:
        if index is None:
            return Text(), Text()
        sign = {"red": "-", "green": "+"}.get(style, " ")
        number = Text(f"{index + 1:>3}{sign}", style or "dim")
        return number, Text(escape_controls(lines[index]), style)

    table = make_table(["", one_line(first.name), "", one_line(second.name)])
    table.expand = True
    for column in table.columns[1::2]:
        column.ratio = 1
    was_shown = True
    for index, row in enumerate(rows):
        is_shown = any(each.differs for each in rows[max(index - CONTEXT, 0) : index + CONTEXT + 1])
        if is_shown:
            removed, added = ("red", "green") if row.differs else ("", "")
            table.add_row(*half(left, row.left, removed), *half(right, row.right, added))
        elif was_shown:
            table.add_row("  ⋮", "", "  ⋮", "", style="dim")
        was_shown = is_shown
    console.print(table)
