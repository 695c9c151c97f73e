"""Builds a solution with its probes. One that does not compile is left out, and named."""

import re
from dataclasses import astuple, dataclass, replace
from functools import cache

from judge.build.builder import Program, build
from judge.build.diagnostics import CompileError
from judge.build.profiles import TIMED, Profile
from judge.build.runtime import NATIVE
from judge.errors import InputError
from judge.replay.edits import Edit, Purpose, apply
from judge.replay.listing import Listing
from judge.replay.macros import expand_macros
from judge.replay.placements import placement_edits
from judge.replay.planting import Function, Plan, plan_probes
from judge.replay.subscripts import Subscripts, find_subscripts
from judge.run.judging import Trial
from judge.source.syntax import parse

# Unoptimised, it compiles soonest. The checks stop it where the pass with sanitizers would,
# as far as they can without the sanitizers' library.
RECORDED = Profile(
    (
        "-O0",
        "-Wno-return-type",  # the probes hide that `while (true)` never ends
        "-ftrivial-auto-var-init=pattern",
        "-fsanitize=signed-integer-overflow,integer-divide-by-zero,shift,bounds",
        "-fsanitize-undefined-trap-on-error",
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    ),
    instrument='#include "recording/recorder.cpp"',
)
# For code that links only once the optimiser has removed a use of something undefined.
RECORDED_OPTIMISED = replace(RECORDED, flags=(*RECORDED.flags, "-O1"))
MOST_ATTEMPTS = 6  # at leaving out only what the compiler points at


@dataclass(frozen=True)
class Limits:
    """As in native/recording/probes.hpp. Two recordings this long make a page of under 5 MB."""

    lines: int = 20_000
    calls: int = 5000
    bytes: int = 900_000
    moves: int = 40_000
    side: int = 64
    seconds: float = 10


@dataclass(frozen=True)
class Gap:
    """A part of the solution that is not followed."""

    rows: range
    function: str = ""  # if it is a whole one
    is_values: bool = False  # its lines are followed, but not all that they declare or return


@dataclass(frozen=True)
class Probed:
    program: Program | None  # None if it compiles with no probe at all
    listing: Listing
    functions: tuple[Function, ...]
    subscripts: Subscripts
    gaps: tuple[Gap, ...]


def build_probed(trial: Trial, probe: str, limits: Limits, profile: Profile = RECORDED) -> Probed:
    """Raises CompileError if the solution does not compile as it is."""
    trial.build(TIMED)
    source, listing = expand_macros(trial.runtime, trial.source), Listing(trial.source)
    code = source.text.encode(errors="replace")
    root, rows = parse(code), listing.rows_of(source.text)
    plan = plan_probes(root, rows)
    if probe:
        plan.edits += placement_edits(root, rows, probe)
        if not any(each.purpose is Purpose.PLACEMENT for each in plan.edits):
            name = trial.submission.name
            raise InputError(f"the probe has nowhere to go: {name} makes no recursive call")
    beginning = f"static judge_probes::Beginning judge_beginning({{{_fields(limits)}}});\n"
    pruning, program = _Pruning(plan, trial.submission.name), None
    while program is None and pruning.edits:
        planted = replace(source, text=_probes() + beginning + apply(code, pruning.edits))
        try:
            program = build(trial.runtime, planted, trial.problem.interface, profile)
        except CompileError as error:
            places = (each.location for each in error.diagnostics if each.location)
            pruning.leave_out(error, set(filter(None, map(listing.row_of, places))))
    gaps = (*map(Gap, plan.unparsed), *pruning.gaps)
    return Probed(program, listing, tuple(plan.functions), find_subscripts(root, rows), gaps)


def _fields(limits: Limits) -> str:
    return ", ".join(map(str, astuple(limits)))


@cache
def _probes() -> str:
    """Not included, so that a change to them changes the unit, which is the cache's key."""
    headers = (NATIVE / "recording" / name for name in ("types.hpp", "probes.hpp"))
    text = "".join(each.read_text(encoding="utf-8") for each in headers)
    return re.sub(r"^#(?:pragma once|include).*", "", text, flags=re.MULTILINE)


class _Pruning:
    """The probes that are left, as those that the compiler objects to are taken out."""

    def __init__(self, plan: Plan, solution: str) -> None:
        self.edits = plan.edits
        self.gaps: list[Gap] = []
        self._functions = plan.functions
        self._solution = solution
        self._attempts = 0

    def leave_out(self, error: CompileError, rows: set[int]) -> None:
        """The least that may be at fault. Some edit always goes, so that the attempts end."""
        self._attempts += 1
        count = len(self.edits)
        for row in sorted(rows) if self._attempts < MOST_ATTEMPTS else ():
            self._leave_out_at(row, error)
        if len(self.edits) == count:
            everywhere = range(1, max((each.rows.stop for each in self._functions), default=2))
            has_values = self._drop([each for each in self.edits if each.purpose is Purpose.VALUE])
            self.gaps = [*self.gaps, Gap(everywhere, is_values=has_values)]
            self.edits = self.edits if has_values else []

    def _leave_out_at(self, row: int, error: CompileError) -> None:
        def on_row(purpose: Purpose) -> list[Edit]:
            return [each for each in self.edits if each.purpose is purpose and row in each.rows]

        if self._drop(on_row(Purpose.WRITE)):
            return
        if self._drop(on_row(Purpose.VALUE)):
            self.gaps.append(Gap(range(row, row + 1), is_values=True))
            return
        if on_row(Purpose.PLACEMENT):
            raise InputError(f"the probe does not compile in {self._solution}: {error}")
        # A lambda comes after the function that holds it.
        for number, function in reversed(list(enumerate(self._functions))):
            own = [each for each in self.edits if each.function == number]
            if row in function.rows and self._drop(own):
                self.gaps = [each for each in self.gaps if each.rows.start not in function.rows]
                self.gaps.append(Gap(function.rows, function.name))
                return

    def _drop(self, edits: list[Edit]) -> bool:
        dropped = set(edits)
        self.edits = [each for each in self.edits if each not in dropped]
        return bool(dropped)
