"""`problem.toml`: what it says, and the strict reading of it."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from judge.errors import InputError
from judge.problem.relations import Quantity, Relation, parse_relation
from judge.problem.types import ValueType, parse_type
from judge.textfile import read_text

FORMAT_VERSION = 1
TIERS = ("example", "standard", "hard")
COMPARISONS = ("exact", "unordered", "unordered-deep", "custom")
REJECTIONS = ("WA", "TLE", "MLE", "OLE", "RE", "CE")


@dataclass(frozen=True)
class Parameter:
    """`min` and `max` bound every number inside; the lengths bound it and its items."""

    name: str
    type: ValueType
    min: float | None = None
    max: float | None = None
    min_length: int | None = None
    max_length: int | None = None
    min_item_length: int | None = None
    max_item_length: int | None = None
    alphabet: str | None = None
    sorted: bool = False
    distinct: bool = False

    @cached_property
    def ranges(self) -> dict[Quantity, tuple[float | None, float | None]]:
        """For each quantity that its type has."""
        declared: dict[Quantity, tuple[float | None, float | None]] = {
            Quantity(self.name, "length"): (self.min_length, self.max_length),
            Quantity(self.name, "item_length"): (self.min_item_length, self.max_item_length),
            Quantity(self.name, "value"): (self.min, self.max),
        }
        return {each: bounds for each, bounds in declared.items() if each.applies_to(self.type)}


@dataclass(frozen=True)
class Signature:
    method: str
    parameters: tuple[Parameter, ...]
    returns: ValueType | None  # None is void
    in_place: str | None = None
    relations: tuple[Relation, ...] = ()

    @property
    def returns_length(self) -> bool:
        """Whether the answer is the front of the changed parameter, as long as the result says."""
        return self.returns is not None and self.in_place is not None

    @property
    def answer_index(self) -> int:
        """Which value is judged, counting the parameters and then the result."""
        names = [parameter.name for parameter in self.parameters]
        return names.index(self.in_place) if self.in_place else len(names)

    @property
    def answer_type(self) -> ValueType:
        if self.returns and not self.in_place:
            return self.returns
        return self.parameters[self.answer_index].type

    def __str__(self) -> str:
        parameters = ", ".join(
            f"{each.type}{'&' if self._is_reference(each) else ''} {each.name}"
            for each in self.parameters
        )
        return f"{self.returns or 'void'} {self.method}({parameters})"

    def _is_reference(self, parameter: Parameter) -> bool:
        changed = parameter.name == self.in_place and not parameter.type.base.endswith("*")
        return parameter.type.depth > 0 or changed


@dataclass(frozen=True)
class Limits:
    seconds: float = 2.0
    memory_mb: int = 256
    answer_mb: int = 16


@dataclass(frozen=True)
class Variant:
    """A rung of the ladder. It must pass `tier`; above that it may run out of time."""

    name: str
    tier: str
    idea: str
    probe: str = ""  # C++ for the "row, column" that a recursive call has just filled


@dataclass(frozen=True)
class Replay:
    case: str = ""  # the one to show, if not the largest example
    piece: str = "●"  # what a probe places


@dataclass(frozen=True)
class Manifest:
    title: str
    signature: Signature
    compare: str
    oracle: str | None
    limits: Limits
    hints: tuple[str, ...]
    variants: tuple[Variant, ...]
    wrong: tuple[tuple[str, str], ...]  # name, declared verdict
    size_name: str = ""  # what the size hook counts
    replay: Replay = Replay()


_REQUIRED: Any = object()
_KIND_NAMES = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
}


class _Table:
    """A TOML table from which every key must be taken."""

    def __init__(self, entries: dict[str, Any], prefix: str = "") -> None:
        self._entries = dict(entries)
        self._prefix = prefix
        self._known: list[str] = []

    def remaining(self) -> list[str]:
        return list(self._entries)

    def take(self, key: str, kind: type, default: Any = _REQUIRED) -> Any:
        self._known.append(key)
        if key not in self._entries:
            if default is _REQUIRED:
                raise ValueError(f"the key {self._prefix}{key} is missing")
            return default
        value = self._entries.pop(key)
        if type(value) is not kind and (kind, type(value)) != (float, int):
            raise self.error(key, f"should be {_KIND_NAMES.get(kind, 'a table')}")
        return value

    def choice(self, key: str, choices: Sequence[str], default: Any = _REQUIRED) -> Any:
        value = self.take(key, str, default)
        if value is not default and value not in choices:
            raise self.error(key, f"is {value!r}; it should be one of {', '.join(choices)}")
        return value

    def bounded(self, key: str, kind: type, default: Any, low: float, high: float) -> Any:
        value = self.take(key, kind, default)
        if value is not None and not low <= value <= high:
            raise self.error(key, f"should be from {low} to {high}")
        return value

    def identifier(self, key: str) -> str:
        name: str = self.take(key, str)
        if not (name.isidentifier() and name.isascii()):
            raise self.error(key, f"is {name!r}, which is not a C++ name")
        return name

    def table(self, key: str, default: Any = _REQUIRED) -> "_Table":
        return _Table(self.take(key, dict, default), f"{self._prefix}{key}.")

    def tables(self, key: str) -> Iterator["_Table"]:
        for index, entries in enumerate(self.take(key, list, [])):
            if not isinstance(entries, dict):
                raise self.error(key, "should be a list of tables")
            table = _Table(entries, f"{self._prefix}{key}[{index}].")
            yield table
            table.finish()

    def finish(self) -> None:
        for key in self._entries:
            raise self.error(key, f"is an unknown key; known here: {', '.join(self._known)}")

    def error(self, key: str, complaint: str) -> ValueError:
        return ValueError(f"{self._prefix}{key} {complaint}")


def load_manifest(path: Path) -> Manifest:
    try:
        return _read_manifest(_Table(tomllib.loads(read_text(path, max_mb=1))))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from None


def _read_manifest(table: _Table) -> Manifest:
    version = table.take("format_version", int)
    if version != FORMAT_VERSION:
        raise ValueError(f"format_version is {version}, but this judge reads {FORMAT_VERSION}")
    wrong = table.table("wrong", {})
    manifest = Manifest(
        title=table.take("title", str),
        signature=_read_signature(table.table("signature")),
        compare=table.choice("compare", COMPARISONS, "exact"),
        oracle=table.take("oracle", str, None),
        limits=_read_limits(table.table("limits", {})),
        hints=tuple(map(str, table.take("hints", list, []))),
        variants=tuple(map(_read_variant, table.tables("variants"))),
        wrong=tuple((name, wrong.choice(name, REJECTIONS)) for name in wrong.remaining()),
        size_name=table.take("size_name", str, ""),
        replay=_read_replay(table.table("replay", {})),
    )
    table.finish()
    return manifest


def _read_signature(table: _Table) -> Signature:
    method = table.identifier("method")
    returns = table.take("returns", str)
    parameters = tuple(map(_read_parameter, table.tables("parameters")))
    names = [parameter.name for parameter in parameters]
    in_place = table.choice("in_place", names, None)
    types = {parameter.name: parameter.type for parameter in parameters}
    relations = tuple(
        parse_relation(str(each), types) for each in table.take("relations", list, [])
    )
    table.finish()
    if not parameters or len(types) < len(names):
        raise table.error("parameters", "should list one or more, each with its own name")
    if returns == "void" and in_place is None:
        raise table.error("in_place", 'should name the changed parameter, as returns is "void"')
    if returns != "void" and in_place and not (returns == "int" and types[in_place].depth):
        raise table.error("in_place", 'needs returns = "void", or "int" for a vector\'s new length')
    result = None if returns == "void" else parse_type(returns)
    return Signature(method, parameters, result, in_place, relations)


def _read_parameter(table: _Table) -> Parameter:
    """A key that the type has no use for is never taken, so it counts as unknown."""
    name, kind = table.identifier("name"), parse_type(table.take("type", str))
    keys: dict[str, Any] = {}
    for quantity in Parameter(name, kind).ranges:
        is_value = quantity.measure == "value"
        limits = (float, None, -1e300, 1e300) if is_value else (int, None, 0, 10**9)
        low, high = (keys.setdefault(key, table.bounded(key, *limits)) for key in quantity.keys)
        if low is not None and high is not None and low > high:
            raise table.error(quantity.keys[0], f"is {low}, above the maximum of {high}")
    if kind.base in ("char", "string"):
        keys["alphabet"] = table.take("alphabet", str, None)
        if keys["alphabet"] == "":
            raise table.error("alphabet", "is empty")
    if kind.levels and (kind.is_tree or kind.base != "TreeNode*"):
        keys |= {key: table.take(key, bool, False) for key in ("sorted", "distinct")}
    return Parameter(name, kind, **keys)


def _read_limits(table: _Table) -> Limits:
    usual = Limits()
    limits = Limits(
        seconds=table.bounded("seconds", float, usual.seconds, 0.01, 3600),
        memory_mb=table.bounded("memory_mb", int, usual.memory_mb, 16, 65536),
        answer_mb=table.bounded("answer_mb", int, usual.answer_mb, 1, 64),
    )
    table.finish()
    return limits


def _read_variant(table: _Table) -> Variant:
    return Variant(
        name=table.take("name", str),
        tier=table.choice("tier", TIERS, "standard"),
        idea=table.take("idea", str, ""),
        probe=table.take("probe", str, ""),
    )


def _read_replay(table: _Table) -> Replay:
    replay = Replay(table.take("case", str, ""), table.take("piece", str, Replay().piece))
    table.finish()
    return replay
