"""The message for a result: what happened, where, and what to do next."""

import textwrap
from itertools import zip_longest

from judge.problem.cases import SAVED, Case
from judge.problem.catalog import Problem
from judge.render.command import SHORT_INPUT, rerun_command
from judge.render.pictures import assignments, draw, input_pictures, shown_input
from judge.render.text import WIDTH, clipped, escape_controls, excerpt, one_line
from judge.run.results import CaseResult, Result, Verdict
from judge.source.model import Location

VERDICT_NAMES = {
    Verdict.AC: "Accepted",
    Verdict.WA: "Wrong answer",
    Verdict.TLE: "Time limit exceeded",
    Verdict.MLE: "Memory limit exceeded",
    Verdict.OLE: "Output limit exceeded",
    Verdict.RE: "Runtime error",
    Verdict.CE: "Compile error",
}
LONGEST_COMMAND = 1000
PRINT_LINES = 10


def explain(result: Result) -> str:
    """Empty for an accepted solution."""
    if result.accepted:
        return ""
    failure = result.failure
    lines = _explain_failure(result, failure) if failure else _explain_diagnostics(result)
    lines += wrapped(f"Problem: {one_line(result.problem.heading)}")
    lines += _rerun(result, failure) if failure else []
    return escape_controls("\n".join(lines))


def wrapped(text: str, indent: str = "") -> list[str]:
    """Lines that start with a space are laid out already."""
    return [
        piece
        for line in text.split("\n")
        for piece in (
            [line]
            if line.startswith(" ")
            else textwrap.wrap(
                line,
                WIDTH - 1,
                subsequent_indent=indent,
                break_long_words=False,
                break_on_hyphens=False,
            )
        )
    ]


def shown_prints(result: CaseResult) -> list[str]:
    lines = result.prints.rstrip().split("\n") if result.prints.strip() else []
    shown = [
        f"  {clipped(escape_controls(line.expandtabs(4)), WIDTH - 3)}"
        for line in lines[:PRINT_LINES]
    ]
    return shown + (["  …"] if len(lines) > PRINT_LINES else [])


def _explain_diagnostics(result: Result) -> list[str]:
    lines: list[str] = []
    for diagnostic in result.diagnostics:
        where = f" at {_position(diagnostic.location)}" if diagnostic.location else ""
        lines += wrapped(f"{'Then' if lines else 'Compile error'}{where}: {diagnostic.message}")
        lines += excerpt(diagnostic.location) if diagnostic.location else []
    return lines


def _explain_failure(result: Result, failure: CaseResult) -> list[str]:
    assert failure.finding
    problem, case, picture = result.problem, failure.case, failure.finding.picture
    is_short = len(case.input) <= SHORT_INPUT
    given = f" ({', '.join(assignments(problem, case))})" if is_short else ""
    headline = f"{VERDICT_NAMES[failure.verdict]} on {one_line(case.label)}{given}"
    lines = wrapped(f"{headline}: {_leak(failure.after)}{failure.finding.message}")
    if failure.location:
        lines += [f"At {_position(failure.location)}:", *excerpt(failure.location)]
    answer = draw(picture) if picture else []
    if is_short:
        lines += answer if problem.hooks.draw else [*answer, *input_pictures(problem, case)]
    elif answer and problem.hooks.draw and problem.interface.in_place:
        lines += _before_and_after(shown_input(problem, case), answer)
    else:
        lines += [*answer, "The input:", *shown_input(problem, case)]
    if prints := shown_prints(failure):
        lines += ["It printed:", *prints]
    if case.tier == SAVED:
        lines += wrapped(_provenance(problem, case))
    return lines


def _before_and_after(given: list[str], answer: list[str]) -> list[str]:
    """Side by side if they fit, so that what was given can be told from what was written."""
    left, right = ["  The input:", *given], ["  Your answer:", *answer]
    width = max(map(len, left)) + 1
    beside = [one.ljust(width) + other for one, other in zip_longest(left, right, fillvalue="")]
    return beside if max(map(len, beside)) <= WIDTH else left + right


def _leak(after: tuple[Case, ...]) -> str:
    if not after:
        return ""
    cause = f"case {after[0].label}" if len(after) == 1 else f"the {len(after)} cases before it"
    return (
        f"passes alone, fails after {cause}: a global or static keeps its value. The site runs "
        "all cases in one process, so reset it in the method. Here: "
    )


def _provenance(problem: Problem, case: Case) -> str:
    text = f"`judge stress` saved this input as {case.file}"
    if problem.hooks.generate or problem.hooks.validate:
        return f"{text}."
    return f"{text}. It keeps only the manifest's constraints: delete it if it is not allowed."


def _position(location: Location) -> str:
    return f"{one_line(location.file)}:{location.line}"


def _rerun(result: Result, failure: CaseResult) -> list[str]:
    command = rerun_command(result.submission, (*failure.after, failure.case))
    if len(command) > LONGEST_COMMAND:
        return []
    lead = "Run these cases together:" if failure.after else "Run this case alone:"
    fits = len(lead) + len(command) < WIDTH
    return [f"{lead} {command}"] if fits else [lead, f"  {command}"]
