"""Getting ready for the first save of an attempt."""

from judge.app.cases import choose_cases
from judge.app.kit import Kit
from judge.app.matching import Matcher
from judge.cases.choice import CaseChoice
from judge.problem.catalog import Problem
from judge.run.builds import Builds
from judge.run.results import Submission


def build_ahead(kit: Kit, problem: Problem) -> None:
    """Fill the cache with all that judging the attempt needs, but for its next edit."""
    path = kit.workspace.attempt_path(problem)
    builds = Builds(kit.runtime, Submission(problem, str(path), path), sanitize=True)
    try:
        Matcher(kit)  # for its index
        choose_cases(kit, problem, CaseChoice())
    finally:
        with kit.stage("Building ahead"):
            builds.wait_for_builds()
