"""What `judge try` saw: each case's input, prints and answer, for a terminal and as JSON."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from judge.app.try_file import MOST_PRINTS, TriedCase, Tryout
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.interface import Design
from judge.render import terminal
from judge.render.answer_pictures import answer_picture
from judge.render.as_json import result_object
from judge.render.explain import DOUBT_NAMES, VERDICT_NAMES, leak_sentence
from judge.render.pictures import assignments, draw, shown_input
from judge.render.text import WIDTH, counted, duration, excerpt, one_line, wrapped
from judge.run.results import CaseResult, Verdict
from judge.values import brief, dump
from judge.values.model import Value

LONGEST_ANSWER = 10_000  # characters on a terminal; the JSON has it whole
MOST_CALLS = 200
_LABEL_WIDTH = len("  Expected: ")
_OUTCOMES = {Verdict.AC: "right", Verdict.WA: "wrong", Verdict.RE: "crashed"}

Block = tuple[list[str], str]
"""Lines, and their style."""


def tryout_object(tryout: Tryout) -> dict[str, Any]:
    """The usual result, with more about each case."""
    result, problem = result_object(tryout.result), tryout.result.problem
    for fields, tried in zip(result["cases"], tryout.cases, strict=True):
        each = tried.result
        fields["input"] = assignments(problem, each.case)
        fields["picture"] = []
        if each.answer is not None:
            fields["answer"] = json.loads(each.answer, parse_constant=str)  # JSON has no NaN
            fields["picture"] = answer_picture(problem, each.case, _answer(each))
        if each.case.answer is not None:
            fields["expected"] = each.case.expected
        fields["message"] = "\n".join(trouble_lines(each)) or tried.unchecked
        fields["prints_cut"] = tried.are_prints_cut
    return result


def print_tryout(tryout: Tryout) -> None:
    console, result = terminal.make_console(), tryout.result
    if result.verdict is Verdict.CE:
        terminal.print_result(console, result)
        return
    for each in tryout.cases:
        for lines, style in _case_blocks(result.problem, each):
            terminal.print_lines(console, lines, style)
        console.line()
    terminal.print_lines(console, wrapped(_summary(tryout)), "bold")
    terminal.print_notes(console, result.notes)


def _case_blocks(problem: Problem, tried: TriedCase) -> Iterator[Block]:
    result, case = tried.result, tried.result.case
    time = "" if result.time_us is None else f"  ({duration(result.time_us)})"
    yield [one_line(case.label) + time], "bold"
    yield _calls(result) if isinstance(problem.interface, Design) else _input(problem, case), ""
    if result.prints:
        yield ["  Printed:"], ""
        yield _indented(result.prints.removesuffix("\n").split("\n")), "cyan"
    if tried.are_prints_cut:
        yield [f"    … cut here, after {MOST_PRINTS:,} bytes"], "dim"
    if result.answer is not None:
        yield _labelled("Answer:", problem, case, _answer(result)), ""
    is_wrong = result.verdict is Verdict.WA
    if case.answer not in (None, result.answer):
        yield _labelled("Expected:", problem, case, case.expected, is_drawn=is_wrong), ""
    if result.verdict is not Verdict.AC:
        yield trouble_lines(result), "red"
    elif tried.unchecked:
        yield wrapped(tried.unchecked), "yellow"
    else:
        yield ["As expected." if result.answer == case.answer else "Yours is right too."], "green"


def _answer(result: CaseResult) -> Value:
    assert result.answer is not None
    return json.loads(result.answer)


def _input(problem: Problem, case: Case) -> list[str]:
    """The lines of a case's input. A board that is to be filled in is shown as a board."""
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
    """A value's text in lines, broken between rows if it can be, or else between items."""
    rows = rf".{{1,{width - 2}}}\],"
    return re.findall(rf".{{1,{width}}}$|{rows}|.{{1,{width - 1}}},|.{{{width}}}", text)


def _indented(lines: Iterable[str], columns: int = 4) -> list[str]:
    return [" " * columns + line if line else "" for line in lines]


def trouble_lines(result: CaseResult, is_in_doubt: bool = False) -> list[str]:
    """Why the answer is wrong, or why there is none."""
    if not result.finding:
        return []
    cause = leak_sentence(result.after) + result.finding.message
    name = (DOUBT_NAMES if is_in_doubt else VERDICT_NAMES)[result.verdict]
    lines = wrapped(f"{name}: {cause}")
    if place := result.location:
        lines += [f"At {one_line(place.file)}:{place.line}:", *excerpt(place)]
    return lines + (draw(result.finding.picture) if result.finding.picture else [])


def _summary(tryout: Tryout) -> str:
    outcomes = Counter(map(_outcome, tryout.cases))
    tally = ", ".join(f"{count:,} {outcome}" for outcome, count in outcomes.items())
    heading = one_line(tryout.result.problem.heading)
    return f"{heading}, on {counted(len(tryout.cases), 'case')}: {tally}."


def _outcome(tried: TriedCase) -> str:
    if tried.unchecked:
        return "not checked"
    return _OUTCOMES.get(tried.result.verdict, "over a limit")
