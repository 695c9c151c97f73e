"""One case's result, laid out for a page: the input, and the answer beside the expected one."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from os.path import commonprefix

from markupsafe import Markup, escape

from judge.problem.cases import CUSTOM, Case
from judge.problem.catalog import Problem
from judge.problem.interface import Design
from judge.render.answer_pictures import filled_board, returns_boards
from judge.render.explain import leak_sentence
from judge.render.html.figures import board_figure, value_figure
from judge.render.html.prose import sentence
from judge.render.text import clipped, escape_controls
from judge.run.results import CaseResult, Verdict
from judge.values import brief
from judge.values.difference import first_difference
from judge.values.kind import Kind, Path
from judge.values.model import Picture

LONGEST_TEXT = 600
LONGEST_DRAWN = 20_000  # characters. No longer value fits a picture, so none is parsed for one
LONGEST_EDITABLE = 5000
MOST_CALLS = 14
MOST_BOARDS = 4
_SHRINKABLE = (Verdict.WA, Verdict.RE)  # a smaller input is no way to show that a limit is met


@dataclass(frozen=True)
class ValueView:
    label: str
    text: Markup
    figure: Markup
    role: str = ""  # `yours` or `expected`, for an answer


@dataclass(frozen=True)
class CallRow:
    number: int
    call: str
    returned: str
    expected: str
    is_wrong: bool


@dataclass(frozen=True)
class CaseView:
    result: CaseResult
    message: Markup
    can_shrink: bool
    inputs: Sequence[ValueView] = ()
    answers: Sequence[ValueView] = ()
    calls: Sequence[CallRow] = ()  # in place of the inputs and answers, for a design class
    later_calls: int = 0  # that are not listed

    @property
    def given(self) -> list[str]:
        """The texts that ask for this case again, after any that had to run before it."""
        cases = (*self.result.after, self.result.case)
        return [each.input if each.tier == CUSTOM else each.label for each in cases]

    @property
    def editable_input(self) -> str:
        text = self.result.case.input
        return text if len(text) <= LONGEST_EDITABLE else ""


def case_view(problem: Problem, result: CaseResult) -> CaseView:
    message = leak_sentence(result.after) + result.finding.message if result.finding else ""
    interface = problem.interface
    can_shrink = result.verdict in _SHRINKABLE and problem.manifest.oracle is not None
    if isinstance(interface, Design) and result.answer is not None:
        calls = _calls(interface, result)
        later = len(result.case.arguments[0]) - calls[-1].number - 1
        headline = _message(message.partition("\n")[0])
        return CaseView(result, headline, can_shrink, calls=calls, later_calls=later)
    # The terminal's message draws both answers too, in lines that the page has no need of.
    if "\n  got " in message:
        message = "\n".join(line for line in message.split("\n") if not line.startswith(" "))
        message = message.replace("where the picture has [brackets]", "at the marked place")
    html = _message(message)
    # Unless it is the board that was filled in, the picture may be of what the answer lacks.
    if result.finding and result.finding.picture and not interface.in_place:
        html += Markup('<div class="figure">{}</div>').format(board_figure(result.finding.picture))
    inputs, answers = _inputs(problem, result.case), _answers(problem, result)
    return CaseView(result, html, can_shrink, inputs, answers)


def _message(text: str) -> Markup:
    """A finding's message as paragraphs. Lines that start with a space are laid out already."""
    # It is written to follow a colon, and here it stands alone.
    if re.match(r"[a-z]+ ", text):
        text = text[0].upper() + text[1:]
    parts: list[Markup] = []
    for is_laid_out, lines in groupby(text.splitlines(), lambda line: line.startswith(" ")):
        if is_laid_out:
            block = escape_controls("\n".join(lines))
            parts.append(Markup('<pre class="laid-out">{}</pre>').format(block))
        else:
            parts += (Markup("<p>{}</p>").format(sentence(line)) for line in lines)
    return Markup().join(parts)


