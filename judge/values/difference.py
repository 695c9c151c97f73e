"""Whether two values are equal and, if not, where they first differ, in words and pictures."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from judge.values.kind import PICTURE_WIDTH, Kind, Nodes, Path
from judge.values.model import Value
from judge.values.notation import brief, brief_around, dump

TOLERANCE = 1e-5
SHORT_TEXT = 40
MOST_UNMATCHED = 3
_SEE_PICTURE = "the answer first differs where the picture has [brackets]."
_BETWEEN_ROWS = "],["
_PIECE = 1 << 15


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
            near_got = brief_around(got, at, SHORT_TEXT)
            near_expected = brief_around(expected, at, SHORT_TEXT)
            return f"{subject} differs at index {at}: got {near_got}, expected {near_expected}"
        lead = f"{subject} is" if path else "got"
        return f"{lead} {brief(got)}, expected {brief(expected)}"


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
    """The value sorted at that many levels, from the outside in."""
    if levels == 0 or not isinstance(value, list):
        return value
    items = [in_order(item, levels - 1) for item in value] if levels > 1 else value
    try:
        return sorted(items)
    except TypeError:  # trees hold None
        return sorted(items, key=dump)


def have_same_rows(got: str, expected: str, rows_are_unordered: bool) -> bool:
    """Whether the texts of two lists of flat lists differ only in order. False proves nothing.

    It compares sums of the rows' keyed 64-bit hashes: parsing and sorting several megabytes would
    take ten times as long, and a hundred megabytes.
    """
    if len(got) != len(expected) or not _is_rows(got) or not _is_rows(expected):
        return False
    if _digest(got, hash) == _digest(expected, hash):
        return True
    if not rows_are_unordered or '"' in expected:
        return False
    return _digest(got, _hash_in_any_order) == _digest(expected, _hash_in_any_order)


def describe(kind: Kind, got: Value, expected: Value) -> str:
    """A sentence on two values that differ, then both of them with the place marked."""
    difference = first_difference(got, expected)
    assert difference
    if not (isinstance(got, list) and isinstance(expected, list)):
        return f"{difference}."
    mark = difference.mark
    texts = _stacked([brief_around(got, mark[0])], [brief_around(expected, mark[0])])
    if isinstance(kind, Nodes) and not (got and expected):
        return "\n".join(_describe_empty(kind, got, expected, texts))
    drawn = kind.picture(got, mark), kind.picture(expected, mark)
    if max(map(len, drawn)) < 2:
        lines = _stacked(*drawn) if all(drawn) else texts
        return "\n".join([f"{difference}.", *lines])
    # A position in a tree's notation tells a reader little.
    sentence = f"{difference}." if kind.is_sequence else _SEE_PICTURE
    is_clipped = any("…" in text for text in texts)
    above = [] if is_clipped and all(drawn) else [*texts, " "]
    return "\n".join([sentence, *above, *_beside(*drawn)])


def _describe_empty(kind: Nodes, got: Value, expected: Value, texts: list[str]) -> list[str]:
    """The message where one of the two has no nodes, and so no place to mark. Draws the other."""
    count = len(kind.leaves(got or expected))
    nodes = "1 node" if count == 1 else f"{count:,} nodes"
    if got:
        sentence = f"the answer has {nodes}, but should be empty (a null pointer)."
    else:
        sentence = f"the answer is empty (a null pointer), but should have {nodes}."
    picture = kind.picture(got or expected)
    below = [" ", *(f"  {line}" for line in picture)] if len(picture) > 1 else []
    return [sentence, *texts, *below]


def describe_unordered(got: list[Value], expected: list[Value], levels: int = 1) -> str:
    """Some missing and extra items, as written. The order is free at that many levels."""
    if len(got) == len(expected):
        lines = ["the number of items is right, but some differ. Order does not matter."]
    else:
        noun = "item" if len(got) == 1 else "items"
        lines = [f"{len(got)} {noun}, expected {len(expected)}. Order does not matter."]
    got_keys, expected_keys = (
        [dump(in_order(item, levels - 1)) for item in items] for items in (got, expected)
    )
    given, wanted = Counter(got_keys), Counter(expected_keys)
    for label, items, keys, partners in (
        ("missing", expected, expected_keys, given),
        ("extra", got, got_keys, wanted),
    ):
        for index in islice(_unmatched(keys, partners), MOST_UNMATCHED):
            counts = given[keys[index]], wanted[keys[index]]
            remark = "  (got {} of these, expected {})".format(*counts) if all(counts) else ""
            lines.append(f"  {label:7}  {brief(items[index])}{remark}")
    return "\n".join(lines)


def _unmatched(keys: list[str], partners: Counter[str]) -> Iterator[int]:
    """For each key that occurs more often than its partners, the index of the first too many."""
    seen: Counter[str] = Counter()
    for index, key in enumerate(keys):
        seen[key] += 1
        if seen[key] == partners[key] + 1:
            yield index


def _beside(got: list[str], expected: list[str]) -> list[str]:
    """Two pictures, side by side if they fit, or else one below the other."""
    width = max(map(len, ["got", *got])) + 6
    if not got or not expected or width + max(map(len, expected)) > PICTURE_WIDTH:
        return _stacked(got, expected)
    pairs = zip_longest(["got", *got], ["expected", *expected], fillvalue="")
    return [f"  {left.ljust(width)}{right}".rstrip() for left, right in pairs]


def _stacked(got: list[str], expected: list[str]) -> list[str]:
    return [
        f"  {'' if at else label:10}{line}"
        for label, picture in (("got", got), ("expected", expected))
        for at, line in enumerate(picture)
    ]


def _is_close(got: Value, expected: Value) -> bool:
    are_real = isinstance(got, float) and isinstance(expected, float)
    return are_real and math.isclose(got, expected, rel_tol=TOLERANCE, abs_tol=TOLERANCE)


def _is_same(got: Value, expected: Value) -> bool:
    return first_difference(got, expected) is None


def _is_rows(text: str) -> bool:
    """Whether it is a list of flat lists, which every `],[` separates."""
    is_plain = text.startswith("[[") and text.endswith("]]") and "\\" not in text
    if not is_plain or text.count("[") != text.count(_BETWEEN_ROWS) + 2:
        return False
    return '"' not in text or "[" not in "".join(text.split('"')[1::2])


def _digest(text: str, hash_row: Callable[[str], int]) -> int:
    """The sum of the rows' hashes, taken a piece at a time to stay in the processor's cache."""
    total, start = 0, len("[[")
    while (stop := text.find(_BETWEEN_ROWS, start + _PIECE)) >= 0:
        total += sum(map(hash_row, text[start:stop].split(_BETWEEN_ROWS)))
        start = stop + len(_BETWEEN_ROWS)
    return total + sum(map(hash_row, text[start : -len("]]")].split(_BETWEEN_ROWS)))


def _hash_in_any_order(row: str) -> int:
    return hash(",".join(sorted(row.split(","))))
