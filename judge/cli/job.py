"""One run of `judge test`: what it judges, and the printing of its outcome."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from judge.app.identify import describe_passed_over
from judge.app.judge_files import Judgement
from judge.app.kit import Kit
from judge.app.submit import Submitted, submit
from judge.cases.choice import CaseChoice
from judge.cli.main import complain
from judge.cli.report import report
from judge.errors import InputError


class JudgingJob(NamedTuple):
    names: Sequence[str] = ()
    choose_cases: Callable[[], CaseChoice] = CaseChoice  # anew for each run: its files may change
    case_files: Sequence[str] = ()
    problem_name: str | None = None
    sanitize: bool = True
    keep_going: bool = False
    as_json: bool = False

    def run(
        self,
        kit: Kit,
        depends_on: Callable[[Path], None],
        meanwhile: Callable[[Judgement], object] = lambda _: None,
    ) -> Submitted:
        for name in self.case_files:
            depends_on(Path(name))
        return submit(
            kit,
            self.names,
            self.choose_cases(),
            problem_name=self.problem_name,
            sanitize=self.sanitize,
            keep_going=self.keep_going,
            depends_on=depends_on,
            meanwhile=meanwhile,
        )


def run_and_print(
    kit: Kit, job: JudgingJob, depends_on: Callable[[Path], None] = lambda _: None
) -> int:
    """Run the job, print its outcome, and return the exit status."""
    if job.as_json:
        submitted = job.run(kit, depends_on)
        _print_json(submitted)
    else:
        submitted = job.run(kit, depends_on, meanwhile=print_verdicts)
        print_kept(submitted)
    if submitted.mock_seconds_left:
        from judge.render.practice import clock_face

        left = clock_face(submitted.mock_seconds_left)
        kit.warn(f"{left} left in the mock; submit with `judge mock submit`")
    report_unjudged(submitted.judgement)
    return 0 if all(result.accepted for result in submitted.judgement.results) else 1


def print_verdicts(judgement: Judgement) -> int:
    """Print one result in words, or several in a table. Return the exit status."""
    count = len(judgement.results) + len(judgement.undecided)
    return report(judgement.results, table_of="file" if count > 1 else None)


def print_kept(submitted: Submitted) -> None:
    if any(submitted.kept):
        from judge.render.practice import kept_sentences
        from judge.render.terminal import make_console, print_lines

        print_lines(make_console(), kept_sentences(submitted), "dim")


def report_unjudged(judgement: Judgement) -> None:
    """Name the files that were passed over, and raise InputError if any got no verdict."""
    for sentence in describe_passed_over(judgement.passed_over):
        complain(sentence, 0)
    if judgement.undecided:
        raise InputError("\n".join(judgement.undecided))


def _print_json(submitted: Submitted) -> None:
    judgement = submitted.judgement
    if not judgement.undecided:
        passed_over = list(map(asdict, judgement.passed_over))
        kept = [each.attempt.id if each else None for each in submitted.kept]
        report(judgement.results, as_json=True, passed_over=passed_over, kept=kept)