def _inputs(problem: Problem, case: Case) -> list[ValueView]:
    shown = [
        ValueView(parameter.name, _text(line), _figure(parameter.type.kind, line))
        for parameter, line in zip(
            problem.interface.parameters, case.input.split("\n"), strict=True
        )
    ]
    if problem.hooks.draw and shown[0].figure:
        shown[0] = replace(shown[0], figure=board_figure(problem.hooks.draw(case.arguments)))
    return shown


def _answers(problem: Problem, result: CaseResult) -> list[ValueView]:
    compare = problem.manifest.compare
    got, expected = result.answer, result.case.answer
    mark: Path = ()
    at = None
    if got and expected and result.verdict is Verdict.WA and compare == "exact":
        # Real numbers may differ as texts and yet be close enough.
        if problem.interface.answer_type.base != "double":
            at = len(commonprefix([got, expected]))  # noqa: RUF071
        if max(len(got), len(expected)) <= LONGEST_DRAWN:
            difference = first_difference(json.loads(got), json.loads(expected))
            mark = difference.mark if difference else ()
    shown = []
    if got is not None:
        picture = result.finding.picture if result.finding and problem.interface.in_place else None
        figure = board_figure(picture) if picture else _answer_figure(problem, got, mark)
        shown.append(ValueView("Your answer", _text(got, at), figure, "yours"))
    if expected is not None:
        label = {"exact": "Expected", "custom": "One right answer"}.get(
            compare, "Expected, in any order"
        )
        figure = _right_board(problem, result.case) or _answer_figure(problem, expected, mark)
        shown.append(ValueView(label, _text(expected, at), figure, "expected"))
    return shown


def _right_board(problem: Problem, case: Case) -> Markup:
    """The expected answer as a filled-in board, if the problem's hook draws one."""
    picture = filled_board(problem, case, case.expected)
    return board_figure(picture) if picture else Markup()


def _answer_figure(problem: Problem, text: str, mark: Path) -> Markup:
    if returns_boards(problem) and len(text) <= LONGEST_DRAWN:
        boards = json.loads(text)[:MOST_BOARDS]
        return Markup().join(board_figure(Picture(tuple(rows))) for rows in boards)
    # Rows that may come in any order make no grid.
    is_ordered = not problem.manifest.compare.startswith("unordered")
    return _figure(problem.interface.answer_type.kind, text, mark) if is_ordered else Markup()


def _figure(kind: Kind, text: str, mark: Path = ()) -> Markup:
    return value_figure(kind, json.loads(text), mark) if len(text) <= LONGEST_DRAWN else Markup()


def _text(text: str, at: int | None = None) -> Markup:
    """A value's text, cut to length. The item at offset `at` is kept in view, and marked."""
    if at is None:
        return escape(escape_controls(clipped(text, LONGEST_TEXT)))
    if left_out := max(at - LONGEST_TEXT // 6, 0):
        text = "…" + text[left_out + 1 :]
        at -= left_out
    text = clipped(text, LONGEST_TEXT)
    start, end = at, at + 1
    # A number or a word is marked whole, but of a string only the letter.
    while '"' not in text and start and text[start - 1] not in "[],":
        start -= 1
    while '"' not in text and end < len(text) and text[end] not in "[],":
        end += 1
    parts = map(escape_controls, (text[:start], text[start:end], text[end:]))
    return Markup("{}<mark>{}</mark>{}").format(*parts)


def _calls(design: Design, result: CaseResult) -> list[CallRow]:
    """The constructor, and the calls that lead up to the wrong one or else the first calls."""
    names, arguments = result.case.arguments
    answer, expected = json.loads(result.answer or ""), result.case.expected
    wrong = result.finding.call if result.finding else None
    end = min(len(names), MOST_CALLS) if wrong is None else wrong + 1
    rows = []
    for at in (0, *range(max(1, end - MOST_CALLS), end)):
        returns = design.by_name[names[at]].returns
        call = f"{names[at]}({', '.join(brief(value) for value in arguments[at])})"
        returned = brief(answer[at]) if returns else ""
        wanted = brief(expected[at]) if returns and expected else ""
        rows.append(CallRow(at, call, returned, wanted, at == wrong))
    return rows
