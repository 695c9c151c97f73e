"""Records the search of a solution as it really runs; see native/instruments/trace.hpp."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from judge.build.builder import Program, build
from judge.build.diagnostics import CompileError
from judge.build.runtime import NATIVE
from judge.errors import InputError
from judge.problem.cases import Case
from judge.replay.board import LARGEST_SIDE, Board, blank_board, watchable_board
from judge.replay.planting import Planted, plant
from judge.run.driver_report import Readings
from judge.run.instruments import instrumented
from judge.run.judging import Trial
from judge.run.results import Result
from judge.run.runner import Repeats, open_runner

# Of moves, and of calls. Two searches this long still make a page of under 5 MB.
KEPT = 40_000
REPORT_MB = 16
GRACE = 2  # seconds for the instrument to stop by itself, and so send its totals


class Move(NamedTuple):
    row: int
    column: int
    symbol: str  # empty for an undo, which brings back what was given
    depth: int


class Entry(NamedTuple):
    """A call of a function."""

    function: int
    depth: int


class Cell(NamedTuple):
    """As the search left it."""

    row: int
    column: int
    symbol: str
    placements: int


class Totals(NamedTuple):
    calls: int
    deepest: int
    placements: int
    undos: int


class Ending(Enum):
    RETURNED = auto()
    STOPPED = auto()  # for taking too long: the totals are those so far
    DIED = auto()  # the totals are those of what was kept


@dataclass(frozen=True)
class Recording:
    result: Result  # of the timed build, on this one case
    case: Case
    board: Board | None  # None if nothing was seen to move
    probe: str  # empty if the moves come from watching an argument
    functions: tuple[str, ...]
    is_recursive: bool
    moves: tuple[Move, ...]
    entries: tuple[Entry, ...]
    cells: tuple[Cell, ...]
    totals: Totals
    ending: Ending
    has_threads: bool
    infers_undos: bool  # some piece of the probe had no cell to watch, and left with its call

    @property
    def is_one_sweep(self) -> bool:
        """Nothing is taken back and no call goes deeper, as when an answer is copied out."""
        depths = {move.depth for move in self.moves}
        return not self.probe and not self.totals.undos and len(depths) == 1

    @property
    def shows_calls(self) -> bool:
        """Whether to show the calls, because the search does not happen on the board."""
        has_recursed = self.is_recursive and self.totals.deepest > 1
        return self.board is None or (has_recursed and self.is_one_sweep)


def record(trial: Trial, result: Result, probe: str, case: Case, seconds: float) -> Recording:
    problem, name = trial.problem, trial.submission.name
    watched = None if probe else watchable_board(problem, case)
    planted = plant(trial.source.text, probe, with_writes=bool(probe))
    if probe and not planted.probes:
        raise InputError(f"the probe has nowhere to go: {name} makes no recursive call")
    try:
        readings, planted = _trace(trial, planted, watched, case, seconds)
    except InputError:
        # The guards on writes may be what does not compile, as around `seen[{r, c}]`.
        readings, planted = _trace(trial, plant(trial.source.text, probe), watched, case, seconds)
    if planted.is_recursive and not readings["call"]:
        everywhere = plant(trial.source.text, in_every_function=True)
        readings, planted = _trace(trial, everywhere, watched, case, seconds)
    for row, column in readings["stray"]:
        raise InputError(
            f"the probe {probe!r} gave row {row}, column {column} in {name}; "
            f"both should be from 0 to {LARGEST_SIDE - 1}"
        )

    def symbol(text: str) -> str:
        return problem.manifest.replay.piece if probe and text == "\0" else text

    moves = tuple(Move(row, at, symbol(text), depth) for row, at, text, depth in readings["move"])
    entries = tuple(Entry(*each) for each in readings["call"])
    cells = tuple(Cell(row, at, symbol(text), count) for row, at, text, count in readings["cell"])
    totals, ending = _totals(readings, moves, entries)
    cells = _cells_after(moves) if ending is Ending.DIED else cells
    board = watched or blank_board(problem, case, [(each.row, each.column) for each in cells])
    return Recording(
        result,
        case,
        board if moves else None,
        probe,
        planted.functions,
        planted.is_recursive,
        moves,
        entries,
        cells,
        totals,
        ending,
        bool(readings["threads"]),
        bool(readings["untied"]),
    )


def _trace(
    trial: Trial, planted: Planted, watched: Board | None, case: Case, seconds: float
) -> tuple[Readings, Planted]:
    program, planted = _build(trial, planted, watched, seconds)
    limits = replace(trial.problem.manifest.limits, answer_mb=REPORT_MB)
    with open_runner(program, limits, trial.runtime) as runner:
        report = runner.run([case.input], repeats=Repeats(quiet=True), seconds=seconds + GRACE)
    return report.readings, planted


def _build(
    trial: Trial, planted: Planted, watched: Board | None, seconds: float
) -> tuple[Program, Planted]:
    """Without the guards if they break the code, as one planted inside a macro's argument may."""
    signature, watcher = trial.problem.interface, "{}"
    if watched and watched.parameter is not None:
        kind = signature.parameters[watched.parameter].type
        watcher = f"judge::Watcher(*static_cast<{kind}*>(slots[{watched.parameter}]))"
    instrument = f"""\
#include "instruments/trace.hpp"
using std::string, std::vector;
void judge_observe(judge::Entry entry, void* const* slots, judge::Report& report) {{
    judge::trace(entry, slots, report, {{{KEPT}, {LARGEST_SIDE}, {seconds}}}, {watcher});
}}
"""
    probes = str(NATIVE / "instruments" / "probes.hpp")
    profile = instrumented(trial.runtime.toolchain, instrument, "-include", probes)
    try:
        source = replace(trial.source, text=planted.text)
        return build(trial.runtime, source, signature, profile), planted
    except CompileError as error:
        name = trial.submission.name
        if planted.probes:
            raise InputError(f"the probe does not compile in {name}: {error}") from None
        if not planted.functions:
            raise InputError(f"{name} does not compile with instruments: {error}") from None
    return _build(trial, Planted(trial.source.text), watched, seconds)


def _totals(
    readings: Readings, moves: tuple[Move, ...], entries: tuple[Entry, ...]
) -> tuple[Totals, Ending]:
    for *totals, has_returned in readings["totals"]:
        return Totals(*totals), Ending.RETURNED if has_returned else Ending.STOPPED
    deepest = max((each.depth for each in entries), default=0)
    undos = sum(not move.symbol for move in moves)
    return Totals(len(entries), deepest, len(moves) - undos, undos), Ending.DIED


def _cells_after(moves: tuple[Move, ...]) -> tuple[Cell, ...]:
    cells: dict[tuple[int, int], Cell] = {}
    for row, column, symbol, _ in moves:
        before = cells[row, column].placements if (row, column) in cells else 0
        cells[row, column] = Cell(row, column, symbol, before + bool(symbol))
    return tuple(cells.values())
