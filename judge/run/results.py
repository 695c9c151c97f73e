"""The frozen records that every command produces and every renderer reads."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path

from judge.build.diagnostics import Diagnostic
from judge.problem.cases import Case
from judge.problem.catalog import Problem
from judge.problem.manifest import TIERS, Variant
from judge.source.model import Location
from judge.values.model import Finding


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    RE = "RE"
    CE = "CE"


class Checked(StrEnum):
    """What a solution's answers were compared with, and so how much its verdict is worth."""

    EXAMPLES = "examples"  # the statement's alone
    DRAWN = "drawn"  # an oracle's answers to random inputs
    SUITE = "suite"  # the problem's own cases
    CUSTOM = "custom"  # cases that the user gave or picked


@dataclass(frozen=True, slots=True)
class CaseResult:
    case: Case
    verdict: Verdict
    time_us: float | None  # None if the call never returned
    memory_kb: int
    finding: Finding | None = None
    location: Location | None = None
    prints: str = ""
    after: tuple[Case, ...] = ()  # it fails only when these ran before it in one process
    cpu_us: float | None = None  # of the first call, which is what the time limit is set against
    answer: str | None = field(default=None, repr=False)  # as JSON, if the call returned
    remarks: tuple[str, ...] = ()  # the driver's, which become notes


@dataclass(frozen=True)
class Doubt:
    """A difference, a crash or a limit that rejects nothing, as the fault may be the judge's."""

    seen: CaseResult  # with a finding
    reason: str  # what was not read from the page, and how to settle it


@dataclass(frozen=True)
class Submission:
    problem: Problem
    name: str  # a variant's name, or the file as given
    path: Path
    must_pass: str = TIERS[-1]  # above this tier, running out of time is no failure
    problem_was_named: bool = False  # so a command that reruns it must name it too

    @staticmethod
    def of_variant(problem: Problem, variant: Variant) -> "Submission":
        return Submission(problem, variant.name, problem.solution_path(variant.name), variant.tier)

    @property
    def variant(self) -> Variant | None:
        """None for a file of the user's."""
        return next((each for each in self.problem.variants if each.name == self.name), None)

    def may_run_out(self, result: CaseResult) -> bool:
        tiers_above = TIERS[TIERS.index(self.must_pass) + 1 :]
        return result.verdict is Verdict.TLE and result.case.tier in tiers_above


@dataclass(frozen=True)
class Result:
    submission: Submission
    verdict: Verdict
    cases: tuple[CaseResult, ...]  # those that ran
    total: int  # those that were chosen
    notes: tuple[str, ...] = ()
    failure: CaseResult | None = None  # the smallest
    diagnostics: tuple[Diagnostic, ...] = ()
    ran_out: CaseResult | None = None  # where a variant met a tier that it need not pass
    checked: Checked = Checked.SUITE
    doubts: tuple[Doubt, ...] = ()  # only beside an AC, which they leave unsettled
    text: str = field(default="", repr=False)  # the file as it was judged

    @property
    def problem(self) -> Problem:
        return self.submission.problem

    @property
    def solution(self) -> str:
        return self.submission.name

    @property
    def accepted(self) -> bool:
        return self.verdict is Verdict.AC

    def with_notes(self, *notes: str) -> "Result":
        return replace(self, notes=(*self.notes, *notes))

    @property
    def passed(self) -> list[CaseResult]:
        return [each for each in self.cases if each.verdict is Verdict.AC]
