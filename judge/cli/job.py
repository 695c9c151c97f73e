"""One run of `judge test`: what it judges, and the printing of its outcome."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from judge.app.identify import describe_passed_over
from judge.app.kit import Kit
from judge.app.submit import Submitted, submit
from judge.cases.choice import CaseChoice
from judge.cli.main import complain
from judge.cli.report import report
from judge.errors import InputError


class Job(NamedTuple):
    names: Sequence[str] = ()
    choose_cases: Callable[[], CaseChoice] = CaseChoice  # anew for each run: its files may change
    case_files: Sequence[str] = ()
    problem_name: str | None = None
    sanitize: bool = True
    keep_going: bool = False
    as_json: bool = False

    def run(self, kit: Kit, depends_on: Callable[[Path], None] = lambda _: None) -> Submitted:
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
        )


def print_submitted(submitted: Submitted, as_json: bool = False) -> int:
    """Return the exit status. Raises InputError, last of all, if a file got no verdict."""
    judgement = submitted.judgement
    status, count = 0, len(judgement.results) + len(judgement.undecided)
    if not (judgement.undecided and as_json):
        status = report(
            judgement.results,
            as_json,
            "file" if count > 1 else None,
            passed_over=list(map(asdict, judgement.passed_over)),
            kept=[each.attempt.id if each else None for each in submitted.kept],
        )
    if any(submitted.kept) and not as_json:
        from judge.render.practice import kept_sentences
        from judge.render.terminal import make_console, print_lines

        print_lines(make_console(), kept_sentences(submitted), "dim")
    for sentence in describe_passed_over(judgement.passed_over):
        complain(sentence, 0)
    if judgement.undecided:
        raise InputError("\n".join(judgement.undecided))
    return status


def run_and_print(kit: Kit, job: Job, depends_on: Callable[[Path], None] = lambda _: None) -> int:
    submitted = job.run(kit, depends_on)
    status = print_submitted(submitted, job.as_json)
    if submitted.mock_seconds_left:
        from judge.render.practice import clock_face

        left = clock_face(submitted.mock_seconds_left)
        kit.warn(f"{left} left in the mock; submit with `judge mock submit`")
    return status
