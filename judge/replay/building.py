"""Builds a solution with its probes. One that does not compile is left out, and named."""

from dataclasses import astuple, dataclass, replace

from judge.build.builder import Program, build
from judge.build.diagnostics import CompileError
from judge.build.glue import pasted
from judge.build.profiles import TIMED, Profile
from judge.errors import InputError
from judge.replay.edits import Purpose, apply
from judge.replay.listing import Listing
from judge.replay.macros import expand_macros
from judge.replay.placements import placement_edits
from judge.replay.planting import Function, plan_probes
from judge.replay.pruning import Gap, Pruning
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


@dataclass(frozen=True)
class RecordingLimits:
    """How much is recorded, in the order of the fields in native/recording/probes.hpp.

    Two recordings this long make a page of under 5 MB.
    """

    lines: int = 20_000
    calls: int = 5000
    bytes: int = 900_000
    moves: int = 40_000
    side: int = 64
    seconds: float = 10


@dataclass(frozen=True)
class Probed:
    program: Program | None  # None if it does not compile with any probe
    listing: Listing
    functions: tuple[Function, ...]
    subscripts: Subscripts
    gaps: tuple[Gap, ...]


def build_probed(
    trial: Trial, probe: str, limits: RecordingLimits, profile: Profile = RECORDED
) -> Probed:
    """Build the solution with every probe that compiles.

    Raises CompileError if the solution does not compile as it is.
    """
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
    probes = pasted("../recording/types.hpp") + pasted("../recording/probes.hpp")
    beginning = f"static judge_probes::Beginning judge_beginning({{{_fields(limits)}}});\n"
    pruning, program = Pruning(plan, trial.submission.name), None
    while program is None and pruning.edits:
        planted = replace(source, text=probes + beginning + apply(code, pruning.edits))
        try:
            program = build(trial.runtime, planted, trial.problem.interface, profile)
        except CompileError as error:
            places = (each.location for each in error.diagnostics if each.location)
            pruning.leave_out(error, set(filter(None, map(listing.row_of, places))))
    gaps = (*map(Gap, plan.unparsed), *pruning.gaps)
    return Probed(program, listing, tuple(plan.functions), find_subscripts(root, rows), gaps)


def _fields(limits: RecordingLimits) -> str:
    return ", ".join(map(str, astuple(limits)))
