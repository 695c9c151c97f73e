"""Results on a terminal. Text from users never passes through rich's markup."""

import os
import sys
from collections.abc import Sequence
from dataclasses import replace

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from judge.render.explain import (
    VERDICT_NAMES,
    accepted_headline,
    explain,
    reservations,
    shown_prints,
)
from judge.render.text import (
    counted,
    duration,
    escape_controls,
    figure,
    megabytes,
    one_line,
    wrapped,
)
from judge.render.tiers import TierTimes, tier_times
from judge.run.results import Checked, Result, Verdict


def make_console() -> Console:
    is_plain = bool(os.environ.get("NO_COLOR")) or not sys.stdout.isatty()
    return Console(
        color_system=None if is_plain else "auto", markup=False, highlight=False, emoji=False
    )


def make_table(left: Sequence[str], right: Sequence[str] = ()) -> Table:
    """A table with columns of words, and then columns of figures."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in left:
        table.add_column(heading, overflow="fold")
    for heading in right:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def verdict_style(verdict: Verdict) -> str:
    return "bold green" if verdict is Verdict.AC else "bold red"


def _result_style(result: Result) -> str:
    return "bold yellow" if result.doubts else verdict_style(result.verdict)


def print_lines(console: Console, lines: Sequence[str], style: str = "") -> None:
    """Print the lines without wrapping them, since a wrapped command could not be pasted."""
    if lines:
        console.print(Text(escape_controls("\n".join(lines)), style), soft_wrap=True)


def print_result(console: Console, result: Result) -> None:
    """Print one solution's result in words."""
    if result.accepted:
        total_us = sum(each.time_us or 0 for each in result.passed)
        peak = megabytes(max((each.memory_kb for each in result.cases), default=0))
        facts = f"{counted(len(result.passed), 'case')} in {duration(total_us)}, {peak}"
        verdict = (accepted_headline(result), _result_style(result))
        heading = one_line(result.problem.heading)
        console.print(Text.assemble(verdict, f"  {heading}: {facts}"), soft_wrap=True)
        print_lines(console, reservations(result))
    _print_details(console, result)


def print_table(console: Console, results: Sequence[Result], first_column: str) -> None:
    """Print the results for one problem, with a time for each tier that a solution finished."""
    tiers = tier_times(results)
    ranked = next((each for each in reversed(tiers) if each.fastest_us is not None), None)
    figures = ["cases", *(each.tier for each in tiers), *(["ratio"] if ranked else []), "memory"]
    table = make_table([first_column, "verdict"], figures)
    for index, result in enumerate(results):
        table.add_row(
            one_line(result.solution) + (" *" if _is_for_interview(result) else ""),
            Text(result.verdict + ("?" if result.doubts else ""), _result_style(result)),
            f"{len(result.passed)}/{result.total}",
            *(_time_cell(result, each, index) for each in tiers),
            *([_ratio_cell(ranked, index)] if ranked else []),
            megabytes(max(each.memory_kb for each in result.cases)) if result.cases else "",
        )
    print_lines(console, [one_line(results[0].problem.heading)], "bold")
    console.print(table)
    print_lines(console, wrapped(_legend(results, ranked)), "dim")
    if plain := next((each for each in results if each.accepted and not each.doubts), None):
        if plain.checked is Checked.EXAMPLES:
            print_lines(console, [f"AC means: {accepted_headline(plain)}."])
        print_lines(console, reservations(plain))
    shared = [note for note in results[0].notes if all(note in each.notes for each in results)]
    print_notes(console, shared)
    for result in results:
        own = tuple(note for note in result.notes if note not in shared)
        if own or result.doubts or not result.accepted:
            print_lines(console, ["", one_line(result.solution)], "bold")
            print_lines(console, reservations(result) if result.doubts else [])
            _print_details(console, replace(result, notes=own))


def _is_for_interview(result: Result) -> bool:
    variant = result.submission.variant
    return variant is not None and variant.name == result.problem.manifest.interview


def _time_cell(result: Result, tier: TierTimes, index: int) -> str:
    if (time := tier.times_us[index]) is not None:
        return duration(time)
    has_run_out = any(
        each.verdict is Verdict.TLE and each.case.tier == tier.tier for each in result.cases
    )
    return "ran out" if has_run_out else ""


def _ratio_cell(tier: TierTimes, index: int) -> str:
    time = tier.times_us[index]
    return "" if time is None else f"{figure(time / max(tier.fastest_us or 0, 1e-3))}×"


def _legend(results: Sequence[Result], ranked: TierTimes | None) -> str:
    lines = []
    if ranked:
        cases = counted(ranked.case_count, f"{ranked.tier} case")
        lines.append(f"A time is a tier's total. The ratio is for the {cases}.")
    if stops := [
        one_line(f"{each.solution} at {each.ran_out.case.label}")
        for each in results
        if each.ran_out
    ]:
        lines.append(f"Out of time: {', '.join(stops)}.")
    if any(map(_is_for_interview, results)):
        lines.append("* The one to write in an interview.")
    return "\n".join(lines)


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
    print_notes(console, result.notes)


def print_notes(console: Console, notes: Sequence[str]) -> None:
    for note in notes:
        print_lines(console, wrapped(f"Note: {note}", "      "), "dim")
