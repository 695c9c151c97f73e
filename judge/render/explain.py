"""The message for a result: what happened, where, and what to do next."""

from itertools import zip_longest

from judge.problem.cases import CUSTOM, SAVED, Case, Origin
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS
from judge.render.command import SHORT_INPUT, rerun_command
from judge.render.pictures import assignments, draw, input_pictures, shown_input
from judge.render.text import WIDTH, clipped, counted, escape_controls, excerpt, one_line, wrapped
from judge.run.oracle import adding_command
from judge.run.results import CaseResult, Checked, Doubt, Result, Verdict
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
DOUBT_NAMES = {
    Verdict.AC: "Another answer",
    Verdict.WA: "Another answer",
    Verdict.TLE: "Out of time",
    Verdict.MLE: "Out of memory",
    Verdict.OLE: "Too much output",
    Verdict.RE: "A crash",
}
ORACLE_ADVICE = "To check more answers, give it a solution that you trust:"
LONGEST_COMMAND = 1000
PRINT_LINES = 10


def explain(result: Result) -> str:
    """The message for a rejected solution, or nothing for an accepted one."""
    if result.accepted:
        return ""
    failure = result.failure
    if failure:
        lines = _explain_failure(result, failure, VERDICT_NAMES[failure.verdict])
        lines += wrapped(_provenance(result.problem, failure.case))
    else:
        lines = _explain_diagnostics(result)
    lines += wrapped(f"Problem: {one_line(result.problem.heading)}")
    lines += _rerun(result, failure) if failure else []
    return escape_controls("\n".join(lines))


def accepted_headline(result: Result) -> str:
    """What to call an AC, so that it claims no more than was checked."""
    if result.doubts:
        return "In doubt"
    compared = [each.case for each in result.passed if each.case.answer is not None]
    examples = counted(sum(case.tier == TIERS[0] for case in compared), "example")
    if not compared:
        return "Ran without a fault"
    if result.checked is Checked.EXAMPLES:
        return f"Accepted on {examples} only"
    return "Accepted on drawn cases" if result.checked is Checked.DRAWN else "Accepted"


def reservations(result: Result) -> list[str]:
    """Paragraphs, laid out, on what an AC leaves open: its doubts, the unchecked, the next step."""
    if not result.accepted:
        return []
    paragraphs = [explain_doubt(result, doubt) for doubt in result.doubts]
    lines = wrapped(unchecked_answers(result))
    if lacks_oracle(result):
        lines += [ORACLE_ADVICE, f"  {one_line(adding_command(result.problem))}"]
    elif result.checked is Checked.EXAMPLES:
        lines += ["To check more answers, leave out any --tier and --case, or run `judge stress`."]
    return [*paragraphs, "\n".join(lines)] if lines else paragraphs


def lacks_oracle(result: Result) -> bool:
    """Whether only the examples' answers were checked because no others are known."""
    return result.checked is Checked.EXAMPLES and result.problem.manifest.oracle is None


def unchecked_answers(result: Result) -> str:
    """A sentence on the cases that ran without an answer to compare with, if any did."""
    cases = [each.case for each in result.passed if each.case.answer is None]
    if not cases or not result.accepted:
        return ""
    inputs = counted(len(cases), "input" if cases[0].tier == CUSTOM else "drawn input")
    answers = "its answer" if len(cases) == 1 else "their answers"
    return f"{inputs} ran in time and did not crash, but {answers} went unchecked."


def explain_doubt(result: Result, doubt: Doubt) -> str:
    lines = _explain_failure(result, doubt.seen, DOUBT_NAMES[doubt.seen.verdict])
    return escape_controls("\n".join([*lines, *wrapped(doubt.reason)]))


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


def _explain_failure(result: Result, failure: CaseResult, name: str) -> list[str]:
    assert failure.finding
    problem, case, picture = result.problem, failure.case, failure.finding.picture
    is_short = len(case.input) <= SHORT_INPUT
    given = f" ({', '.join(assignments(problem, case))})" if is_short else ""
    headline = f"{name} on {one_line(case.label)}{given}"
    lines = wrapped(f"{headline}: {leak_sentence(failure.after)}{failure.finding.message}")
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
    return lines


def _before_and_after(given: list[str], answer: list[str]) -> list[str]:
    """The board as given and as answered, side by side if they fit."""
    left, right = ["  The input:", *given], ["  Your answer:", *answer]
    width = max(map(len, left)) + 1
    beside = [one.ljust(width) + other for one, other in zip_longest(left, right, fillvalue="")]
    return beside if max(map(len, beside)) <= WIDTH else left + right


def leak_sentence(after: tuple[Case, ...]) -> str:
    """The opening of the message for a case that fails only after these others."""
    if not after:
        return ""
    cause = f"case {after[0].label}" if len(after) == 1 else f"the {len(after)} cases before it"
    return (
        f"passes alone, fails after {cause}: a global or static keeps its value. The site runs "
        "all cases in one process, so reset it in the method. Here: "
    )


def _provenance(problem: Problem, case: Case) -> str:
    """Where the input came from, if that is not the problem's own cases or the user."""
    if case.tier != SAVED:
        if case.origin is Origin.GIVEN:
            return ""
        return (
            "This input was drawn from the constraints. If the page forbids it, say so in a "
            f"`validate` hook in {problem.folder / 'hooks.py'}"
        )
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
