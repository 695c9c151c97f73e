"""`problem.toml`: what it says, and the strict reading of it."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from judge.errors import InputError
from judge.problem.caveats import NO_CAVEATS, Caveats, read_caveats
from judge.problem.interface import Interface
from judge.problem.interface_reader import COMPARISONS, read_interface
from judge.problem.table import Table
from judge.textfile import read_text

FORMAT_VERSION = 1
TIERS = ("example", "standard", "hard")
REJECTIONS = ("WA", "TLE", "MLE", "OLE", "RE", "CE")
DIFFICULTIES = ("easy", "medium", "hard")
GROWTH_CLASSES = ("1", "log n", "n", "n log n", "n^2", "n^3", "exponential")  # slowest last
UNCLEAR = "unclear"  # a growth that is none of those, or that the data do not decide


@dataclass(frozen=True)
class Limits:
    seconds: float = 2.0
    memory_mb: int = 256
    answer_mb: int = 16
    yardstick: str = ""  # the slowest acceptable variant, if it sets the standard tier's time


@dataclass(frozen=True)
class Variant:
    """A rung of the ladder. It must pass `tier`; above that it may run out of time."""

    name: str
    tier: str
    idea: str
    probe: str = ""  # C++ for the "row, column" that a recursive call has just filled
    time: str = ""  # its growth class, if it declares one
    memory: str = ""  # that of its extra memory


@dataclass(frozen=True)
class Replay:
    case: str = ""  # the one to show, if not the largest example
    piece: str = "●"  # what a probe places


@dataclass(frozen=True)
class Manifest:
    title: str
    interface: Interface
    compare: str
    oracle: str | None
    limits: Limits
    hints: tuple[str, ...]
    variants: tuple[Variant, ...]
    wrong: tuple[tuple[str, str], ...]  # name, declared verdict
    size_name: str = ""  # what the size hook counts
    replay: Replay = Replay()
    difficulty: str = ""
    topics: tuple[str, ...] = ()
    interview: str = ""  # the variant to write in an interview
    caveats: Caveats = NO_CAVEATS
    drawn_cases: bool = False  # the standard tier includes inputs drawn from the constraints


def load_manifest(path: Path) -> Manifest:
    try:
        return _read_manifest(Table(tomllib.loads(read_text(path, max_mb=1))), path.parent)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from None


def _read_manifest(table: Table, folder: Path) -> Manifest:
    version = table.take("format_version", int)
    if version != FORMAT_VERSION:
        raise ValueError(f"format_version is {version}, but this judge reads {FORMAT_VERSION}")
    wrong = table.table("wrong", {})
    manifest = Manifest(
        title=table.take("title", str),
        interface=read_interface(table, folder),
        compare=table.choice("compare", COMPARISONS, "exact"),
        oracle=table.take("oracle", str, None),
        limits=_read_limits(table.table("limits", {})),
        hints=tuple(map(str, table.take("hints", list, []))),
        variants=tuple(map(_read_variant, table.tables("variants"))),
        wrong=tuple((name, wrong.choice(name, REJECTIONS)) for name in wrong.remaining()),
        size_name=table.take("size_name", str, ""),
        replay=_read_replay(table.table("replay", {})),
        difficulty=table.choice("difficulty", DIFFICULTIES, ""),
        topics=tuple(map(str, table.take("topics", list, []))),
        interview=table.take("interview", str, ""),
        caveats=read_caveats(table.table("caveats", {})),
        drawn_cases=table.take("drawn_cases", bool, False),
    )
    table.finish()
    return manifest


def _read_limits(table: Table) -> Limits:
    usual = Limits()
    limits = Limits(
        seconds=table.bounded("seconds", float, usual.seconds, 0.01, 3600),
        memory_mb=table.bounded("memory_mb", int, usual.memory_mb, 16, 65536),
        answer_mb=table.bounded("answer_mb", int, usual.answer_mb, 1, 64),
        yardstick=table.take("yardstick", str, ""),
    )
    table.finish()
    return limits


def _read_variant(table: Table) -> Variant:
    return Variant(
        name=table.take("name", str),
        tier=table.choice("tier", TIERS, "standard"),
        idea=table.take("idea", str, ""),
        probe=table.take("probe", str, ""),
        time=table.choice("time", (*GROWTH_CLASSES, UNCLEAR), ""),
        memory=table.choice("memory", (*GROWTH_CLASSES, UNCLEAR), ""),
    )


def _read_replay(table: Table) -> Replay:
    replay = Replay(table.take("case", str, ""), table.take("piece", str, Replay().piece))
    table.finish()
    return replay
