"""The timed pass: each case in a fresh process, under the problem's limits."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.comparison import check_answer
from judge.problem.manifest import TIERS
from judge.run import sanitizer
from judge.run.driver_report import Call, DriverReport
from judge.run.faults import explain_fault
from judge.run.results import CaseResult, Verdict
from judge.run.runner import NO_REPEATS, Repeats, Runner
from judge.values.model import Finding

# A first call reads about 60 µs too slow, which only matters for calls this short.
SHORT_CALL_REPEATS = Repeats(seconds=0.0005, count=5)
# Past this many cases a process each would take most of the time, so they share one, with
# statics reset in between. A failure is still confirmed alone.
MOST_RUN_ALONE = 2000
BATCH = 500
# A batch grows only until it takes this long, so that progress shows and a failure comes soon.
BATCH_SECONDS = 0.1
QUICK_SECONDS = 0.05


def run_cases(
    runner: Runner, problem: Problem, cases: Sequence[Case], known: Mapping[int, CaseResult]
) -> Iterator[CaseResult]:
    """The cases' results, lazily and in order, so the caller may stop at any of them.

    `known` holds results by their case's index, which need not be run again.
    """
    if len(cases) > MOST_RUN_ALONE:
        return _run_in_batches(runner, problem, cases)
    return (
        known.get(index) or run_case(runner, problem, case, SHORT_CALL_REPEATS)
        for index, case in enumerate(cases)
    )


def quick_examples(
    runner: Runner, problem: Problem, cases: Sequence[Case]
) -> dict[int, CaseResult]:
    """The examples that pass at once, by index. Cases run by size, so some would come late.

    Any other example waits for its turn, as a smaller case may show its fault better.
    """
    passed = {}
    for index, case in enumerate(cases):
        if case.tier == TIERS[0]:
            seconds = min(case.seconds or runner.limits.seconds, QUICK_SECONDS)
            report = runner.run([case.input], repeats=SHORT_CALL_REPEATS, seconds=seconds)
            result = assess(report, 0, runner, problem, case)
            if result.verdict is not Verdict.AC:
                break
            passed[index] = result
    return passed


def _run_in_batches(
    runner: Runner, problem: Problem, cases: Sequence[Case]
) -> Iterator[CaseResult]:
    done, size = 0, 1
    while batch := cases[done : done + size]:
        passed = _passing_prefix(runner, problem, batch)
        yield from passed
        done += len(passed)
        if len(passed) < len(batch):
            yield run_case(runner, problem, cases[done], SHORT_CALL_REPEATS)
            done += 1
        size = _next_batch_size(passed)


def _next_batch_size(passed: Sequence[CaseResult]) -> int:
    """Twice as many as passed last time, since the cases after a failure are run in vain."""
    seconds = sum(each.cpu_us or 0 for each in passed) / 1e6
    growth = min(BATCH_SECONDS / seconds, 2) if seconds else 2
    return max(1, min(int(growth * len(passed)), BATCH))


def run_case(
    runner: Runner, problem: Problem, case: Case, repeats: Repeats = NO_REPEATS
) -> CaseResult:
    return assess(
        runner.run([case.input], repeats=repeats, seconds=case.seconds), 0, runner, problem, case
    )


def assess(
    report: DriverReport, index: int, runner: Runner, problem: Problem, case: Case
) -> CaseResult:
    """The result of the call with that index."""
    if index >= len(report.calls) or report.process.ending == "memory":
        return unanswered(report, runner, problem, case)
    return answered(report, report.calls[index], problem, case)


def answered(report: DriverReport, call: Call, problem: Problem, case: Case) -> CaseResult:
    """The result of a call that returned. Any answer passes a case whose own is unknown."""
    finding = None if case.answer is None else check_answer(problem, case, call.answer)
    return CaseResult(
        case,
        Verdict.WA if finding else Verdict.AC,
        _time_us(call),
        report.process.peak_kb,
        finding,
        prints=_prints(report, case),
        cpu_us=call.cpu_ns / 1000,
        answer=case.answer if call.answer == case.answer else call.answer,  # one copy will do
        remarks=report.remarks,
    )


def unanswered(
    report: DriverReport, runner: Runner, problem: Problem, case: Case, finds_line: bool = True
) -> CaseResult:
    """The result of the case on which a process crashed or met a limit."""
    verdict, sentence = explain_fault(report, runner.limits)
    location = None
    if finds_line and verdict is Verdict.RE and report.process.sanitizer:
        better, location = sanitizer.explain(report, runner.program)
        sentence = better or sentence
    if report.process.step is not None:
        sentence += problem.interface.describe_step(case.arguments, report.process.step)
    return CaseResult(
        case,
        verdict,
        None,
        report.process.peak_kb,
        Finding(sentence),
        location,
        prints=_prints(report, case),
        remarks=report.remarks,
    )


def _prints(report: DriverReport, case: Case) -> str:
    return report.process.prints[: case.kept_prints].decode(errors="replace")


def _time_us(call: Call) -> float:
    times = sorted(call.repeats_ns or [call.first_ns])
    return times[(len(times) - 1) // 2] / 1000


def _passing_prefix(runner: Runner, problem: Problem, batch: Sequence[Case]) -> list[CaseResult]:
    report = runner.run([case.input for case in batch], seconds=[case.seconds for case in batch])
    if report.process.ending == "memory":
        return []
    # What the cases printed together belongs to none of them.
    report = replace(report, process=replace(report.process, prints=b""))
    calls = zip(report.calls, batch, strict=False)
    results = (answered(report, call, problem, case) for call, case in calls)
    return list(takewhile(lambda result: result.verdict is Verdict.AC, results))
