"""A mock interview: choosing its problems, submitting to it, and ending it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.app.browse import Row, list_problems
from judge.app.history import list_attempts
from judge.app.identify import find_solutions
from judge.app.judge_files import judge_files
from judge.app.keeping import keep_results
from judge.app.kit import Kit
from judge.app.mock_clock import last_plan
from judge.app.standing import Status
from judge.app.study import reset
from judge.app.submit import Submitted
from judge.cases.choice import CaseChoice
from judge.errors import InputError
from judge.problem.catalog import Problem
from judge.textfile import replace_file
from judge.workspace.entries import Attempt
from judge.workspace.mock import MockPlan

MINUTES = {"easy": 20, "medium": 30, "hard": 45}
MOST_MINUTES = 24 * 60


@dataclass(frozen=True)
class Question:
    problem: Problem
    attempts: list[Attempt]  # those that were judged while the clock ran

    @property
    def submissions(self) -> list[Attempt]:
        return [each for each in self.attempts if each.mock is not None]

    @property
    def runs(self) -> int:
        """How many texts were run on the examples, or on cases of the user's."""
        return len(self.attempts) - len(self.submissions)

    @property
    def accepted(self) -> Attempt | None:
        return next((each for each in self.submissions if each.verdict == "AC"), None)


@dataclass(frozen=True)
class Mock:
    plan: MockPlan
    questions: list[Question]
    seconds_left: float  # 0 once it is over

    @property
    def open_problems(self) -> list[Problem]:
        return [each.problem for each in self.questions if not each.accepted]

    @property
    def awaits_debrief(self) -> bool:
        return not self.seconds_left and self.plan.ended is None


def last_mock(kit: Kit) -> Mock | None:
    """The latest mock, running or not."""
    plan = last_plan(kit)
    return _mock_of(kit, plan) if plan else None


def current_mock(kit: Kit) -> Mock | None:
    """The mock that is running or awaits its debrief. If it is unreadable, the kit is warned."""
    try:
        plan = last_plan(kit)
        return _mock_of(kit, plan) if plan and plan.ended is None else None
    except InputError as error:
        kit.warn(str(error))
        return None


def begin_mock(
    kit: Kit,
    list_name: str | None = None,
    topic: str | None = None,
    difficulty: str | None = None,
    *,
    count: int = 1,
    minutes: float | None = None,
    seed: int | None = None,
) -> Mock:
    """Pick unseen or due problems, give each a blank starter, and start the clock."""
    if (plan := last_plan(kit)) and plan.seconds_left(kit.now()):
        raise InputError("a mock is running; `judge mock` shows it, and `judge mock end` ends it")
    if minutes is not None and not 0 < minutes <= MOST_MINUTES:
        raise InputError(f"a mock lasts more than 0 minutes, and at most {MOST_MINUTES:,}")
    problems = _pick(list_problems(kit, list_name, topic, difficulty).rows, count, seed)
    # Submissions live in the record, so a mock without one could never be passed.
    kit.workspace.create()
    kit.record.write(lambda _: None)
    for problem in problems:
        reset(kit, problem)
    usual = sum(MINUTES.get(each.manifest.difficulty, MINUTES["medium"]) for each in problems)
    now = kit.now()
    plan = MockPlan(tuple(each.name for each in problems), now, now + 60 * (minutes or usual))
    replace_file(kit.workspace.mock_path, plan.as_text())
    return _mock_of(kit, plan)


def submit_to_mock(kit: Kit, name: str | None = None, problem_name: str | None = None) -> Submitted:
    """Judge a problem's attempt, or a file, on all cases. Accepting the last one ends the mock.

    A submission counts from the moment it is made, however long the judging takes.
    """
    mock, now = last_mock(kit), kit.now()
    if mock is None or not mock.seconds_left:
        raise InputError("no mock is running; `judge mock` begins one, or debriefs the last")
    if name is None:
        if len(mock.open_problems) != 1:
            choices = " or ".join(each.short_name for each in mock.open_problems)
            raise InputError(f"say which problem to submit: {choices}")
        name = kit.workspace.argument_for(mock.open_problems[0])
    for each in find_solutions(kit, [name], problem_name).submissions:
        if each.problem.name not in mock.plan.problems:
            raise InputError(f"{each.problem.heading} is not a problem of this mock")
    judgement = judge_files(kit, [name], CaseChoice(), problem_name=problem_name)
    kit.cancellation.check()
    then = Kit(replace(kit.settings, clock=lambda: now), warn=kit.warn)
    kept = keep_results(then, judgement.results, mock.plan.began)
    if not _mock_of(kit, mock.plan).open_problems:
        end_mock(then)
    return Submitted(judgement, kept)


def end_mock(kit: Kit) -> Mock:
    """Stop the latest mock's clock, unless it has been stopped."""
    plan = last_plan(kit)
    if plan is None:
        raise InputError("there has been no mock yet; `judge mock` begins one")
    if plan.ended is not None:
        return _mock_of(kit, plan)
    mock = _mock_of(kit, plan._replace(ended=min(max(kit.now(), plan.began), plan.deadline)))
    replace_file(kit.workspace.mock_path, mock.plan.as_text())
    return mock


def _pick(rows: Sequence[Row], count: int, seed: int | None) -> list[Problem]:
    """Pick problems that are fit for a mock at random, and put the easiest first."""
    fit = [row.problem for row in rows if _is_fit(row)]
    if not 0 < count <= len(fit):
        raise InputError(
            f"cannot pick {count}: of the {len(rows)} problems chosen, {len(fit)} are unseen or "
            "due and have hidden cases; `judge list` shows your progress"
        )
    picked = random.Random(seed).sample(fit, count)
    return sorted(picked, key=lambda each: MINUTES.get(each.manifest.difficulty, 0))


def _is_fit(row: Row) -> bool:
    is_unseen = row.status is Status.NEW and row.standing.unsolved is None
    is_due = row.status is Status.DUE and not row.standing.is_in_review
    return (is_unseen or is_due) and row.problem.manifest.oracle is not None


def _mock_of(kit: Kit, plan: MockPlan) -> Mock:
    end = plan.deadline if plan.ended is None else plan.ended
    questions = []
    known = {each.name: each for each in kit.catalog.problems}
    for name in plan.problems:
        if (problem := known.get(name)) is None:
            raise InputError(f"the mock's problem {name} is gone; delete {kit.workspace.mock_path}")
        attempts = [
            each
            for each in list_attempts(kit, problem)
            if each.mock == plan.began
            or (each.verdict and each.mock is None and plan.began <= each.time <= end)
        ]
        questions.append(Question(problem, attempts))
    return Mock(plan, questions, plan.seconds_left(kit.now()))
