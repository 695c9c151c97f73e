"""Records a solution as it really runs on one case; see native/recording/recorder.hpp."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from judge.errors import InputError
from judge.problem.cases import Case
from judge.problem.comparison import check_answer
from judge.replay import crash
from judge.replay.board import Board, probed_board, searched_board
from judge.replay.building import RECORDED_OPTIMISED, Probed, RecordingLimits, build_probed
from judge.replay.calls import Call, call_tree
from judge.replay.repeats import Repetition, mark_repeats
from judge.replay.steps import Steps, read_steps
from judge.run.driver_report import DriverReport, Readings
from judge.run.faults import explain_fault
from judge.run.judging import Trial
from judge.run.results import Result, Verdict
from judge.run.runner import open_runner

REPORT_MB = 16  # besides the answer
GRACE = 2  # seconds for the recorder to stop by itself, and so send its totals


class Totals(NamedTuple):
    """The calls of the recursive functions, or of all functions if none of those ran."""

    calls: int
    deepest: int


class Ending(Enum):
    RETURNED = auto()
    STOPPED = auto()  # for taking too long: the totals are those so far
    DIED = auto()  # the totals are those of what was kept
    UNRECORDED = auto()  # no probe could be planted


@dataclass(frozen=True)
class Recording:
    result: Result  # of the usual builds, on this one case
    case: Case
    limits: RecordingLimits
    code: Probed
    run: Steps
    calls: Sequence[Call]
    repetition: Repetition
    totals: Totals
    ending: Ending
    board: Board | None
    probe: str  # empty if the moves come from watching a variable
    disagreement: str  # how the recorded run ended, if the judged one ended otherwise
    has_threads: bool
    infers_undos: bool  # some piece of the probe had no cell to watch, and left with its call

    @property
    def fault_row(self) -> int | None:
        """Where the judge's sanitizers stopped the solution."""
        return _fault_row(self.result, self.code)


def record(
    trial: Trial, code: Probed, result: Result, probe: str, limits: RecordingLimits
) -> Recording:
    """Run `code`, built with this probe and these limits, on the one case of `result`."""
    problem, case = trial.problem, result.cases[0].case
    report = _run(trial, code, case, limits)
    if report and report.fault.startswith("undefined"):
        code = build_probed(trial, probe, limits, RECORDED_OPTIMISED)
        report = _run(trial, code, case, limits)
    readings: Readings = report.readings if report else defaultdict(list)
    if readings["stray"]:
        row, column = readings["stray"][0]
        raise InputError(
            f"the probe {probe!r} gave row {row}, column {column} in {trial.submission.name}; "
            f"both should be from 0 to {limits.side - 1}"
        )
    run, ending = _ended(read_steps(readings), report, result, code)
    calls = call_tree(run, code.functions)
    if probe:
        board = probed_board(readings, problem, case, limits.side)
    else:
        board = searched_board(readings, problem, case)
    return Recording(
        result=result,
        case=case,
        limits=limits,
        code=code,
        run=run,
        calls=calls,
        repetition=mark_repeats(calls),
        totals=_totals(calls) if ending is Ending.DIED else _reported_totals(readings),
        ending=ending,
        board=board,
        probe=probe,
        disagreement=_disagreement(report, result, ending) if report else "",
        has_threads=bool(readings["threads"]),
        infers_undos=bool(readings["untied"]),
    )


def _run(trial: Trial, code: Probed, case: Case, limits: RecordingLimits) -> DriverReport | None:
    if code.program is None:
        return None
    usual = trial.problem.manifest.limits
    roomier = replace(usual, answer_mb=usual.answer_mb + REPORT_MB)
    with open_runner(code.program, roomier, trial.runtime) as runner:
        return runner.run([case.input], seconds=limits.seconds + GRACE)


def _ended(
    run: Steps, report: DriverReport | None, result: Result, code: Probed
) -> tuple[Steps, Ending]:
    if report is None:
        return run, Ending.UNRECORDED
    is_stopped = bool(report.readings["stopped"]) or report.process.ending in ("cpu", "asleep")
    has_died = not report.calls and not is_stopped and not report.fault.startswith("wrong")
    row = _fault_row(result, code) if result.verdict is Verdict.RE else None
    ended = crash.ended_by_death(run, row) if has_died else run
    has_run_past = row and ended.crash_row != row
    if row and has_run_past and (cut := crash.ended_at_fault(run, row, code.listing[row].text)):
        return cut, Ending.DIED
    if has_died:
        return ended, Ending.DIED
    return ended, Ending.STOPPED if is_stopped else Ending.RETURNED


def _fault_row(result: Result, code: Probed) -> int | None:
    location = result.failure.location if result.failure else None
    return code.listing.row_of(location) if location else None


def _disagreement(report: DriverReport, result: Result, ending: Ending) -> str:
    judged = result.cases[0]
    if ending is Ending.DIED and judged.verdict in (Verdict.AC, Verdict.WA) and not report.calls:
        is_reported = judged.verdict is Verdict.WA and judged.answer is None
        return "" if is_reported else explain_fault(report, result.problem.manifest.limits)[1]
    if ending is not Ending.RETURNED or not report.calls or judged.answer is None:
        return ""
    answer = report.calls[0].answer
    # A solution that draws random numbers may be right in two ways.
    is_also_right = result.accepted and not check_answer(result.problem, judged.case, answer)
    return "" if answer == judged.answer or is_also_right else f"it answered {answer[:200]}."


def _reported_totals(readings: Readings) -> Totals:
    calls, deepest, recursive_calls, recursive_deepest = (readings["totals"] or [[0] * 4])[-1]
    return Totals(recursive_calls, recursive_deepest) if recursive_calls else Totals(calls, deepest)


def _totals(calls: Sequence[Call]) -> Totals:
    counted = [each for each in calls if each.function.is_recursive] or calls
    depths = [each.depth for each in counted]
    return Totals(len(counted), max(depths) - min(depths) + 1 if depths else 0)
