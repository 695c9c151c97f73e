"""The second pass, as the site runs a solution: sanitizers on, and every case in one process."""

from collections.abc import Sequence
from dataclasses import replace

from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.run.driver_report import DriverReport
from judge.run.results import CaseResult, Verdict
from judge.run.runner import Runner
from judge.run.sanitizer import read_report
from judge.run.timed import assess
from judge.values.model import Finding

SECONDS = 5
MOST_CASES = 2000
MOST_SUSPECTS = 10
_CRASHED = "the program crashed."
_LIMIT_VERDICTS = (Verdict.TLE, Verdict.MLE, Verdict.OLE)
# The sanitizers refuse a huge block, and their larger frames use up the stack sooner.
_OWN_LIMITS = ("allocation-size-too-big", "out-of-memory", "exceeds maximum", "stack-overflow")


def sanitized_pass(
    runner: Runner, problem: Problem, timed: Sequence[CaseResult]
) -> tuple[CaseResult | None, str]:
    """Return a result to put in place of that case's timed one, and a note; either may be empty."""
    known = next((each for each in timed if each.verdict is not Verdict.AC), None)
    passed = timed[: timed.index(known)] if known else timed
    cases = [each.case for each in passed[:MOST_CASES]]
    index, failure = _first_failure(runner, problem, cases) if cases else (0, None)
    if failure and failure.verdict not in _LIMIT_VERDICTS:
        return _with_figures(_isolate(runner, problem, cases[:index], failure), timed[index]), ""
    if known:
        return _closer_look(runner, problem, known), ""
    if index < len(timed):
        return None, f"The sanitizers checked {index} of {len(timed)} cases within their limits."
    return None, ""


def _with_figures(result: CaseResult, timed: CaseResult) -> CaseResult:
    return replace(result, time_us=timed.time_us, memory_kb=timed.memory_kb, prints=timed.prints)


def _first_failure(
    runner: Runner, problem: Problem, cases: Sequence[Case], seconds: float = SECONDS
) -> tuple[int, CaseResult | None]:
    report = runner.run([case.input for case in cases], keep_state=True, seconds=seconds)
    for index, case in enumerate(cases):
        result = assess(report, index, runner, problem, case)
        if result.verdict is not Verdict.AC:
            return index, _explained(result, report, runner)
    return len(cases), None


def _explained(result: CaseResult, report: DriverReport, runner: Runner) -> CaseResult:
    if result.verdict is not Verdict.RE:
        return result
    prints = (report.process.prints + report.process.sanitizer).decode(errors="replace")
    sentence, location = read_report(prints, runner.program)
    if any(sign in prints for sign in _OWN_LIMITS):
        return replace(result, verdict=Verdict.MLE, location=location)
    if sentence is None and "AddressSanitizer" in prints and not report.fault:
        sentence = _CRASHED
    finding = Finding(sentence) if sentence else result.finding
    return replace(result, finding=finding, location=location)


def _closer_look(runner: Runner, problem: Problem, known: CaseResult) -> CaseResult | None:
    """A wrong answer or a crash often starts with undefined behaviour, which has a line."""
    if known.verdict in _LIMIT_VERDICTS:
        return None
    _, seen = _first_failure(runner, problem, [known.case], runner.limits.seconds)
    if seen is None or seen.location is None:
        return None
    if seen.verdict is Verdict.RE and seen.finding != Finding(_CRASHED):
        return _with_figures(seen, known)
    return replace(known, location=seen.location) if known.verdict is Verdict.RE else None


def _isolate(
    runner: Runner, problem: Problem, earlier: Sequence[Case], failure: CaseResult
) -> CaseResult:
    """Tell a fault in this case from one that earlier cases left behind."""
    alone = _first_failure(runner, problem, [failure.case])[1] if earlier else failure
    if alone and alone.verdict is Verdict.RE:
        return alone
    if alone and alone.finding and alone.verdict is Verdict.WA:
        cause = (
            "the answer changes from build to build, as when a variable is read before it is set"
        )
        message = f"{cause}: {alone.finding.message}"
        return replace(alone, finding=replace(alone.finding, message=message))
    for suspect in reversed(earlier[-MOST_SUSPECTS:]):
        index, paired = _first_failure(runner, problem, [suspect, failure.case])
        if paired and index == 1:
            return replace(paired, verdict=Verdict.WA, after=(suspect,))
    return replace(failure, verdict=Verdict.WA, after=tuple(earlier))
