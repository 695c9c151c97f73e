"""Judging the user's files."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from judge.app.cases import choose_cases
from judge.app.identify import PassedOver, find_solutions
from judge.app.kit import Kit
from judge.background import in_parallel
from judge.cases.choice import CaseChoice
from judge.errors import InputError
from judge.run.judging import Rules, Trial
from judge.run.results import Result, Submission, Verdict


@dataclass(frozen=True)
class Judgement:
    results: list[Result]
    undecided: list[str]  # why each file that got no verdict got none
    passed_over: list[PassedOver]
    is_quick: bool = False  # the pass with sanitizers was left out


def judge_files(
    kit: Kit,
    names: Sequence[str],
    choice: CaseChoice,
    *,
    problem_name: str | None = None,
    sanitize: bool = True,
    keep_going: bool = False,
    depends_on: Callable[[Path], None] = lambda _: None,
) -> Judgement:
    """Judge each solution that the names stand for, on the chosen cases.

    `depends_on` is told each file and folder whose change could change the judgement.
    """
    depends_on(kit.workspace.root / "problems")
    found = find_solutions(kit, names, problem_name)
    submissions = found.submissions
    problems = dict.fromkeys(each.problem for each in submissions)
    for submission in submissions:
        depends_on(submission.path)
    for problem in problems:
        saved = kit.workspace.saved_folder(problem)
        for folder in (problem.folder, problem.solutions, problem.testcases, saved):
            depends_on(folder)
    # The first one compiles while the cases load.
    first = Trial(kit.runtime, submissions[0], sanitize)
    is_alone = len(submissions) == 1
    choose = partial(choose_cases, kit, choice=choice, with_saved=True)
    chosen = {each: choose(each, hurry_for=first if is_alone else None) for each in problems}

    def judge(submission: Submission) -> Result | str:
        try:
            is_first = submission is submissions[0]
            trial = first if is_first else Trial(kit.runtime, submission, sanitize)
            for header in trial.files[1:]:
                depends_on(Path(header.name))
            cases = chosen[submission.problem]
            rules = Rules(keep_going, is_awaited=is_alone)
            result = trial.judge(cases.cases, rules, tick)
            if cases.has_least_limit and _may_need_more_time(result):
                hurried, cases = cases, choose(submission.problem)
                if cases.cases[0].seconds != hurried.cases[0].seconds:
                    result = trial.judge(cases.cases, rules)
            result = cases.described(result)
            if result.verdict is Verdict.TLE:
                from judge.app.explain_timeout import with_growth_note

                result = with_growth_note(trial, result)
            return replace(result, text=trial.text)
        except InputError as error:
            return f"{submission.name}: {error}"

    with kit.stage("Judging", sum(len(chosen[each.problem].cases) for each in submissions)) as tick:
        outcomes = in_parallel(judge, submissions)
    results = [each for each in outcomes if isinstance(each, Result)]
    undecided = [each for each in outcomes if isinstance(each, str)]
    return Judgement(results, undecided, found.passed_over, is_quick=not sanitize)


def _may_need_more_time(result: Result) -> bool:
    """Whether a case met the time limit, alone, while printing, or on state that others left."""
    return any(each.verdict in (Verdict.TLE, Verdict.OLE) or each.after for each in result.cases)
