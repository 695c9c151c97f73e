"""What `judge try` saw: each case's input, prints and answer, for a terminal and as JSON."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from judge.app.try_file import MOST_PRINTS, Tryout
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.interface import Design
from judge.render import terminal
from judge.render.answer_pictures import answer_picture
from judge.render.as_json import result_object
from judge.render.explain import VERDICT_NAMES, wrapped
from judge.render.pictures import assignments, draw, shown_input
from judge.render.text import WIDTH, counted, duration, excerpt, one_line
from judge.run.results import CaseResult, Result, Verdict
from judge.values import brief, dump
from judge.values.model import Value

LONGEST_ANSWER = 10_000  # characters on a terminal; the JSON has it whole
MOST_CALLS = 200
_LABEL_WIDTH = len("  Expected: ")

Block = tuple[list[str], str]
"""Lines, and their style."""


def tryout_object(tryout: Tryout) -> dict[str, Any]:
    """The usual result, with more about each case."""
    result, problem = result_object(tryout.result), tryout.result.problem
    for fields, each in zip(result["cases"], tryout.result.cases, strict=True):
        fields["input"] = assignments(problem, each.case)
        fields["picture"] = []
        if each.answer is not None:
            fields["answer"] = _answer(each)
            fields["picture"] = answer_picture(problem, each.case, fields["answer"])
        if each.case.answer is not None:
            fields["expected"] = each.case.expected
        fields["message"] = "\n".join(trouble_lines(each))
        fields["prints_cut"] = each in tryout.with_cut_prints
    return result


def print_tryout(tryout: Tryout) -> None:
    console, result = terminal.make_console(), tryout.result
    if result.verdict is Verdict.CE:
        terminal.print_result(console, result)
        return
    for each in result.cases:
        for lines, style in _case_blocks(result.problem, each, each in tryout.with_cut_prints):
            terminal.print_lines(console, lines, style)
        console.line()
    terminal.print_lines(console, wrapped(_summary(result)), "bold")
    for note in result.notes:
        terminal.print_lines(console, wrapped(f"Note: {note}", "      "), "dim")


def _case_blocks(problem: Problem, result: CaseResult, are_prints_cut: bool) -> Iterator[Block]:
    case, interface = result.case, problem.interface
    time = "" if result.time_us is None else f"  ({duration(result.time_us)})"
    yield [one_line(case.label) + time], "bold"
    if isinstance(interface, Design):
        yield _calls(result), ""
    else:
        yield _input(problem, case), ""
    if result.prints:
        yield ["  Printed:"], ""
        yield _indented(result.prints.removesuffix("\n").split("\n")), "cyan"
    if are_prints_cut:
        yield [f"    … cut here, after {MOST_PRINTS:,} bytes"], "dim"
    if result.answer is not None:
        yield _labelled("Answer:", problem, case, _answer(result)), ""
    if result.verdict is not Verdict.AC:
        if case.answer is not None:
            yield _labelled("Expected:", problem, case, case.expected), ""
        yield trouble_lines(result), "red"
    elif case.answer is None:
        yield ["  The right answer is not known."], "dim"
    elif result.answer == case.answer:
        yield ["  As expected."], "green"
    else:
        yield _labelled("Expected:", problem, case, case.expected, is_drawn=False), ""
        yield ["  Yours is right too."], "green"


def _answer(result: CaseResult) -> Value:
    assert result.answer is not None
    return json.loads(result.answer)


def _input(problem: Problem, case: Case) -> list[str]:
    """A board that is to be filled in is shown as a board."""
    if problem.hooks.draw and not problem.interface.in_place:
        return [f"  {line}" for line in assignments(problem, case)]
    return shown_input(problem, case)


def _calls(result: CaseResult) -> list[str]:
    """A design class's calls, each with what it returned."""
    names, arguments = result.case.arguments
    returned = [None] * len(names) if result.answer is None else _answer(result)
    calls = [
        f"{name}({', '.join(brief(value, 30) for value in given)})"
        for name, given in zip(names[:MOST_CALLS], arguments, strict=False)
    ]
    digits, width = len(str(len(calls) - 1)), max(map(len, calls))
    lines = []
    for at, (call, value) in enumerate(zip(calls, returned, strict=False)):
        arrow = "" if value is None else f"→ {brief(value, 30)}"
        lines.append(f"  {at or '':>{digits}}  {call:<{width}}  {arrow}".rstrip())
    if len(names) > len(calls):
        lines.append(f"  … and {counted(len(names) - len(calls), 'more call')}")
    return lines


def _labelled(
    label: str, problem: Problem, case: Case, value: Value, is_drawn: bool = True
) -> list[str]:
    """The value's text beside the label, and its picture below."""
    text = dump(value)
    first, *rest = _folded(text[:LONGEST_ANSWER], WIDTH - 1 - _LABEL_WIDTH)
    if len(text) > LONGEST_ANSWER:
        rest.append(f"… cut here, after {LONGEST_ANSWER:,} characters; --json has it all")
    picture = answer_picture(problem, case, value) if is_drawn else []
    if picture and problem.hooks.draw and problem.interface.in_place:
        return [f"  {label}", *picture]
    lines = [f"  {label}".ljust(_LABEL_WIDTH) + first, *_indented(rest, _LABEL_WIDTH)]
    return lines + _indented(picture)


def _folded(text: str, width: int) -> list[str]:
    """Broken between rows if it can be, or else between items."""
    rows = rf".{{1,{width - 2}}}\],"
    return re.findall(rf".{{1,{width}}}$|{rows}|.{{1,{width - 1}}},|.{{{width}}}", text)


def _indented(lines: Iterable[str], columns: int = 4) -> list[str]:
    return [" " * columns + line if line else "" for line in lines]


def trouble_lines(result: CaseResult) -> list[str]:
    """Why the answer is wrong, or why there is none."""
    if not result.finding:
        return []
    lines = wrapped(f"{VERDICT_NAMES[result.verdict]}: {result.finding.message}")
    if result.after:
        earlier = ", ".join(one_line(case.label) for case in result.after)
        lines += wrapped(f"That is only after {earlier}: a global or static keeps its value.")
    if place := result.location:
        lines += [f"At {one_line(place.file)}:{place.line}:", *excerpt(place)]
    return lines + (draw(result.finding.picture) if result.finding.picture else [])


def _summary(result: Result) -> str:
    counts: dict[str, int] = {}
    for each in result.cases:
        outcome = VERDICT_NAMES[each.verdict].lower()
        if each.verdict is Verdict.AC:
            outcome = "not checked" if each.case.answer is None else "right"
        counts[outcome] = counts.get(outcome, 0) + 1
    outcomes = ", ".join(f"{count:,} {outcome}" for outcome, count in counts.items())
    return (
        f"{one_line(result.problem.heading)}: ran {counted(len(result.cases), 'case')}: {outcomes}."
    )
