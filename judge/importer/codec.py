"""An encode and decode pair, told by two methods that undo each other."""

import re
from itertools import permutations

from judge.importer.examples import shown_examples
from judge.importer.page import Page
from judge.importer.starter import Class, Member, Starter
from judge.problem.interface import Codec, Parameter

_SAME_OBJECT = re.compile(r"same (?:object|instance)|同一个?.{0,4}(?:对象|实例)", re.IGNORECASE)


def find_codec(page: Page, starter: Starter) -> Codec | None:
    """The starter's encode and decode pair, if every output on the page is its example's input."""
    answered = [each for each in shown_examples(page) if each.output is not None]
    if not answered or any([f.value for f in each.inputs] != [each.output] for each in answered):
        return None
    for owner in starter.classes:
        for members in _likely_pairs(owner):
            encode, decode = map(starter.method, members)
            (original,), (encoded,) = encode.parameters, decode.parameters
            if (encode.returns, decode.returns) == (encoded.type, original.type):
                # What turns a string into a shorter one has to remember it.
                remembers = original.type == encoded.type or _SAME_OBJECT.search(page.prose)
                parameters = (Parameter(original.name or "value", original.type),)
                return Codec(
                    owner.name, encode.name, decode.name, parameters, encoded.type, bool(remembers)
                )
    return None


def _likely_pairs(owner: Class) -> list[tuple[Member, ...]]:
    """The methods named like `encode` and `decode` or `pack` and `unpack`, else the only two."""
    unary = [method for method in owner.methods if len(method.parameters) == 1]
    named: list[tuple[Member, ...]] = [
        (first, second)
        for first, second in permutations(unary, 2)
        if second.name in (f"de{first.name.removeprefix('en')}", f"un{first.name}")
    ]
    entry_points = owner.entry_points
    if not named and len(entry_points) == 2 and all(method in unary for method in entry_points):
        return [tuple(entry_points)]
    return named
