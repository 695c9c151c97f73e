"""Older pages show a class's example as code, with each call's result in a comment."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from judge.importer.page import Page
from judge.values import dump
from judge.values.literal import LiteralError, scan
from judge.values.model import Value

_CONSTRUCTION = re.compile(r"\s*(?:\w+ )?(?P<object>\w+) *= *new (?P<name>\w+)\((?P<given>.*?)\);")
_CALL = re.compile(r"\s*(?P<object>\w+)\.(?P<name>\w+)\((?P<given>.*?)\)(?:;|\s*(?=//|-+>|$))")
_RESULT = re.compile(r"\s*(?://|-+>)\s*(?:-+>\s*)?(?:(?:函数)?返回|returns?:?)\s*", re.IGNORECASE)


def with_transcribed_calls(page: Page) -> Page:
    """The page with its code read as examples, if it has no others and every call is readable."""
    if not page.blocks:
        with suppress(LiteralError):
            return replace(page, blocks=tuple((0, _block(calls)) for calls in _examples(page)))
    return page


def _examples(page: Page) -> Iterator[list[tuple[str, Value, Value]]]:
    """Each example, as the name, arguments and result of each of its calls."""
    calls: list[tuple[str, Value, Value]] = []
    owner = ""
    for line in page.examples:
        if construction := _CONSTRUCTION.match(line):
            yield from [calls] if calls else []
            owner, calls = construction["object"], [_read_call(construction)]
        elif (call := _CALL.match(line)) and call["object"] == owner:
            calls.append(_read_call(call))
        elif owner and line.lstrip().startswith(f"{owner}."):
            raise LiteralError(0, "every later result may depend on this call")
    yield from [calls] if calls else []


def _read_call(call: re.Match[str]) -> tuple[str, Value, Value]:
    line, result = call.string, None
    if label := _RESULT.match(line, call.end()):
        # Without the sentence's full stop, which would make `3.` a real number.
        result = scan(re.sub(r"(?<=\d)\.(?!\d)", "", line[label.end() :], count=1), 0)[0]
    return call["name"], scan(f"[{call['given']}]", 0)[0], result


def _block(calls: list[tuple[str, Value, Value]]) -> str:
    names, arguments, results = (dump(list(column)) for column in zip(*calls, strict=True))
    return f"{names}\n{arguments}\nOutput: {results}"
