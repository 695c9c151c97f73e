"""The timed pass: each case in a fresh process, under the problem's limits."""

from collections.abc import Iterator, Sequence

from judge.hooks import Finding
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.comparison import find_fault
from judge.run.faults import explain_fault
from judge.run.results import CaseResult, Verdict
from judge.run.runner import NO_REPEATS, Call, Execution, Repeats, Runner

# A first call reads about 60 µs too slow, which only matters for calls this short.
WARM = Repeats(seconds=0.0005, count=5)
# Past this many cases a process each would take most of the time, so they share one, with
# statics reset in between. A failure is still confirmed alone.
MOST_RUN_ALONE = 2000
BATCH = 200
KEPT_PRINTS = 2000


def run_cases(runner: Runner, problem: Problem, cases: Sequence[Case]) -> Iterator[CaseResult]:
    """Lazily and in order, so the caller may stop at any result."""
    done = 0
    while done < len(cases):
        if len(cases) > MOST_RUN_ALONE:
            batch = cases[done : done + BATCH]
            results = _passing_prefix(runner, problem, batch)
            yield from results
            done += len(results)
            if len(results) == len(batch):
                continue
        yield run_case(runner, problem, cases[done], WARM)
        done += 1


def run_case(
    runner: Runner, problem: Problem, case: Case, repeats: Repeats = NO_REPEATS
) -> CaseResult:
    return assess(runner.run([case.input], repeats=repeats), 0, runner, problem, case)


def assess(
    execution: Execution, index: int, runner: Runner, problem: Problem, case: Case
) -> CaseResult:
    """The result of the call with that index."""
    outcome = execution.outcome
    prints = outcome.prints[:KEPT_PRINTS].decode(errors="replace")
    if index >= len(execution.calls) or outcome.ending == "memory":
        verdict, sentence = explain_fault(execution, runner.limits)
        return CaseResult(case, verdict, None, outcome.peak_kb, Finding(sentence), prints=prints)
    call = execution.calls[index]
    finding = find_fault(problem, case, call.answer)
    verdict = Verdict.WA if finding else Verdict.AC
    return CaseResult(case, verdict, _time_us(call), outcome.peak_kb, finding, prints=prints)


def _time_us(call: Call) -> float:
    times = sorted(call.repeats_ns or [call.first_ns])
    return times[(len(times) - 1) // 2] / 1000


def _passing_prefix(runner: Runner, problem: Problem, batch: Sequence[Case]) -> list[CaseResult]:
    execution = runner.run([case.input for case in batch])
    results = []
    for call, case in zip(execution.calls, batch, strict=False):
        if execution.outcome.ending == "memory" or find_fault(problem, case, call.answer):
            break
        results.append(CaseResult(case, Verdict.AC, _time_us(call), execution.outcome.peak_kb))
    return results
