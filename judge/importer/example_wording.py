"""Rewrites the ways in which only a page words an example, so that it reads as any case does."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from judge.cases.notation import from_output, without_later_expected
from judge.problem.interface import Interface
from judge.values import dump
from judge.values.literal import LiteralError, scan
from judge.values.model import Value

# The site writes a tree of characters without quotes: [+,a,b].
_BARE_LETTER = re.compile(r"""(?<=[\[,]) ?([^\s,\[\]"'\\]) ?(?=[,\]])""")
_INTEGER = r"-?\d+"
# Older pages write a linked list as 1->2->NULL.
_ARROWS = re.compile(rf"(?<![\d-]){_INTEGER}(?: ?-> ?(?:{_INTEGER}|null))+", re.IGNORECASE)
_LENGTH_ALONE = re.compile(
    r"\w+\W*(?:return |返回 ?)?(\d{1,9})\b(?!\s*[,，]\s*(?:\w+\s*=|\[))", re.IGNORECASE
)
_MOST_LISTS = 100


def in_plain_notation(interface: Interface, block: str) -> str:
    """An example's block, rewritten in the notation of a case file."""
    block = without_later_expected(block)
    if any(kind.leaf.is_letter for kind in interface.node_kinds):
        block = _BARE_LETTER.sub(r'"\1"', block)
    if any(kind.name == "ListNode*" for kind in interface.node_kinds):
        block = _ARROWS.sub(lambda chain: f"[{','.join(re.findall(_INTEGER, chain[0]))}]", block)
    if interface.returns_length and (front := _explained_front(block)):
        block = f"{block.removesuffix(from_output(block))}Output: {front}"
    return block


def _explained_front(block: str) -> str | None:
    """An output such as `2, [5,7]`, where the page gives just the length and explains the rest.

    None unless the explanation has exactly one list of that length, not counting the input's.
    """
    output = from_output(block)
    if not (length := _LENGTH_ALONE.match(output)):
        return None
    lists = {dump(each) for each in _lists_in(output) if len(each) == int(length[1])}
    given = set(map(dump, _lists_in(block.removesuffix(output))))
    lists = (lists - given) or lists
    fronts = lists if int(length[1]) else {"[]"}
    return f"{length[1]}, {min(fronts)}" if len(fronts) == 1 else None


def _lists_in(text: str) -> Iterator[list[Value]]:
    for opening in islice(re.finditer(r"(?<![\w\]])\[", text), _MOST_LISTS):
        with suppress(LiteralError):
            yield scan(text, opening.start())[0]
