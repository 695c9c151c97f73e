"""The strict reading of TOML: every key has its type, and an unknown key is an error."""

from collections.abc import Iterator, Sequence
from typing import Any

_REQUIRED: Any = object()
_KIND_NAMES = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
}


class Table:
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

    def identifier(self, key: str, default: Any = _REQUIRED) -> str:
        name: str = self.take(key, str, default)
        if not (name.isidentifier() and name.isascii()):
            raise self.error(key, f"is {name!r}, which is not a C++ name")
        return name

    def table(self, key: str, default: Any = _REQUIRED) -> "Table":
        return Table(self.take(key, dict, default), f"{self._prefix}{key}.")

    def tables(self, key: str) -> Iterator["Table"]:
        for index, entries in enumerate(self.take(key, list, [])):
            if not isinstance(entries, dict):
                raise self.error(key, "should be a list of tables")
            table = Table(entries, f"{self._prefix}{key}[{index}].")
            yield table
            table.finish()

    def finish(self) -> None:
        """Raise ValueError if a key has not been taken."""
        if unknown := self.remaining():
            raise self.error(unknown[0], f"is an unknown key; known here: {', '.join(self._known)}")

    def error(self, key: str, complaint: str) -> ValueError:
        return ValueError(f"{self._prefix}{key} {complaint}")
