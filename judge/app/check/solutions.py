"""Whether a problem's variants pass and its wrong solutions fail, with room to spare."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.background import in_parallel
from judge.build.runtime import Runtime
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.manifest import UNCLEAR, Variant
from judge.ranking.complexity import measure_complexity
from judge.run.judging import Trial
from judge.run.results import Result, Submission, Verdict

# These keep a verdict from depending on how busy the machine is.
FAST_MARGIN = 3  # an acceptable variant must be this many times as fast as the limit asks
SLOW_MARGIN = 1.5  # a solution that is too slow must outlast this many times the limit
FEWEST_SUBTLE = 3  # wrong solutions that pass the examples


def variant_complaints(runtime: Runtime, problem: Problem, cases: Sequence[Case]) -> list[str]:
    def complaints(variant: Variant) -> list[str]:
        trial = Trial(runtime, Submission.of_variant(problem, variant), sanitize=True)
        return list(_variant_complaints(trial, variant, cases))

    return [each for found in in_parallel(complaints, problem.variants) for each in found]


def _variant_complaints(trial: Trial, variant: Variant, cases: Sequence[Case]) -> Iterator[str]:
    is_too_slow = variant.tier == "example"
    result = trial.judge(_with_more_time(cases) if is_too_slow else cases)
    if not result.accepted:
        yield f"{variant.name} {_outcome(result)}"
        return
    if is_too_slow and not result.ran_out:
        yield f"{variant.name} is declared too slow, but passes in {SLOW_MARGIN} times the limit"
    for each in () if is_too_slow else result.cases:
        limit = each.case.seconds or trial.problem.manifest.limits.seconds
        if (seconds := (each.cpu_us or 0) / 1e6) * FAST_MARGIN > limit:
            yield f"{variant.name} takes {seconds:.2f} s of {limit:g} s on {each.case.label}"
    if (variant.time, variant.memory) != (UNCLEAR, UNCLEAR):
        measured = measure_complexity(trial)
        for key in ("time", "memory"):
            declared, found = getattr(variant, key), getattr(measured, key)
            if UNCLEAR not in (declared, found) and declared != found:
                yield f"{variant.name} declares {key} = {declared!r}, but is measured as {found!r}"


def wrong_complaints(
    runtime: Runtime, problem: Problem, cases: Sequence[Case], strict: bool
) -> list[str]:
    examples = [case for case in cases if case.tier == "example"]

    def examine(entry: tuple[str, str]) -> tuple[str, bool]:
        name, declared = entry
        path = problem.solution_path(f"wrong/{name}")
        trial = Trial(runtime, Submission(problem, name, path), sanitize=True)
        result = trial.judge(_with_more_time(cases) if declared == Verdict.TLE else cases)
        is_caught = result.verdict == declared
        complaint = "" if is_caught else f"{path} {_outcome(result)}, but is declared {declared}"
        return complaint, strict and trial.judge(examples).accepted

    findings = in_parallel(examine, problem.manifest.wrong)
    complaints = [complaint for complaint, _ in findings if complaint]
    pairs = zip(problem.manifest.wrong, findings, strict=True)
    subtle = [name for (name, _), (_, passes_examples) in pairs if passes_examples]
    if strict and len(subtle) < FEWEST_SUBTLE:
        complaints.append(
            f"{FEWEST_SUBTLE} of them should pass the examples; these do: "
            + (", ".join(subtle) or "none")
        )
    return complaints


def _with_more_time(cases: Sequence[Case]) -> list[Case]:
    return [replace(case, seconds=case.seconds and case.seconds * SLOW_MARGIN) for case in cases]


def _outcome(result: Result) -> str:
    cause = ""
    if result.failure and result.failure.finding:
        cause = f" on {result.failure.case.label} ({result.failure.finding.message.rstrip('.')})"
    elif result.diagnostics:
        cause = f" ({result.diagnostics[0].message})"
    return f"gets {result.verdict}{cause}"
