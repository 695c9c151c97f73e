"""Results as plain JSON data and back, so that they can outlive the process that made them."""

from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from judge.run.results import Result


def stored(record: object) -> Any:
    """A problem is stored as its place and name, and a case with its whole text."""
    if is_dataclass(record):
        return {field.name: stored(getattr(record, field.name)) for field in fields(record)}
    if isinstance(record, tuple):
        return list(map(stored, record))
    if isinstance(record, Enum):
        return record.value
    return str(record) if isinstance(record, Path) else record


def restored(data: dict[str, Any]) -> Result:
    """A field that was added since it was stored gets its default."""
    result: Result = _restored(data, Result)
    return result


def _restored(data: Any, kind: Any) -> Any:
    if data is None:
        return None
    if isinstance(kind, UnionType):
        (kind,) = (each for each in get_args(kind) if each is not NoneType)
    if get_origin(kind) is tuple:
        return tuple(_restored(item, get_args(kind)[0]) for item in data)
    if isinstance(kind, type) and is_dataclass(kind):
        kinds = get_type_hints(kind)
        return kind(**{name: _restored(data[name], kinds[name]) for name in data.keys() & kinds})
    return kind(data) if isinstance(kind, type) and issubclass(kind, Path | Enum) else data
