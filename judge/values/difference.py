"""Whether two values are equal and, if not, where they first differ, in words and pictures."""

import json
import math
from collections import Counter
from itertools import zip_longest
from typing import NamedTuple

from judge.values.kind import PICTURE_WIDTH, Kind, Path
from judge.values.model import Value
from judge.values.notation import brief, brief_around, dump

TOLERANCE = 1e-5
SHORT_TEXT = 40


class Difference(NamedTuple):
    """Two unequal leaves, or two lists of which one is the start of the other."""

    path: Path
    got: Value
    expected: Value

    @property
    def mark(self) -> Path:
        """The first place that holds something different. A tree's nulls hold nothing."""
        if type(self.got) is not type(self.expected) or not isinstance(self.got, list | str):
            return self.path
        pairs = enumerate(zip_longest(self.got, self.expected))
        unequal = (at for at, (got, expected) in pairs if not _is_same(got, expected))
        return (*self.path, next(unequal, min(len(self.got), len(self.expected))))

    def __str__(self) -> str:
        path, got, expected = self
        subject = "answer" + "".join(f"[{index}]" for index in path)
        if isinstance(got, list) and isinstance(expected, list):
            return f"{subject} has length {len(got)}, expected {len(expected)}"
        if self.mark != path and max(len(got), len(expected)) > SHORT_TEXT:
            at = self.mark[-1]
            texts = (brief_around(each, at, SHORT_TEXT) for each in (got, expected))
            return f"{subject} differs at index {at}: got {', expected '.join(texts)}"
        return f"{f'{subject} is' if path else 'got'} {brief(got)}, expected {brief(expected)}"


def first_difference(got: Value, expected: Value, path: Path = ()) -> Difference | None:
    if got == expected:
        return None
    if not (isinstance(got, list) and isinstance(expected, list)):
        return None if _is_close(got, expected) else Difference(path, got, expected)
    for index, pair in enumerate(zip(got, expected, strict=False)):
        if pair[0] != pair[1] and (found := first_difference(*pair, (*path, index))):
            return found
    return None if len(got) == len(expected) else Difference(path, got, expected)


def in_order(value: Value, levels: int) -> Value:
    """Sorted at that many levels, from the outside in."""
    if levels == 0 or not isinstance(value, list):
        return value
    items = [in_order(item, levels - 1) for item in value] if levels > 1 else value
    try:
        return sorted(items)
    except TypeError:  # trees hold None
        return sorted(items, key=dump)


def have_same_rows(got: str, expected: str, rows_are_unordered: bool) -> bool:
    """Whether the texts of two lists of flat lists differ only in order. False proves nothing.

    Parsing several megabytes would take ten times as long, and as much more memory.
    """
    if len(got) != len(expected) or "\\" in expected:
        return False
    if not all(text.startswith("[[") and text.endswith("]]") for text in (got, expected)):
        return False
    rows = expected[2:-2].split("],[")
    has_text = '"' in expected
    is_cut_in_a_text = has_text and any(row.count('"') % 2 for row in rows)
    if is_cut_in_a_text or expected.count("[") != len(rows) + 1:
        return False
    missing, found = set(rows), got[2:-2].split("],[")
    if not len(missing) == len(rows) == len(found):
        return sorted(rows) == sorted(found)
    missing.difference_update(found)
    if not missing or has_text or not rows_are_unordered:
        return not missing
    return sorted(map(_sorted_row, rows)) == sorted(map(_sorted_row, found))


def describe(kind: Kind, got: Value, expected: Value) -> str:
    """A sentence on two values that differ, then both of them with the place marked."""
    difference = first_difference(got, expected)
    assert difference
    lines = [f"{difference}."]
    if isinstance(got, list) and isinstance(expected, list):
        mark = difference.mark
        lines += [f"  got       {brief_around(got, mark[0])}"]
        lines += [f"  expected  {brief_around(expected, mark[0])}"]
        lines += _pictures(kind.picture(got, mark), kind.picture(expected, mark))
    return "\n".join(lines)


def describe_unordered(got: list[Value], expected: list[Value]) -> str:
    got_items, expected_items = Counter(map(dump, got)), Counter(map(dump, expected))
    if len(got) == len(expected):
        lines = ["the number of items is right, but some differ, in any order."]
    else:
        noun = "item" if len(got) == 1 else "items"
        lines = [f"{len(got)} {noun}, expected {len(expected)}, in any order."]
    for label, items in (
        ("missing", expected_items - got_items),
        ("extra  ", got_items - expected_items),
    ):
        lines += [f"  {label}  {brief(json.loads(item))}" for item in list(items)[:3]]
    return "\n".join(lines)


def _pictures(got: list[str], expected: list[str]) -> list[str]:
    """Side by side if they are tall and fit, else one below the other."""
    width = max(map(len, ["got", *got])) + 6
    is_tall = min(len(got), len(expected)) > 1
    if is_tall and width + max(map(len, expected)) <= PICTURE_WIDTH:
        pairs = zip_longest(["got", *got], ["expected", *expected], fillvalue="")
        return [" ", *(f"  {left.ljust(width)}{right}".rstrip() for left, right in pairs)]
    lines = [
        f"  {'' if at else label:10}{line}"
        for label, picture in (("got", got), ("expected", expected))
        for at, line in enumerate(picture)
    ]
    return [" ", *lines] if lines else []


def _is_close(got: Value, expected: Value) -> bool:
    are_real = isinstance(got, float) and isinstance(expected, float)
    return are_real and math.isclose(got, expected, rel_tol=TOLERANCE, abs_tol=TOLERANCE)


def _is_same(got: Value, expected: Value) -> bool:
    return first_difference(got, expected) is None


def _sorted_row(row: str) -> str:
    return ",".join(sorted(row.split(",")))
