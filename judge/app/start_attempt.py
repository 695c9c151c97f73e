"""Getting ready for the next save of an attempt."""

from contextlib import suppress

from judge.app.cases import choose_cases
from judge.app.kit import Kit
from judge.app.matching import Matcher
from judge.build.builder import stand_by
from judge.build.profiles import SANITIZED, TIMED
from judge.cancellation import Cancelled
from judge.cases.choice import CaseChoice
from judge.errors import InputError, JudgeError
from judge.problem.catalog import Problem
from judge.run.builds import Builds
from judge.run.results import Submission
from judge.workspace.starter import starter_text


def build_ahead(kit: Kit, problem: Problem) -> None:
    """Fill the cache with all that judging the attempt needs, but for its next edit.

    If there is no attempt yet, none is written.
    """
    with kit.cache.scratch() as scratch:
        path = kit.workspace.attempt_path(problem)
        if not path.exists():
            path = scratch / path.name
            path.write_text(starter_text(problem), encoding="utf-8")
        builds = Builds(kit.runtime, Submission(problem, str(path), path), sanitize=True)
        try:
            Matcher(kit)  # for its index
            choose_cases(kit, problem, CaseChoice())
        finally:
            with kit.stage("Building ahead"):
                builds.wait_for_builds()


def ready_compilers(kit: Kit, sanitize: bool = True) -> None:
    """Have compilers wait for the next save, in the standby that the kit's settings name.

    Call it between verdicts. Whatever goes wrong here is reported by the next one.
    """
    with suppress(Cancelled, InputError, JudgeError, OSError):
        for profile in (TIMED, SANITIZED) if sanitize else (TIMED,):
            stand_by(kit.runtime, profile)
