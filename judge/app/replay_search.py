"""Recording the search of one solution, or of two on one input."""

from collections.abc import Sequence
from dataclasses import dataclass

from judge.app.cases import choose_cases, labelled_case
from judge.app.choosing import named_solutions
from judge.app.identify import describe_passed_over
from judge.app.kit import Kit
from judge.background import in_parallel
from judge.cases.choice import CaseChoice
from judge.errors import InputError
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS
from judge.replay.planting import check_probe
from judge.replay.trace import Recording, record
from judge.run.judging import Trial
from judge.run.oracle import with_answers
from judge.run.results import Result, Submission, Verdict


@dataclass(frozen=True)
class Replay:
    results: list[Result]
    recordings: list[Recording]  # none if a solution does not compile


def replay_search(
    kit: Kit, problem: Problem, names: Sequence[str], choice: CaseChoice, probe: str, seconds: float
) -> Replay:
    solutions = named_solutions(kit, problem, names)
    named = solutions.submissions
    if len(named) > 2:
        raise InputError(f"a replay shows one solution or two, not {len(named)}")
    probes = [_probe(each, probe) for each in named]
    case, notes = _case(kit, problem, choice)
    notes += tuple(describe_passed_over(solutions.passed_over))
    with kit.stage("Recording"):
        trials = [Trial(kit.runtime, each) for each in named]
        results = in_parallel(lambda trial: trial.judge([case]).with_notes(*notes), trials)
        if any(each.verdict is Verdict.CE for each in results):
            return Replay(results, [])
        jobs = list(zip(trials, results, probes, strict=True))
        return Replay(results, in_parallel(lambda job: record(*job, case, seconds), jobs))


def _probe(submission: Submission, given: str) -> str:
    """A variant's own comes first, so that a file can be set beside it."""
    variant = submission.variant
    if probe := (variant and variant.probe) or given:
        check_probe(probe)
    return probe


def _case(kit: Kit, problem: Problem, choice: CaseChoice) -> tuple[Case, tuple[str, ...]]:
    """The one case, and the notes on whatever was left out."""
    if choice.is_given:
        chosen = choose_cases(kit, problem, choice)
        if len(chosen.cases) > 1:
            raise InputError(f"a replay shows one case, not {len(chosen.cases)}")
        return chosen.cases[0], chosen.notes
    if not (label := problem.manifest.replay.case):
        return choose_cases(kit, problem, CaseChoice(TIERS[0])).cases[-1], ()
    case = labelled_case(kit, problem, label)
    if case is None:
        raise InputError(f"{problem.name}: replay.case is {label!r}, which names no case")
    return with_answers(kit.runtime, problem, [case])[0], ()
