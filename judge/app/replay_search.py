"""Recording the run of one solution, or of two on one input."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from judge.app.cases import checked_by_picked, choose_cases, labelled_case
from judge.app.choosing import named_solutions
from judge.app.history import last_failing_cases
from judge.app.identify import describe_passed_over
from judge.app.kit import Kit
from judge.app.mock_clock import seconds_left_for
from judge.app.one_file import with_known_answers
from judge.background import Task, in_parallel
from judge.cases.choice import CaseChoice
from judge.errors import InputError
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS
from judge.replay.building import RecordingLimits, build_probed
from judge.replay.placements import check_probe
from judge.replay.recording import Recording, record
from judge.run.judging import Trial
from judge.run.oracle import with_answers
from judge.run.results import Result, Submission, Verdict

SMALL = 500  # characters of input


@dataclass(frozen=True)
class Replay:
    results: list[Result]
    recordings: list[Recording]  # none if a solution does not compile


def replay_search(
    kit: Kit,
    problem: Problem,
    names: Sequence[str],
    choice: CaseChoice,
    probe: str = "",
    seconds: float = RecordingLimits.seconds,
    meanwhile: Callable[[], object] = lambda: None,
) -> Replay:
    """Record the variants or files with these names. `choice` may give the one case.

    `meanwhile` is called while the compiler builds the copies with probes.
    """
    solutions = named_solutions(kit, problem, names)
    named = solutions.submissions
    if len(named) > 2:
        raise InputError(f"a replay shows one solution or two, not {len(named)}")
    probes = [_probe(each, probe) for each in named]
    cases, notes = _candidates(kit, problem, choice)
    if not choice.is_given and named[0].variant is None:
        cases = [*_last_failed(kit, problem, named[0].name), *cases]
    notes += tuple(describe_passed_over(solutions.passed_over))
    limits = RecordingLimits(seconds=seconds)
    with kit.stage("Recording"):
        trials = [Trial(kit.runtime, each, sanitize=True) for each in named]
        builds = [
            Task(partial(build_probed, trial, own, limits))
            for trial, own in zip(trials, probes, strict=True)
        ]
        try:
            results = [each.with_notes(*notes) for each in _judge_on_one(trials, cases)]
            meanwhile()
        finally:
            for each in builds:
                each.wait()
        if any(each.verdict is Verdict.CE for each in results):
            return Replay(results, [])
        jobs = list(zip(trials, [each.result() for each in builds], results, probes, strict=True))
        return Replay(results, in_parallel(lambda job: record(*job, limits), jobs))


def _judge_on_one(trials: Sequence[Trial], cases: Sequence[Case]) -> list[Result]:
    """Each solution's result on one case: the first that the first fails, or else the last."""
    first = trials[0].judge(cases)
    if first.verdict is Verdict.CE:
        return [first]
    shown = first.failure or first.cases[-1]
    others = [trial.judge([shown.case]) for trial in trials[1:]]
    results = [replace(first, cases=(shown,), total=1), *others]
    return [replace(each, checked=checked_by_picked([shown.case])) for each in results]


def _last_failed(kit: Kit, problem: Problem, name: str) -> list[Case]:
    """The last failing case, if it is small enough to follow and no mock keeps it hidden."""
    if seconds_left_for(kit, [name], problem.name) is not None:
        return []
    small = [each for each in last_failing_cases(kit, problem)[-1:] if len(each.input) <= SMALL]
    cases, _ = with_known_answers(kit, problem, small) if small else ([], [])
    return [each for each in cases if each.answer is not None]


def _probe(submission: Submission, given: str) -> str:
    """The solution's probe. A variant's own comes first, so that a file can be set beside it."""
    variant = submission.variant
    if probe := (variant and variant.probe) or given:
        check_probe(probe)
    return probe


def _candidates(
    kit: Kit, problem: Problem, choice: CaseChoice
) -> tuple[list[Case], tuple[str, ...]]:
    """The cases of which one will be shown, and the notes on whatever was left out."""
    if choice.is_given:
        chosen = choose_cases(kit, problem, choice, answered=bool(problem.manifest.oracle))
        if len(chosen.cases) > 1:
            raise InputError(f"a replay shows one case, not {len(chosen.cases)}")
        return chosen.cases, chosen.notes
    if not (label := problem.manifest.replay.case):
        return choose_cases(kit, problem, CaseChoice(TIERS[0])).cases, ()
    case = labelled_case(kit, problem, label)
    if case is None:
        raise InputError(f"{problem.name}: replay.case is {label!r}, which names no case")
    return with_answers(kit.runtime, problem, [case]), ()
