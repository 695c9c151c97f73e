"""Judging the user's files."""

from collections.abc import Sequence
from dataclasses import dataclass

from judge.app.cases import choose_cases
from judge.app.identify import find_solutions
from judge.app.kit import Kit
from judge.background import in_parallel
from judge.cases.choice import CaseChoice
from judge.errors import InputError
from judge.run.judging import Rules, Trial
from judge.run.results import Result, Submission


@dataclass(frozen=True)
class Judgement:
    results: list[Result]
    undecided: list[str]  # why each file that got no verdict got none
    passed_over: tuple[str, ...]  # the files in a folder that were not judged, and why
    files_read: set[str]  # local headers included


def judge_files(
    kit: Kit,
    names: Sequence[str],
    choice: CaseChoice,
    *,
    problem_name: str | None = None,
    sanitize: bool = True,
    keep_going: bool = False,
) -> Judgement:
    found = find_solutions(kit, names, problem_name)
    submissions = found.submissions
    # The first one compiles while the cases load.
    first = Trial(kit.runtime, submissions[0], sanitize)
    problems = dict.fromkeys(each.problem for each in submissions)
    chosen = {each: choose_cases(kit, each, choice, with_saved=True) for each in problems}
    files_read: set[str] = set()

    def judge(submission: Submission) -> Result | str:
        try:
            is_first = submission is submissions[0]
            trial = first if is_first else Trial(kit.runtime, submission, sanitize)
            files_read.update(file.name for file in trial.source.files)
            cases = chosen[submission.problem]
            return trial.judge(cases.cases, Rules(keep_going), tick).with_notes(*cases.notes)
        except InputError as error:
            return f"{submission.name}: {error}"

    with kit.stage("Judging", sum(len(chosen[each.problem].cases) for each in submissions)) as tick:
        outcomes = in_parallel(judge, submissions)
    results = [each for each in outcomes if isinstance(each, Result)]
    undecided = [each for each in outcomes if isinstance(each, str)]
    return Judgement(results, undecided, found.passed_over, files_read)
