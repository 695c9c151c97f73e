"""What a mock interview showed."""

from dataclasses import dataclass
from pathlib import Path

from judge.app.history import read_attempt
from judge.app.kit import Kit
from judge.app.mock import Mock, Question, end_mock
from judge.build.diagnostics import CompileError
from judge.errors import InputError, JudgeError
from judge.problem.manifest import TIERS
from judge.ranking.complexity import Complexity, measure_complexity
from judge.ranking.target import target_complexity
from judge.run.builds import Builds
from judge.run.results import Submission
from judge.workspace.entries import Attempt


@dataclass(frozen=True)
class QuestionDebrief:
    question: Question
    seconds: float | None  # from the mock's start to Accepted, if it came
    growth: Complexity | None  # of the accepted text or else the last submitted, if it was measured
    target: Complexity
    hints: int  # taken while the clock ran

    @property
    def hidden_failures(self) -> list[Attempt]:
        """The submissions that failed on a case which is no example."""
        return [
            each
            for each in self.question.submissions
            if each.failing_case and not each.failing_case.startswith(f"{TIERS[0]}/")
        ]


@dataclass(frozen=True)
class Debrief:
    mock: Mock
    seconds: float  # how long the mock lasted
    outcomes: list[QuestionDebrief]


def debrief(kit: Kit) -> Debrief:
    """End the latest mock if it has not ended, and measure what was submitted to it."""
    mock = end_mock(kit)
    began, outcomes = mock.plan.began, []
    with kit.stage("Measuring growth", len(mock.questions)) as tick:
        for question in mock.questions:
            seconds = question.accepted.time - began if question.accepted else None
            target = target_complexity(question.problem)
            growth, hints = _growth(kit, question), mock.plan.hinted.count(question.problem.name)
            outcomes.append(QuestionDebrief(question, seconds, growth, target, hints))
            tick()
    return Debrief(mock, (mock.plan.ended or began) - began, outcomes)


def _growth(kit: Kit, question: Question) -> Complexity | None:
    """The growth of the accepted text, or of a last submission that broke a limit.

    That of a wrong answer would mean nothing.
    """
    if not question.submissions:
        return None
    attempt = question.accepted or question.submissions[-1]
    if attempt.verdict not in ("AC", "TLE", "MLE"):
        return None
    try:
        with kit.cache.scratch() as folder:
            path = folder / f"submitted{Path(attempt.file).suffix}"
            path.write_bytes(read_attempt(kit, attempt.id).source)
            builds = Builds(kit.runtime, Submission(question.problem, path.name, path))
            return measure_complexity(builds)
    except (InputError, JudgeError, CompileError):
        return None
