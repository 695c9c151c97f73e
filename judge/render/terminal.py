"""Results on a terminal. Text from users never passes through rich's markup."""

import os
import sys
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from judge.render.explain import VERDICT_NAMES, explain, shown_prints, wrapped
from judge.render.text import counted, duration, escape_controls, figure, megabytes, one_line
from judge.run.results import Result, Verdict


def make_console() -> Console:
    is_plain = bool(os.environ.get("NO_COLOR")) or not sys.stdout.isatty()
    return Console(
        color_system=None if is_plain else "auto", markup=False, highlight=False, emoji=False
    )


def make_table(left: Sequence[str], right: Sequence[str] = ()) -> Table:
    """Columns of words, then columns of figures."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in left:
        table.add_column(heading, overflow="fold")
    for heading in right:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def verdict_style(verdict: Verdict) -> str:
    return "bold green" if verdict is Verdict.AC else "bold red"


def print_lines(console: Console, lines: Sequence[str], style: str = "") -> None:
    """As they are: a wrapped command could not be pasted."""
    if lines:
        console.print(Text(escape_controls("\n".join(lines)), style), soft_wrap=True)


def print_result(console: Console, result: Result) -> None:
    """One solution, in words."""
    if result.accepted:
        total_us = sum(each.time_us or 0 for each in result.passed)
        peak = megabytes(max(each.memory_kb for each in result.cases))
        facts = f"{counted(len(result.passed), 'case')} in {duration(total_us)}, {peak}"
        verdict = ("Accepted", verdict_style(result.verdict))
        heading = one_line(result.problem.heading)
        console.print(Text.assemble(verdict, f"  {heading}: {facts}"), soft_wrap=True)
    _print_details(console, result)


def print_table(console: Console, results: Sequence[Result], first_column: str) -> None:
    """Solutions to one problem, timed on the cases that every accepted one passed."""
    accepted = [result for result in results if result.accepted]
    common = min((len(result.passed) for result in accepted), default=0)
    times = {
        id(result): sum(each.time_us or 0 for each in result.passed[:common]) for result in accepted
    }
    fastest = max(min(times.values(), default=0), 1e-3)
    table = make_table([first_column, "verdict"], ["cases", "time", "ratio", "memory"])
    if any(result.ran_out for result in results):
        table.add_column("runs out at", overflow="fold")
    for result in results:
        time = times.get(id(result))
        table.add_row(
            one_line(result.solution),
            Text(result.verdict, verdict_style(result.verdict)),
            f"{len(result.passed)}/{result.total}",
            "" if time is None else duration(time),
            "" if time is None else f"{figure(time / fastest)}×",
            megabytes(max(each.memory_kb for each in result.cases)) if result.cases else "",
            *([one_line(result.ran_out.case.label)] if result.ran_out else []),
        )
    print_lines(console, [one_line(results[0].problem.heading)], "bold")
    console.print(table)
    if accepted and common < results[0].total:
        print_lines(console, [f"Times are for the {common} cases that all of them finish."], "dim")
    for result in results:
        if result.notes or not result.accepted:
            print_lines(console, ["", one_line(result.solution)], "bold")
            _print_details(console, result)


def _print_details(console: Console, result: Result) -> None:
    if not result.accepted:
        message = Text(explain(result))
        message.stylize(verdict_style(result.verdict), 0, len(VERDICT_NAMES[result.verdict]))
        message.highlight_regex(r"(?<=[ |])\[\S\](?=[ |\[]|\n)|←.*", "red")
        console.print(message, soft_wrap=True)
        others = [each for each in result.cases if each.verdict is not Verdict.AC]
        if len(others) > 1 and len(result.cases) == result.total:
            listed = ", ".join(f"{each.case.label} ({each.verdict})" for each in others[:12])
            more = ", …" if len(others) > 12 else "."
            print_lines(console, wrapped(f"{len(others)} of {result.total} fail: {listed}{more}"))
    elif talkative := next((each for each in result.cases if each.prints.strip()), None):
        print_lines(console, [f"On {talkative.case.label} it printed:", *shown_prints(talkative)])
    for note in result.notes:
        print_lines(console, wrapped(f"Note: {note}", "      "), "dim")
