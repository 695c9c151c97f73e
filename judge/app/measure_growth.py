"""Naming the growth of one solution, without ranking it."""

from judge.app.kit import Kit
from judge.ranking.complexity import Complexity, measure_complexity
from judge.run.builds import Builds
from judge.run.results import Submission


def measure_growth(kit: Kit, submission: Submission) -> Complexity:
    with kit.stage("Measuring growth"):
        return measure_complexity(Builds(kit.runtime, submission))
